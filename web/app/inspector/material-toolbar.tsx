// The head of the material inspector: which material, its shader, and adding or removing materials.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { getValueAt } from '../document/json-edit.ts';
import {
  findObjectsUsing,
  getDeleteMaterialEdits,
  isMaterialUsed,
  renameMaterial,
} from '../document/materials.ts';
import { getObjectLabel, listObjects } from '../document/objects.ts';
import { isShaderFile } from '../document/project.ts';
import { findUniqueName } from '../document/unique-name.ts';
import { messages } from '../i18n/i18n.ts';
import { getLanguageClient } from '../language/checker.ts';
import { workspace } from '../state/app.ts';
import {
  lastValidPreset,
  materialNames,
  selectedMaterial,
  selectedObject,
} from '../state/selection.ts';
import { Button, type Choice, matchesQuery, SearchBox, Select } from '../widgets/controls.tsx';
import { closeDialog, Dialog, showDialog } from '../widgets/dialog.tsx';
import { NameDialog } from '../widgets/name-dialog.tsx';
import { runAndReport, showNotice } from '../widgets/notices.ts';
import { withoutPrefix } from '../worker/builtin-catalog.ts';
import { Row, readValue } from './fields.tsx';
import { fillFrame } from './full-frame.ts';

const t = messages({
  material: ['Material', '材质'],
  shader: ['Shader', '着色器'],
  builtin: ['Built-in shader', '内置着色器'],
  chooseBuiltin: ['Choose a built-in shader', '选择内置着色器'],
  fillFrame: ['Fill the frame with this shader', '让此着色器铺满画面'],
  search: ['Search shaders', '搜索着色器'],
  add: ['Add a material', '添加材质'],
  duplicate: ['Duplicate this material', '复制此材质'],
  rename: ['Rename this material', '重命名此材质'],
  delete: ['Delete this material', '删除此材质'],
  name: ['Name', '名称'],
  submit: ['Rename', '重命名'],
  taken: ['There is a material of that name already.', '已存在同名材质。'],
  deleted: [
    'Deleted material “{material}”. Its objects now use “{replacement}”.',
    '已删除材质“{material}”。其物体现在使用“{replacement}”。',
  ],
  unused: ['Nothing in the scene uses this material.', '场景中没有任何内容使用此材质。'],
  assign: ['Assign to {object}', '指定给 {object}'],
});

let builtinShaders: string[] | undefined;

/** The names of the library's shaders, such as "Unlit/Color". The core finds one by its path too. */
async function listBuiltinShaders(): Promise<string[]> {
  const client = getLanguageClient(workspace.project.peek());
  const paths = (await client.request('libraryFiles')).flatMap(
    (path) => /^shaders\/(?!Hidden\/)(.*)\.shader$/.exec(path)?.[1] ?? [],
  );
  const shaders = await Promise.all(
    paths.map((path) => client.request('describeShader', `builtin:${path}`)),
  );
  return shaders.flatMap((shader) => shader?.name ?? []).sort();
}

function BuiltinShaderDialog({ onChoose }: { onChoose(shader: string): void }): VNode {
  const [names, setNames] = useState(builtinShaders ?? []);
  const [query, setQuery] = useState('');
  useEffect(() => {
    void runAndReport(async () => {
      builtinShaders ??= await listBuiltinShaders();
      setNames(builtinShaders);
    });
  }, []);
  const choose = (name: string): void => {
    closeDialog();
    onChoose(`builtin:${name}`);
  };
  return (
    <Dialog title={t('builtin')}>
      <div class="toolbar">
        <SearchBox label={t('search')} value={query} onInput={setQuery} />
      </div>
      <div class="choices">
        {names
          .filter((name) => matchesQuery(name, query))
          .map((name) => (
            <button key={name} type="button" class="choice" onClick={() => choose(name)}>
              {name}
            </button>
          ))}
      </div>
    </Dialog>
  );
}

function ShaderRow({ material }: { material: string }): VNode {
  const path = ['materials', material, 'shader'];
  const current = String(readValue(path) ?? '');
  const names = new Set([...workspace.listFiles(isShaderFile), current]);
  const choices = [...names].map((name): Choice<string> => [name, withoutPrefix(name)]);
  const choose = (shader: string): void => {
    selectedMaterial.value = material; // The default selection follows the shader in the editor.
    workspace.editPreset([[path, shader]]);
  };
  return (
    <Row label={t('shader')}>
      <Select label={t('shader')} value={current} choices={choices} onChange={choose} />
      <Button
        variant="icon"
        icon="gallery"
        label={t('chooseBuiltin')}
        onClick={() => showDialog(<BuiltinShaderDialog onChoose={choose} />)}
      />
      {isShaderFile(current) && (
        <Button
          variant="icon"
          icon="fullscreen"
          label={t('fillFrame')}
          onClick={() => fillFrame(material)}
        />
      )}
    </Row>
  );
}

const isNameTaken = (name: string): boolean => materialNames.peek().includes(name);

function addMaterial(name: string, value: unknown): void {
  const uniqueName = findUniqueName(name, isNameTaken);
  workspace.editPreset([[['materials', uniqueName], value]]);
  selectedMaterial.value = uniqueName;
}

function addDefaultMaterial(): void {
  const isUrp = lastValidPreset.peek().pipeline === 'urp';
  addMaterial('material', {
    shader: isUrp ? 'builtin:Universal Render Pipeline/Lit' : 'builtin:Standard',
  });
}

function showRenameDialog(material: string): void {
  const rename = (name: string): void => {
    const project = workspace.project.peek();
    if (name !== material)
      workspace.edit({ ...project, preset: renameMaterial(project.preset, material, name) });
    selectedMaterial.value = name;
  };
  showDialog(
    <NameDialog
      title={t('rename')}
      label={t('name')}
      initialName={material}
      submitLabel={t('submit')}
      validate={(name) => (name !== material && isNameTaken(name) ? t('taken') : undefined)}
      onSubmit={rename}
    />,
  );
}

function deleteMaterial(material: string): void {
  const preset = lastValidPreset.peek();
  const others = materialNames.peek().filter((name) => name !== material);
  // A sky or an image effect would not draw an object.
  const replacement = others.find((name) => findObjectsUsing(preset, name).length > 0) ?? others[0];
  workspace.editPreset(getDeleteMaterialEdits(preset, material, replacement));
  if (findObjectsUsing(preset, material).length === 0) return;
  showNotice({
    text: t('deleted', { material, replacement }),
    isActive: () => !materialNames.value.includes(material),
  });
}

/** The controls of an unused material change nothing, so this says so and offers to assign it. */
function UnusedNote({ material }: { material: string }): ComponentChildren {
  const preset = lastValidPreset.value;
  if (isMaterialUsed(preset, material)) return undefined;
  const index = selectedObject.value ?? 0;
  const object = listObjects(preset)[index];
  const slot = getValueAt(object, ['materials']) ? ['materials', 0] : ['material'];
  return (
    <div class="caution">
      <p>{t('unused')}</p>
      {getValueAt(object, ['mesh']) !== undefined && (
        <Button
          label={t('assign', { object: getObjectLabel(preset, index) })}
          onClick={() => workspace.editPreset([[['objects', index, ...slot], material]])}
        />
      )}
    </div>
  );
}

export function MaterialSelect({ material }: { material: string }): VNode {
  const select = (name: string): void => {
    selectedMaterial.value = name;
  };
  const choices = materialNames.value.map((name): Choice<string> => [name, name]);
  return <Select label={t('material')} value={material} choices={choices} onChange={select} />;
}

export function MaterialToolbar({ material }: { material: string | undefined }): VNode {
  const add = <Button variant="icon" icon="plus" label={t('add')} onClick={addDefaultMaterial} />;
  if (material === undefined) return add;
  const duplicate = (): void =>
    addMaterial(material, getValueAt(lastValidPreset.peek(), ['materials', material]));
  return (
    <>
      <div class="rows inspector-head">
        <div class="toolbar">
          <MaterialSelect material={material} />
          {add}
          <Button variant="icon" icon="copy" label={t('duplicate')} onClick={duplicate} />
          <Button
            variant="icon"
            icon="edit"
            label={t('rename')}
            onClick={() => showRenameDialog(material)}
          />
          <Button
            variant="icon"
            icon="trash"
            label={t('delete')}
            disabled={materialNames.value.length < 2}
            onClick={() => deleteMaterial(material)}
          />
        </div>
        <ShaderRow material={material} />
      </div>
      <UnusedNote material={material} />
    </>
  );
}
