// The hierarchy of objects, and the controls of the selected one.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ShaderProperty } from '../../engine/types.ts';
import {
  getArrayAt,
  getKeysAt,
  getValueAt,
  type JSONPath,
  type JsonEdit,
} from '../document/json-edit.ts';
import {
  getObjectLabel,
  getParent,
  getRemoveObjectEdits,
  listAncestors,
  listObjectMaterials,
  listObjects,
} from '../document/objects.ts';
import { computedByContent } from '../document/preset-values.ts';
import { isMeshFile } from '../document/project.ts';
import { messages } from '../i18n/i18n.ts';
import { descriptions, getMaterialShader, startChecking } from '../language/checker.ts';
import { getAttribute } from '../language/property-attributes.ts';
import { renderLoop, workspace } from '../state/app.ts';
import {
  activeMaterial,
  lastValidPreset,
  materialNames,
  selectedObject,
  selectObject,
} from '../state/selection.ts';
import { Button, type Choice, SearchBox, Select } from '../widgets/controls.tsx';
import { Tree, type TreeNode } from '../widgets/tree.tsx';
import { BUILTIN_MESHES, withoutPrefix } from '../worker/builtin-catalog.ts';
import { Row, readValue, TextField, ToggleField, VectorField } from './fields.tsx';
import { placeInView } from './object-placement.ts';
import { PropertyControl, UniformControl } from './property-control.tsx';
import { getPropertyLabel } from './property-groups.ts';

const t = messages({
  hierarchy: ['Hierarchy', '层级'],
  search: ['Search objects', '搜索物体'],
  add: ['Add an object', '添加物体'],
  duplicate: ['Duplicate this object', '复制此物体'],
  remove: ['Remove this object', '移除此物体'],
  name: ['Name', '名称'],
  parent: ['Parent', '父级'],
  none: ['None', '无'],
  mesh: ['Mesh', '网格'],
  fit: ['Fit to a unit cube', '缩放到单位立方体'],
  material: ['Material', '材质'],
  slot: ['Material {number}', '材质 {number}'],
  addSlot: ['Add a material slot', '添加材质槽'],
  removeSlot: ['Remove the last material slot', '移除最后一个材质槽'],
  position: ['Position', '位置'],
  rotation: ['Rotation', '旋转'],
  scale: ['Scale', '缩放'],
  castShadows: ['Cast shadows', '投射阴影'],
  receiveShadows: ['Receive shadows', '接收阴影'],
  addOverride: ['Override a property', '覆盖属性'],
  choose: ['Choose…', '选择…'],
});

const NO_PARENT = -1;

const nodes = computedByContent((): TreeNode[] => {
  const preset = lastValidPreset.value;
  return listObjects(preset).map((object, index) => {
    const label = getObjectLabel(preset, index);
    const detail = listObjectMaterials(object).join(', ');
    const isInCycle = listAncestors(preset, index).includes(index);
    const parentId = isInCycle ? undefined : getParent(preset, index)?.toString();
    const icon = getValueAt(object, ['mesh']) ? 'cube' : 'folder';
    return { id: String(index), parentId, label, detail, icon, fullName: `${label} ${detail}` };
  });
});

function appendObject(object: unknown): void {
  const index = listObjects(lastValidPreset.peek()).length;
  workspace.editPreset([[['objects', index], object]]);
  selectObject(index);
}

async function addObject(): Promise<void> {
  const isStillOpen = workspace.trackOpenProject();
  const [scene, hit] = await Promise.all([
    renderLoop.describeScene(),
    renderLoop.raycast(renderLoop.frame, { x: 0.5, y: 0.5 }),
  ]);
  const placement = scene && placeInView(scene.camera, hit?.point);
  if (isStillOpen())
    appendObject({ mesh: 'sphere', material: activeMaterial.peek(), ...placement });
}

function removeObject(index: number): void {
  renderLoop.clicks.value = []; // They refer to objects by index.
  workspace.editPreset(getRemoveObjectEdits(lastValidPreset.peek(), index));
}

function ParentRow({ index }: { index: number }): VNode {
  const preset = lastValidPreset.peek();
  const candidates = nodes.value.filter(
    ({ id }) => ![Number(id), ...listAncestors(preset, Number(id))].includes(index),
  );
  const path = ['objects', index, 'parent'];
  return (
    <Row label={t('parent')}>
      <Select
        label={t('parent')}
        value={readValue(path) ?? NO_PARENT}
        choices={[
          [NO_PARENT, t('none')],
          ...candidates.map(({ id, label }): Choice<unknown> => [Number(id), label]),
        ]}
        onChange={(parent) =>
          workspace.editPreset([[path, parent === NO_PARENT ? undefined : parent]])
        }
      />
    </Row>
  );
}

function MeshRow({ index }: { index: number }): VNode {
  const at = (key: string): [string, number, string] => ['objects', index, key];
  const mesh = String(readValue(at('mesh')) ?? '');
  const names = [...workspace.listFiles(isMeshFile), ...BUILTIN_MESHES];
  // The preset may name a built-in mesh with or without its prefix.
  const value = names.find((name) => withoutPrefix(name) === withoutPrefix(mesh)) ?? mesh;
  const choose = (name: string): void => {
    const edits: JsonEdit[] = [[at('mesh'), name || undefined]];
    // A file may have any size, whereas a built-in mesh has a known one.
    if (isMeshFile(name) !== isMeshFile(mesh))
      edits.push([at('fit'), isMeshFile(name) || undefined]);
    if (name === '')
      edits.push(
        [at('material'), undefined],
        [at('materials'), undefined],
        [at('properties'), undefined],
      );
    if (mesh === '') edits.push([at('material'), activeMaterial.peek()]);
    workspace.editPreset(edits);
  };
  const choices = names.map((name): Choice<string> => [name, withoutPrefix(name)]);
  return (
    <Row label={t('mesh')}>
      <Select
        label={t('mesh')}
        value={value}
        choices={[['', t('none')], ...choices]}
        onChange={choose}
      />
    </Row>
  );
}

/** One `material`, or a row for each of `materials`. */
function MaterialRows({ index }: { index: number }): VNode {
  const [single, list] = [
    ['objects', index, 'material'],
    ['objects', index, 'materials'],
  ];
  const slots = readValue(list) ? getArrayAt(readValue(list), []) : [readValue(single)];
  const setSlots = (names: readonly unknown[]): void => {
    const isSingle = names.length === 1 && names[0] !== null;
    workspace.editPreset([
      [single, isSingle ? names[0] : undefined],
      [list, isSingle ? undefined : names],
    ]);
    selectObject(index);
  };
  const choices = materialNames.value.map((name): Choice<unknown> => [name, name]);
  return (
    <>
      {slots.map((name, slot) => {
        const label = slots.length > 1 ? t('slot', { number: slot + 1 }) : t('material');
        const isLast = slot === slots.length - 1;
        return (
          <Row key={label} label={label}>
            <Select
              label={label}
              value={name}
              choices={
                slots.length > 1 || name === null ? [...choices, [null, t('none')]] : choices
              }
              onChange={(value) => setSlots(slots.with(slot, value))}
            />
            {isLast && (
              <Button
                variant="icon"
                icon="plus"
                label={t('addSlot')}
                onClick={() => setSlots([...slots, name])}
              />
            )}
            {isLast && slot > 0 && (
              <Button
                variant="icon"
                icon="close"
                label={t('removeSlot')}
                onClick={() => setSlots(slots.slice(0, -1))}
              />
            )}
          </Row>
        );
      })}
    </>
  );
}

function OverrideRows({ index }: { index: number }): VNode {
  useEffect(startChecking, []);
  const object = readValue(['objects', index]);
  const materials = listObjectMaterials(object).map((name) => readValue(['materials', name]));
  const properties = new Map<string, [ShaderProperty, unknown]>();
  for (const material of materials) {
    for (const property of descriptions.value.get(getMaterialShader(material) ?? '')?.properties ??
      []) {
      properties.set(property.name, [
        property,
        getValueAt(material, ['properties', property.name]),
      ]);
    }
  }
  const overridden = getKeysAt(object, ['properties']);
  // An override sets no keywords, so one of a property that drives them would change nothing.
  const available = [...properties.values()]
    .map(([property]) => property)
    .filter(
      (it) =>
        !overridden.includes(it.name) &&
        it.keywords.length === 0 &&
        !getAttribute(it, 'HideInInspector'),
    );
  const addOverride = (name: string): void => {
    const [property, value] = properties.get(name) ?? [];
    const fallback = typeof property?.default === 'string' ? {} : property?.default;
    workspace.editPreset([[['objects', index, 'properties', name], value ?? fallback]]);
  };
  return (
    <>
      {overridden.map((name) => {
        const path = ['objects', index, 'properties', name];
        const [property] = properties.get(name) ?? [];
        return property ? (
          <PropertyControl key={name} property={property} path={path} />
        ) : (
          <UniformControl key={name} path={path} />
        );
      })}
      {available.length > 0 && (
        <Row label={t('addOverride')}>
          <Select
            key={overridden.length}
            label={t('addOverride')}
            value=""
            choices={[
              ['', t('choose')],
              ...available.map((it): Choice<string> => [it.name, getPropertyLabel(it)]),
            ]}
            onChange={addOverride}
          />
        </Row>
      )}
    </>
  );
}

function SelectedObject({ index }: { index: number }): VNode {
  const at = (key: Parameters<typeof t>[0]): { label: string; path: JSONPath } => ({
    label: t(key),
    path: ['objects', index, key],
  });
  const hasMesh = readValue(at('mesh').path) !== undefined;
  return (
    <>
      <div class="property">
        <TextField {...at('name')} />
        <ParentRow index={index} />
        <VectorField {...at('position')} fallback={[0, 0, 0]} />
        <VectorField {...at('rotation')} fallback={[0, 0, 0]} />
        <VectorField {...at('scale')} fallback={[1, 1, 1]} />
      </div>
      <div class="property">
        <MeshRow index={index} />
        {hasMesh && (
          <>
            <ToggleField {...at('fit')} fallback={false} />
            <MaterialRows index={index} />
            <ToggleField {...at('castShadows')} fallback />
            <ToggleField {...at('receiveShadows')} fallback />
          </>
        )}
      </div>
      {hasMesh && <OverrideRows index={index} />}
    </>
  );
}

export function Objects(): ComponentChildren {
  const [query, setQuery] = useState('');
  const index = Math.min(selectedObject.value ?? 0, nodes.value.length - 1);
  const duplicate = (): void => appendObject(listObjects(lastValidPreset.peek())[index]);
  return (
    <>
      <div class="property hierarchy">
        <div class="toolbar">
          <SearchBox label={t('search')} value={query} onInput={setQuery} />
          <Button variant="icon" icon="plus" label={t('add')} onClick={addObject} />
          <Button
            variant="icon"
            icon="copy"
            label={t('duplicate')}
            disabled={index < 0}
            onClick={duplicate}
          />
          <Button
            variant="icon"
            icon="trash"
            label={t('remove')}
            disabled={index < 0}
            onClick={() => removeObject(index)}
          />
        </div>
        <Tree
          label={t('hierarchy')}
          nodes={nodes.value}
          query={query}
          selectedId={String(index)}
          onSelect={(id) => selectObject(Number(id))}
        />
      </div>
      {index >= 0 && <SelectedObject key={index} index={index} />}
    </>
  );
}
