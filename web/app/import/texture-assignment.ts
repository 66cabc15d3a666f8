// Assigns imported images to texture properties, or to the background.
import type { ShaderProperty } from '../../engine/types.ts';
import { getEffectivePath, getSkyMaterial } from '../document/materials.ts';
import { messages } from '../i18n/i18n.ts';
import { getAttribute } from '../language/property-attributes.ts';
import {
  createTextureSlot,
  getAssignTextureEdits,
  type TextureSlot,
} from '../language/texture-slots.ts';
import { describeMaterial } from './asset-assignment.ts';
import { findTextureError } from './asset-validation.ts';
import type { ImportJob } from './import-job.ts';
import { FACE_NAMES, matchTextures, orderCubeFaces, sortNaturally } from './texture-matching.ts';

const t = messages({
  assigned: ['Assigned {name} to {property}.', '已将 {name} 指定给 {property}。'],
  face: [
    'Assigned {name} to face {face} of {property}.',
    '已将 {name} 指定给 {property} 的 {face} 面。',
  ],
  background: ['Assigned {name} to the background.', '已将 {name} 用作背景。'],
  noSlot: [
    'Added {name}. Material “{material}” has no matching texture slot.',
    '已添加 {name}。材质“{material}”没有匹配的纹理槽。',
  ],
  failed: [
    'Added {name}, but could not assign it: {reason}',
    '已添加 {name}，但无法指定：{reason}',
  ],
  slotTaken: [
    'Added {name}. The slot takes only {first}.',
    '已添加 {name}。该纹理槽只使用 {first}。',
  ],
});

/** Returns false, and reports why, if the images do not form a texture of that `type`. */
async function validateTexture(
  job: ImportJob,
  files: readonly string[],
  type: TextureSlot['type'],
): Promise<boolean> {
  if (type === '2D') return true; // Each image has been read as one already.
  const reason = await findTextureError(job.project.files, toSource(files), type);
  if (reason) for (const name of files) job.reportError(name, t('failed', { name, reason }));
  return !reason;
}

const toSource = (files: readonly string[]): unknown => (files.length === 1 ? files[0] : files);

async function fillSlot(
  job: ImportJob,
  files: readonly string[],
  slot: TextureSlot,
): Promise<void> {
  if (!(await validateTexture(job, files, slot.type))) return;
  job.editPreset(getAssignTextureEdits(job.preset, slot, toSource(files)));
  const property = String(slot.path.at(-1));
  const key = slot.type === 'Cube' && files.length > 1 ? 'face' : 'assigned';
  for (const [index, name] of files.entries()) {
    job.reportSuccess(name, t(key, { name, property, face: FACE_NAMES[index] }));
  }
}

/** For images dropped on a slot. Several are a cube's faces, or the layers of a volume or an array. */
export async function assignToSlot(
  job: ImportJob,
  images: readonly string[],
  slot: TextureSlot,
): Promise<void> {
  if (slot.type !== '2D') {
    const faces = slot.type === 'Cube' ? orderCubeFaces(images) : undefined;
    return fillSlot(job, faces ?? sortNaturally(images), slot);
  }
  const [first, ...others] = images;
  await fillSlot(job, [first], slot);
  for (const name of others) job.reportSuccess(name, t('slotTaken', { name, first }));
}

async function fillProperty(
  job: ImportJob,
  files: readonly string[],
  material: string,
  property: ShaderProperty,
): Promise<void> {
  const path = getEffectivePath(job.preset, material, property.name);
  await fillSlot(
    job,
    files,
    createTextureSlot(await describeMaterial(job, material), property, path),
  );
}

async function listTextureProperties(
  job: ImportJob,
  material: string,
  type: TextureSlot['type'],
): Promise<ShaderProperty[]> {
  const properties = (await describeMaterial(job, material))?.properties ?? [];
  return properties.filter((it) => it.type === type && !getAttribute(it, 'HideInInspector'));
}

/** Radiance files nearly always are panoramas; other images are if twice as wide as high. */
async function isPanorama(job: ImportJob, name: string): Promise<boolean> {
  if (/\.(hdr|exr)$/i.test(name)) return true;
  const blob = new Blob([job.project.files.get(name) as BlobPart]);
  const image = await createImageBitmap(blob).catch(() => undefined);
  const isWide = image !== undefined && image.width === 2 * image.height;
  image?.close();
  return isWide;
}

/** Assigns a panorama or six faces to the material's cubes, and to the background or its shader. */
async function assignEnvironment(
  job: ImportJob,
  files: readonly string[],
  material: string,
): Promise<void> {
  if (!(await validateTexture(job, files, 'Cube'))) return;
  const sky = getSkyMaterial(job.preset);
  for (const name of files)
    job.reportSuccess(name, t('noSlot', { name, material: sky ?? material }));
  for (const owner of new Set([material, sky ?? material])) {
    const cubes = await listTextureProperties(job, owner, 'Cube');
    for (const cube of cubes) await fillProperty(job, files, owner, cube);
    if (owner === sky && cubes.length === 0) await assignByName(job, files, sky);
  }
  if (sky !== undefined) return;
  job.editPreset([[['camera', 'background'], toSource(files)]]);
  for (const name of files) job.reportSuccess(name, t('background', { name }));
}

async function assignByName(
  job: ImportJob,
  images: readonly string[],
  material: string,
): Promise<void> {
  const matches = matchTextures(images, await listTextureProperties(job, material, '2D'));
  for (const name of images) {
    const property = matches.get(name);
    if (property) await fillProperty(job, [name], material, property);
    else job.reportSuccess(name, t('noSlot', { name, material }));
  }
}

/** For images dropped anywhere but on a slot. */
export async function assignImages(
  job: ImportJob,
  images: readonly string[],
  material: string,
): Promise<void> {
  const faces = orderCubeFaces(images);
  if (faces) return assignEnvironment(job, faces, material);
  const flags = await Promise.all(images.map((name) => isPanorama(job, name)));
  // Wide images that come together are a material's maps, not several skies.
  const panorama = flags.filter(Boolean).length === 1 ? images[flags.indexOf(true)] : undefined;
  if (panorama) await assignEnvironment(job, [panorama], material);
  await assignByName(
    job,
    images.filter((name) => name !== panorama),
    material,
  );
}
