// Assigns imported meshes and Unity materials.
import type { ShaderDescription } from '../../engine/types.ts';
import { getStem } from '../../import/paths.ts';
import {
  getKeysAt,
  getValueAt,
  isAnimated,
  isObject,
  type JsonEdit,
} from '../document/json-edit.ts';
import { findObjectsUsing } from '../document/materials.ts';
import { getObjectLabel, listObjects } from '../document/objects.ts';
import type { FileContent } from '../document/project.ts';
import { getTextureEdits } from '../document/texture-value.ts';
import { findUniqueName } from '../document/unique-name.ts';
import { messages } from '../i18n/i18n.ts';
import { describeShader, getMaterialShader } from '../language/checker.ts';
import { getKeywordValue } from '../language/property-attributes.ts';
import { ImportJob } from './import-job.ts';

const t = messages({
  mesh: ['Assigned {name} to object {object}.', '已将 {name} 指定给物体 {object}。'],
  values: [
    'Read {name} into material “{material}”. Values set: {count}.',
    '已从 {name} 为材质“{material}”读取 {count} 个值。',
  ],
  noValues: [
    '{name} has none of the properties of material “{material}”.',
    '{name} 不含材质“{material}”的任何属性。',
  ],
});

export function describeMaterial(
  job: ImportJob,
  material: string,
): Promise<ShaderDescription | undefined> {
  const shader = getMaterialShader(getValueAt(job.preset, ['materials', material]));
  return describeShader(job.project, shader ?? '');
}

/** The median of a scale's components, which ignores the unused axis of a quad or a disc. */
function toUniformScale(scale: unknown): unknown {
  if (!Array.isArray(scale)) return scale;
  return scale.map(Math.abs).sort((a, b) => a - b)[1];
}

/**
 * Replaces the mesh of the object `preferredObject` if that uses `material`, or else of the first
 * that does. The mesh keeps its proportions and stands upright.
 */
export function assignMesh(
  job: ImportJob,
  name: string,
  material: string,
  preferredObject: number | undefined,
): void {
  const { preset } = job;
  const users = findObjectsUsing(preset, material);
  const index =
    users.find((it) => it === preferredObject) ?? users[0] ?? listObjects(preset).length;
  const old = (key: string): unknown => getValueAt(preset, ['objects', index, key]);
  const wasFlat = /^(builtin:)?(quad|(dense-)?plane)$/.test(String(old('mesh')));
  const values = {
    mesh: name,
    ...(users.length === 0 && { material }),
    fit: true,
    ...(!isAnimated(old('scale')) && { scale: toUniformScale(old('scale')) }),
    ...(wasFlat && !isAnimated(old('rotation')) && { rotation: undefined }),
  };
  job.editPreset(Object.entries(values).map(([key, value]) => [['objects', index, key], value]));
  job.reportSuccess(name, t('mesh', { name, object: getObjectLabel(job.preset, index) }));
}

/** Throws if `content` is no Unity material. */
export async function assignUnityMaterial(
  job: ImportJob,
  name: string,
  content: FileContent,
  material: string,
): Promise<void> {
  const { readUnityMaterial } = await import('../../import/unity/material-values.ts');
  const { properties: values, keywords, queue } = readUnityMaterial(name, content);
  const shader = await describeMaterial(job, material);
  const { preset } = job;
  // A .mat also keeps the properties and keywords of its earlier shaders.
  const properties = (shader?.properties ?? []).filter((it) => Object.hasOwn(values, it.name));
  if (properties.length === 0) return job.reportError(name, t('noValues', { name, material }));
  const edits = properties.flatMap((property): JsonEdit[] => {
    const path = ['materials', material, 'properties', property.name];
    // In Unity the keyword decides, so a property that drives one takes its value from it.
    const value = getKeywordValue(property, keywords) ?? values[property.name];
    // A texture is an id in the Unity project, so only its tiling and offset can be used.
    return isObject(value) ? getTextureEdits(preset, path, value) : [[path, value]];
  });
  const selectable = keywords.filter((it) => shader?.materialKeywordSets.flat().includes(it));
  job.editPreset([
    ...edits,
    [['materials', material, 'keywords'], selectable.length > 0 ? selectable : undefined],
    [['materials', material, 'queue'], queue],
  ]);
  job.reportSuccess(name, t('values', { name, material, count: properties.length }));
}

/** As `assignUnityMaterial`, but into a new material that is named after the file and has the shader of `template`. */
export async function addUnityMaterial(
  job: ImportJob,
  name: string,
  content: FileContent,
  template: string,
): Promise<void> {
  const { preset } = job;
  const material = findUniqueName(getStem(name), (it) =>
    getKeysAt(preset, ['materials']).includes(it),
  );
  const trial = new ImportJob(job.project);
  trial.editPreset([
    [['materials', material, 'shader'], getValueAt(preset, ['materials', template, 'shader'])],
  ]);
  await assignUnityMaterial(trial, name, content, material);
  for (const [file, line] of trial.report) {
    job.report.set(file, line);
    if (!line.isError) job.project = trial.project;
  }
}
