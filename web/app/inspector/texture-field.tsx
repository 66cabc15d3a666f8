// A texture property: its thumbnail, the picker behind it, and its tiling and sampling.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ShaderProperty } from '../../engine/types.ts';
import { getValueAt, isObject, type JSONPath, type JsonObject } from '../document/json-edit.ts';
import { findObjectsUsing } from '../document/materials.ts';
import { isImageFile } from '../document/project.ts';
import { getTextureEdits, getTextureSource } from '../document/texture-value.ts';
import { messages } from '../i18n/i18n.ts';
import { descriptions } from '../language/checker.ts';
import { getAttribute } from '../language/property-attributes.ts';
import {
  createTextureSlot,
  getAssignTextureEdits,
  getKeywordEdits,
  type TextureSlot,
} from '../language/texture-slots.ts';
import { workspace } from '../state/app.ts';
import { activeMaterial, lastValidPreset } from '../state/selection.ts';
import { Button, type Choice, matchesQuery, SearchBox, Select } from '../widgets/controls.tsx';
import { closeDialog, Dialog, showDialog } from '../widgets/dialog.tsx';
import {
  BUILTIN_CUBES,
  BUILTIN_TEXTURES,
  BUILTIN_VOLUMES,
  withoutPrefix,
} from '../worker/builtin-catalog.ts';
import { Row, readValue, Switch, VectorBoxes } from './fields.tsx';
import { Thumbnail } from './thumbnail.tsx';

const t = messages({
  choose: ['{label}: {name}. Choose a texture', '{label}：{name}。选择纹理'],
  none: ['None', '无'],
  default: ['None ({name})', '无（{name}）'],
  faces: ['{count} images', '{count} 张图片'],
  probe: ['The scene around', '周围的场景'],
  upload: ['Use a file…', '使用文件…'],
  search: ['Search textures', '搜索纹理'],
  normalMap: ['Pack as a normal map', '按法线贴图打包'],
  tiling: ['Tiling', '平铺'],
  offset: ['Offset', '偏移'],
  filter: ['Filter', '过滤'],
  point: ['Point', '点采样'],
  bilinear: ['Bilinear', '双线性'],
  trilinear: ['Trilinear', '三线性'],
  wrap: ['Wrap', '环绕'],
  repeat: ['Repeat', '重复'],
  clamp: ['Clamp', '钳制'],
  mirror: ['Mirror', '镜像'],
});

interface SlotProps {
  property: ShaderProperty;
  label: string;
  path: JSONPath;
}

function toSlot({ property, path }: SlotProps): TextureSlot {
  const shader = readValue([...path.slice(0, -2), 'shader']);
  return createTextureSlot(descriptions.value.get(String(shader)), property, path);
}

const readTexture = (path: JSONPath): unknown => getTextureSource(readValue(path));

function changeTexture(path: JSONPath, parts: JsonObject, group?: string): void {
  workspace.editPreset(getTextureEdits(lastValidPreset.peek(), path, parts), group);
}

function getTextureName(texture: unknown, property: ShaderProperty): string {
  if (typeof texture === 'string') return withoutPrefix(texture);
  if (Array.isArray(texture)) return t('faces', { count: texture.length });
  if (texture) return t('probe');
  return property.default ? t('default', { name: String(property.default) }) : t('none');
}

/** A probe at the position of the first object with the selected material. */
function createProbe(): { probe: unknown } {
  const [index] = findObjectsUsing(lastValidPreset.peek(), activeMaterial.peek() ?? '');
  const position = getValueAt(lastValidPreset.peek(), ['objects', index, 'position']);
  return { probe: Array.isArray(position) ? position : [0, 0, 0] };
}

const SAMPLING = {
  filter: ['bilinear', 'point', 'trilinear'],
  wrap: ['repeat', 'clamp', 'mirror'],
} as const;

function Sampling({ path, name }: { path: JSONPath; name: keyof typeof SAMPLING }): VNode {
  const choices = SAMPLING[name].map((value): Choice<unknown> => [value, t(value)]);
  const value = readValue([...path, name]) ?? SAMPLING[name][0];
  return (
    <Row label={t(name)}>
      <Select
        label={t(name)}
        value={value}
        choices={choices}
        onChange={(chosen) => changeTexture(path, { [name]: chosen })}
      />
    </Row>
  );
}

function listBuiltinTextures({ type }: ShaderProperty): string[] {
  if (type === '2D') return BUILTIN_TEXTURES;
  return type === 'Cube' ? BUILTIN_CUBES : BUILTIN_VOLUMES;
}

function Picker({ property, label, path }: SlotProps): VNode {
  const slot = toSlot({ property, label, path });
  const isCube = property.type === 'Cube';
  const [query, setQuery] = useState('');
  const projectImages = workspace.listFiles(isImageFile);
  const choose = (texture: unknown): void => {
    closeDialog();
    workspace.editPreset(getAssignTextureEdits(lastValidPreset.peek(), slot, texture));
  };
  const upload = async (): Promise<void> => {
    const { chooseFiles } = await import('../import/open-files.ts');
    closeDialog();
    chooseFiles({ slot });
  };
  return (
    <Dialog title={label} isWide>
      <div class="toolbar">
        <SearchBox label={t('search')} value={query} onInput={setQuery} />
      </div>
      <div class="swatches">
        {[...projectImages, ...listBuiltinTextures(property)]
          .filter((name) => matchesQuery(name, query))
          .map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === readTexture(path)}
              onClick={() => choose(name)}
            >
              <Thumbnail texture={name} isCube={isCube} />
              {withoutPrefix(name)}
            </button>
          ))}
      </div>
      <div class="rows">
        <Sampling path={path} name="filter" />
        {!isCube && <Sampling path={path} name="wrap" />}
        {property.type === '2D' && readTexture(path) !== undefined && (
          <Row label={t('normalMap')} path={[...path, 'normalMap']}>
            <Switch
              label={t('normalMap')}
              isOn={Boolean(readValue([...path, 'normalMap']) ?? getAttribute(property, 'Normal'))}
              onChange={(normalMap) => changeTexture(path, { normalMap })}
            />
          </Row>
        )}
      </div>
      <div class="dialog-actions">
        <Button label={t('none')} onClick={() => choose(undefined)} />
        {isCube && <Button label={t('probe')} onClick={() => choose(createProbe())} />}
        <Button icon="folder" label={t('upload')} onClick={upload} />
      </div>
    </Dialog>
  );
}

function TextureTransform({ label, path, name }: SlotProps & { name: 'tiling' | 'offset' }): VNode {
  const partPath = [...path, name];
  return (
    <Row label={t(name)} path={partPath}>
      <VectorBoxes
        label={`${label} ${t(name)}`}
        path={partPath}
        fallback={name === 'tiling' ? [1, 1] : [0, 0]}
        onChange={(value) => changeTexture(path, { [name]: value }, partPath.join('/'))}
      />
    </Row>
  );
}

export function TextureField(props: SlotProps): VNode {
  const { property, label, path } = props;
  const texture = readTexture(path);
  const name = getTextureName(texture, property);
  const slot = toSlot(props);
  const reset = (): void =>
    workspace.editPreset([
      [path, undefined],
      ...getKeywordEdits(lastValidPreset.peek(), slot, false),
    ]);
  const hasImage = texture !== undefined && !isObject(texture);
  return (
    <div data-slot={JSON.stringify(slot)}>
      <Row
        label={label}
        path={path}
        hint={property.name}
        onReset={readValue(path) === undefined ? undefined : reset}
      >
        <button
          type="button"
          class="slot"
          aria-label={t('choose', { label, name })}
          onClick={() => showDialog(<Picker {...props} />)}
        >
          {hasImage ? (
            <Thumbnail texture={texture} isCube={property.type === 'Cube'} />
          ) : (
            <span class="thumbnail" data-default={property.default} />
          )}
          <span>{name}</span>
        </button>
      </Row>
      {property.type === '2D' && !getAttribute(property, 'NoScaleOffset') && (
        <div class="subrows">
          <TextureTransform {...props} name="tiling" />
          <TextureTransform {...props} name="offset" />
        </div>
      )}
    </div>
  );
}
