// Builds the quad that a SpriteRenderer draws, from its texture's sprite settings.
import { imageSize } from 'image-size';
import type { MeshData } from '../models/mesh-file.ts';
import { attributeErrors } from './asset-database.ts';
import type { ImportContext } from './context.ts';
import {
  type Fields,
  type Reference,
  toBoolean,
  toColor,
  toFields,
  toList,
  toNumber,
  toText,
  toVector,
} from './serialized.ts';

const MODE_MULTIPLE = 2;
/** By SpriteAlignment. A later value means a custom pivot. */
const PIVOTS = [
  [0.5, 0.5],
  [0, 1],
  [0.5, 1],
  [1, 1],
  [0, 0.5],
  [1, 0.5],
  [0, 0],
  [0.5, 0],
  [1, 0],
];
const CORNERS = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
];

/** The entry of a sprite sheet. Older files give its id only through its name. */
function findSheetEntry(importer: Fields, fileId: string): Fields | undefined {
  if (toNumber(importer.spriteMode) !== MODE_MULTIPLE) return undefined;
  const name = toFields(importer.fileIDToRecycleName)[fileId];
  const entries = toList(toFields(importer.spriteSheet).sprites).map(toFields);
  return entries.find((entry) => toText(entry.internalID) === fileId || entry.name === name);
}

/** Rejects with an AssetError. */
export async function createSpriteMesh(
  { database }: ImportContext,
  sprite: Reference,
  renderer: Fields,
): Promise<MeshData> {
  const path = await database.requirePath(sprite.guid ?? '');
  const { width, height } = await attributeErrors(path, async () =>
    imageSize(await database.files.read(path)),
  );
  const importer = await database.readImportSettings(path);
  const entry = findSheetEntry(importer, sprite.fileId);
  const rect = toFields(entry?.rect);
  const origin = toVector(rect, 'xy');
  const size = [toNumber(rect.width, width), toNumber(rect.height, height)];
  const pivot =
    PIVOTS[toNumber((entry ?? importer).alignment)] ??
    toVector(entry?.pivot ?? importer.spritePivot, 'xy');
  const signs = [renderer.m_FlipX, renderer.m_FlipY].map((flip) => (toBoolean(flip) ? -1 : 1));
  const pixelsPerUnit = toNumber(importer.spritePixelsToUnits, 100) || 100;
  const getPosition = (corner: number[]): number[] => [
    ...corner.map(
      (side, axis) => (signs[axis] * (side - pivot[axis]) * size[axis]) / pixelsPerUnit,
    ),
    0,
  ];
  const getUv = (corner: number[]): number[] =>
    corner.map((side, axis) => (origin[axis] + side * size[axis]) / [width, height][axis]);
  return {
    position: new Float32Array(CORNERS.flatMap(getPosition)),
    normal: new Float32Array(CORNERS.flatMap(() => [0, 0, -1])),
    color: new Float32Array(CORNERS.flatMap(() => toColor(renderer.m_Color))),
    uvSets: [{ componentCount: 2, values: new Float32Array(CORNERS.flatMap(getUv)) }],
    submeshes: [Uint32Array.of(0, 1, 2, 0, 2, 3)],
  };
}
