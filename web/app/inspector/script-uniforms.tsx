// The uniforms that a shader reads and that, in Unity, only a script would set.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ScriptUniform, ShaderDescription, ShaderProperty } from '../../engine/types.ts';
import type { JSONPath } from '../document/json-edit.ts';
import { messages } from '../i18n/i18n.ts';
import { getLanguageClient } from '../language/checker.ts';
import { workspace } from '../state/app.ts';
import { NumberField, Row, readValue, VectorField } from './fields.tsx';
import { UniformControl } from './property-control.tsx';
import { TextureField } from './texture-field.tsx';

const t = messages({
  note: [
    'In Unity only a script would set {names}. Give values below, or animate them with keys in preset.json.',
    '在 Unity 中只有脚本会设置 {names}。可在下方赋值，或在 preset.json 中用关键帧驱动。',
  ],
  more: ['and {count} more', '等另外 {count} 个'],
  list: ['{count} numbers: set them in preset.json', '{count} 个数值：请在 preset.json 中设置'],
});

const MAX_NAMED_UNIFORMS = 6;

/** `description` is only a key: it changes when a file does. A built-in shader has none of these. */
export function useScriptUniforms(
  shader: string,
  description: ShaderDescription,
): readonly ScriptUniform[] {
  const [result, setResult] = useState<{ shader: string; uniforms: ScriptUniform[] }>();
  useEffect(() => {
    let isCurrent = true;
    getLanguageClient(workspace.project.peek())
      .request('scriptUniforms', shader)
      .then((uniforms) => isCurrent && setResult({ shader, uniforms }))
      .catch(() => {}); // The list of problems reports a shader that does not compile.
    return () => {
      isCurrent = false;
    };
  }, [shader, description]);
  return result?.shader === shader ? result.uniforms : [];
}

export function ScriptUniformNote({
  uniforms,
}: {
  uniforms: readonly ScriptUniform[];
}): ComponentChildren {
  if (uniforms.length === 0) return undefined;
  const names = uniforms.slice(0, MAX_NAMED_UNIFORMS).map(({ name }) => name);
  const count = uniforms.length - names.length;
  if (count > 0) names.push(t('more', { count }));
  return <p class="caution">{t('note', { names: names.join(', ') })}</p>;
}

function toTextureProperty({ scalarCount: _, ...uniform }: ScriptUniform): ShaderProperty {
  const attributes = [{ name: 'NoScaleOffset', arguments: [] }];
  return {
    ...uniform,
    label: uniform.name,
    type: '2D',
    default: '',
    attributes,
    keywords: [],
    isNormalMap: false,
  };
}

export function ScriptUniformControl({
  uniform,
  path,
}: {
  uniform: ScriptUniform;
  path: JSONPath;
}): VNode {
  const { name: label, scalarCount } = uniform;
  if (scalarCount === 0)
    return <TextureField property={toTextureProperty(uniform)} label={label} path={path} />;
  if (scalarCount === 1) return <NumberField label={label} path={path} fallback={0} />;
  if (scalarCount <= 4)
    return <VectorField label={label} path={path} fallback={Array(scalarCount).fill(0)} />;
  if (readValue(path) !== undefined) return <UniformControl path={path} />;
  return (
    <Row label={label}>
      <span class="aside">{t('list', { count: scalarCount })}</span>
    </Row>
  );
}
