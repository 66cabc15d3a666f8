// The scene's controls: objects, environment, lights, camera, rendering and ripples.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  getArrayAt,
  getValueAt,
  isAnimated,
  isObject,
  type JSONPath,
} from '../document/json-edit.ts';
import { findObjectsUsing } from '../document/materials.ts';
import { isImageFile } from '../document/project.ts';
import { messages } from '../i18n/i18n.ts';
import { renderLoop, workspace } from '../state/app.ts';
import { lastValidPreset, materialNames } from '../state/selection.ts';
import { createCameraEdits } from '../viewport/snapshot.ts';
import { DEFAULT_LIGHT } from '../viewport/viewport-tools.ts';
import { Button, type Choice, Select } from '../widgets/controls.tsx';
import { BUILTIN_CUBES, withoutPrefix } from '../worker/builtin-catalog.ts';
import {
  ChoiceField,
  ColorField,
  Group,
  Inspector,
  NumberField,
  Row,
  readValue,
  ToggleField,
  VectorField,
} from './fields.tsx';
import { Objects } from './object-fields.tsx';

const t = messages({
  objects: ['Objects', '物体'],
  position: ['Position', '位置'],
  rotation: ['Rotation', '旋转'],
  target: ['Aims at', '照向'],
  lights: ['Lights', '灯光'],
  light: ['Light', '灯光'],
  addLight: ['Add a light', '添加灯光'],
  removeLight: ['Remove this light', '移除此灯光'],
  defaultLight: ['Unity’s default light', 'Unity 默认灯光'],
  editLight: ['Edit', '编辑'],
  type: ['Type', '类型'],
  directional: ['Directional', '平行光'],
  point: ['Point', '点光源'],
  spot: ['Spot', '聚光灯'],
  color: ['Colour', '颜色'],
  intensity: ['Intensity', '强度'],
  range: ['Range', '范围'],
  spotAngle: ['Spot angle', '聚光角度'],
  shadows: ['Shadows', '阴影'],
  environment: ['Environment', '环境'],
  background: ['Background', '背景'],
  solid: ['A colour', '纯色'],
  custom: ['As in preset.json', '见 preset.json'],
  backgroundColor: ['Clear colour', '清屏颜色'],
  ambient: ['Ambient', '环境光'],
  ambientSource: ['Ambient source', '环境光来源'],
  fromSky: ['The sky', '天空'],
  ambientIntensity: ['Ambient intensity', '环境光强度'],
  gradient: ['A gradient', '渐变'],
  sky: ['Sky', '天空'],
  equator: ['Equator', '地平线'],
  ground: ['Ground', '地面'],
  fog: ['Fog', '雾'],
  off: ['Off', '关闭'],
  exp: ['Exponential', '指数'],
  exp2: ['Exponential squared', '指数平方'],
  fogColor: ['Fog colour', '雾的颜色'],
  start: ['Start', '起点'],
  end: ['End', '终点'],
  density: ['Density', '密度'],
  colorSpace: ['Colour space', '颜色空间'],
  rendering: ['Rendering', '渲染'],
  pipeline: ['Pipeline', '渲染管线'],
  perShader: ['Each shader’s own', '跟随各着色器'],
  builtin: ['Built-in', '内置'],
  pixelLightCount: ['Pixel lights', '像素光数量'],
  shadowDistance: ['Shadow distance', '阴影距离'],
  shadowCascades: ['Shadow cascades', '阴影级联'],
  orthographicSize: ['Size', '大小'],
  skyMaterial: ['Material “{name}”', '材质“{name}”'],
  gamma: ['Gamma', 'Gamma'],
  linear: ['Linear', '线性'],
  camera: ['Camera', '相机'],
  fov: ['Field of view', '视野'],
  keepView: ['Keep this view', '保存当前视角'],
  ripples: ['Ripples', '涟漪'],
  speed: ['Speed', '速度'],
  startRadius: ['Start radius', '起始半径'],
  maxRadius: ['Max radius', '最大半径'],
  amplitude: ['Amplitude', '振幅'],
  clear: ['Clear the clicks', '清除点击'],
});

const UNITY_BACKGROUND = [0.192, 0.302, 0.475, 1];
const UNITY_AMBIENT = [0.212, 0.227, 0.259];
const ORIGIN = [0, 0, 0];
const NEW_LIGHT = { type: 'point', position: [-1.5, 2, -1.5], color: [1, 0.6, 0.3] };

const toChoices = (names: readonly string[]): Choice<string>[] =>
  names.map((name) => [name, withoutPrefix(name)]);

/** The label and the path of a field whose key in the preset is also its message's. */
function createFieldLookup(
  parent: JSONPath,
): (key: Parameters<typeof t>[0]) => { label: string; path: JSONPath } {
  return (key) => ({ label: t(key), path: [...parent, key] });
}

const LIGHT_TYPES = ['directional', 'point', 'spot'] as const;
const getLightType = (light: unknown): (typeof LIGHT_TYPES)[number] =>
  LIGHT_TYPES.find((type) => type === getValueAt(light, ['type'])) ?? 'directional';

function LightFields({ index }: { index: number }): VNode {
  const type = getLightType(readValue(['lights', index]));
  const at = createFieldLookup(['lights', index]);
  return (
    <>
      <ChoiceField
        {...at('type')}
        fallback="directional"
        isRequired
        choices={LIGHT_TYPES.map((name) => [name, t(name)])}
        // The default of `shadows` depends on the type.
        getExtraEdits={() => [[at('shadows').path, undefined]]}
      />
      {type !== 'directional' && <VectorField {...at('position')} fallback={[0, 3, 0]} />}
      {type !== 'point' && readValue(at('target').path) !== undefined && (
        <VectorField {...at('target')} fallback={ORIGIN} />
      )}
      {type !== 'point' && readValue(at('target').path) === undefined && (
        <VectorField
          {...at('rotation')}
          fallback={type === 'spot' ? [90, 0, 0] : DEFAULT_LIGHT.rotation}
        />
      )}
      <ColorField
        {...at('color')}
        fallback={type === 'directional' ? DEFAULT_LIGHT.color : [1, 1, 1]}
      />
      <NumberField {...at('intensity')} fallback={1} range={[0, 4]} />
      {type !== 'directional' && <NumberField {...at('range')} fallback={10} range={[0.1, 30]} />}
      {type === 'spot' && <NumberField {...at('spotAngle')} fallback={30} range={[1, 179]} />}
      <ToggleField {...at('shadows')} fallback={type === 'directional'} />
    </>
  );
}

function Lights(): VNode {
  const [selected, setSelected] = useState(0);
  if (readValue(['lights']) === undefined) {
    return (
      <Row label={t('light')}>
        <span class="aside">{t('defaultLight')}</span>
        <Button
          label={t('editLight')}
          onClick={() => workspace.editPreset([[['lights'], [DEFAULT_LIGHT]]])}
        />
      </Row>
    );
  }
  const lights = getArrayAt(readValue(['lights']), []);
  const index = Math.min(selected, lights.length - 1);
  const add = (): void => {
    workspace.editPreset([[['lights', lights.length], NEW_LIGHT]]);
    setSelected(lights.length);
  };
  const remove = (): void => workspace.editPreset([[['lights', index], undefined]]);
  const choices = lights.map(
    (light, at): Choice<number> => [
      at,
      `${at + 1}. ${getValueAt(light, ['name']) ?? t(getLightType(light))}`,
    ],
  );
  return (
    <>
      <Row label={t('light')}>
        {index >= 0 && (
          <Select label={t('light')} value={index} choices={choices} onChange={setSelected} />
        )}
        <Button variant="icon" icon="plus" label={t('addLight')} onClick={add} />
        <Button
          variant="icon"
          icon="trash"
          label={t('removeLight')}
          disabled={index < 0}
          onClick={remove}
        />
      </Row>
      {index >= 0 && <LightFields index={index} />}
    </>
  );
}

const AMBIENT_VALUES = {
  fromSky: undefined,
  solid: UNITY_AMBIENT,
  gradient: { sky: UNITY_AMBIENT, equator: [0.114, 0.125, 0.133], ground: [0.047, 0.043, 0.035] },
};

function getAmbientSource(ambient: unknown): keyof typeof AMBIENT_VALUES {
  if (ambient === undefined || ambient === 'sky') return 'fromSky';
  if (!isObject(ambient) || isAnimated(ambient)) return 'solid';
  return Object.keys(AMBIENT_VALUES.gradient).some((key) => key in ambient)
    ? 'gradient'
    : 'fromSky';
}

function Ambient(): VNode {
  const source = getAmbientSource(readValue(['ambient']));
  const at = createFieldLookup(['ambient']);
  return (
    <>
      <Row label={t('ambientSource')}>
        <Select
          label={t('ambientSource')}
          value={source}
          choices={(['fromSky', 'solid', 'gradient'] as const).map((it) => [it, t(it)])}
          onChange={(it) => workspace.editPreset([[['ambient'], AMBIENT_VALUES[it]]])}
        />
      </Row>
      {source === 'fromSky' && (
        <NumberField
          label={t('ambientIntensity')}
          path={['environment', 'ambientIntensity']}
          fallback={1}
          range={[0, 4]}
        />
      )}
      {source === 'solid' && (
        <ColorField label={t('ambient')} path={['ambient']} fallback={UNITY_AMBIENT} />
      )}
      {source === 'gradient' &&
        (['sky', 'equator', 'ground'] as const).map((key) => (
          <ColorField key={key} {...at(key)} fallback={AMBIENT_VALUES.gradient[key]} />
        ))}
    </>
  );
}

function getFogMode(fog: unknown): unknown {
  if (!isObject(fog)) return 'off';
  return fog.mode ?? ('start' in fog || 'end' in fog ? 'linear' : 'exp2');
}

function Fog(): VNode {
  const at = createFieldLookup(['fog']);
  const mode = getFogMode(readValue(['fog']));
  return (
    <>
      <Row label={t('fog')} path={['fog']}>
        <Select
          label={t('fog')}
          value={mode}
          choices={(['off', 'linear', 'exp', 'exp2'] as const).map((it) => [it, t(it)])}
          onChange={(it) => workspace.editPreset([[['fog', 'mode'], it]])}
        />
      </Row>
      {mode !== 'off' && (
        <div class="subrows">
          <ColorField label={t('fogColor')} path={['fog', 'color']} fallback={[0.5, 0.5, 0.5]} />
          {mode === 'linear' && <NumberField {...at('start')} fallback={0} />}
          {mode === 'linear' && <NumberField {...at('end')} fallback={300} />}
          {mode !== 'linear' && (
            <NumberField {...at('density')} fallback={0.01} range={[0, 1]} power={3} />
          )}
        </div>
      )}
    </>
  );
}

function Environment(): VNode {
  const path = ['camera', 'background'];
  const background = readValue(path) ?? BUILTIN_CUBES[0];
  const isColor = /^(#|[\d.]+,)/.test(String(background));
  // A material that no object uses can only be meant for the sky or for an effect.
  const isSky = (name: string): boolean =>
    findObjectsUsing(lastValidPreset.value, name).length === 0;
  const choices = [
    ...toChoices([...BUILTIN_CUBES, ...workspace.listFiles(isImageFile)]),
    ['', t('solid')] as const,
    ...materialNames.value.filter(isSky).map((name) => [name, t('skyMaterial', { name })] as const),
  ];
  const current = typeof background === 'string' ? background : t('custom');
  return (
    <>
      <Row label={t('background')} path={path}>
        <Select
          label={t('background')}
          value={isColor ? '' : current}
          choices={choices}
          onChange={(name) => workspace.editPreset([[path, name || UNITY_BACKGROUND]])}
        />
      </Row>
      {isColor && (
        <ColorField label={t('backgroundColor')} path={path} fallback={UNITY_BACKGROUND} />
      )}
      <Ambient />
      <Fog />
    </>
  );
}

function Rendering(): VNode {
  const at = createFieldLookup([]);
  const quality = createFieldLookup(['quality']);
  const pipelinePath = at('pipeline').path;
  return (
    <>
      <Row {...at('pipeline')}>
        <Select
          label={t('pipeline')}
          value={readValue(pipelinePath) ?? ''}
          choices={[
            ['', t('perShader')],
            ['builtin', t('builtin')],
            ['urp', 'URP'],
          ]}
          onChange={(name) => workspace.editPreset([[pipelinePath, name || undefined]])}
        />
      </Row>
      <ChoiceField
        {...at('colorSpace')}
        fallback="gamma"
        choices={[
          ['gamma', t('gamma')],
          ['linear', t('linear')],
        ]}
      />
      <NumberField {...quality('pixelLightCount')} fallback={4} range={[0, 8]} isInteger />
      <NumberField {...quality('shadowDistance')} fallback={150} range={[1, 300]} power={2} />
      <NumberField {...quality('shadowCascades')} fallback={4} range={[1, 4]} isInteger />
    </>
  );
}

function Camera(): VNode {
  const at = createFieldLookup(['camera']);
  // The row then shows that there are keys, in place of the button that would overwrite them.
  const animatedPath = (['position', 'target', 'rotation'] as const)
    .map((key) => at(key).path)
    .find((path) => isAnimated(readValue(path)));
  const keepView = async (): Promise<void> => workspace.editPreset(await createCameraEdits());
  return (
    <>
      {readValue(at('orthographicSize').path) === undefined ? (
        <NumberField {...at('fov')} fallback={60} range={[10, 120]} />
      ) : (
        <NumberField {...at('orthographicSize')} fallback={5} range={[0.1, 20]} power={2} />
      )}
      <Row label={t('position')} path={animatedPath}>
        <Button label={t('keepView')} disabled={!renderLoop.pose.value} onClick={keepView} />
      </Row>
    </>
  );
}

function Ripples(): VNode {
  const at = createFieldLookup(['ripples']);
  const count =
    renderLoop.clicks.value.length +
    getArrayAt(lastValidPreset.value, ['ripples', 'clicks']).length;
  const clear = (): void => {
    renderLoop.clicks.value = [];
    workspace.editPreset([[['ripples', 'clicks'], undefined]]);
  };
  return (
    <>
      <NumberField {...at('speed')} fallback={1} range={[0.1, 5]} />
      <NumberField {...at('startRadius')} fallback={0.5} range={[0, 2]} />
      <NumberField {...at('maxRadius')} fallback={5} range={[0.5, 15]} />
      <NumberField {...at('amplitude')} fallback={0.01} range={[0, 1]} power={3} />
      <Row label="">
        <Button label={t('clear')} disabled={count === 0} onClick={clear} />
      </Row>
    </>
  );
}

const SECTIONS = [
  ['environment', Environment],
  ['lights', Lights],
  ['camera', Camera],
  ['rendering', Rendering],
  ['ripples', Ripples],
] as const;

export function ScenePanel(): VNode {
  return (
    <Inspector>
      <Group title={t('objects')}>
        <div class="rows">
          <Objects />
        </div>
      </Group>
      <div class="rows">
        {SECTIONS.map(([name, Fields]) => (
          <div key={name} class="property">
            <Group title={t(name)}>
              <Fields />
            </Group>
          </div>
        ))}
      </div>
    </Inspector>
  );
}
