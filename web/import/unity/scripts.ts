// C# is never run. A camera script that only blits with one material becomes a post step, and every
// other script is reported.
import { decodeText } from '../../engine/encoding.ts';
import { getExtension, getFileName, getStem } from '../paths.ts';
import type { ImportContext } from './context.ts';
import { type GameObject, listComponents } from './hierarchy.ts';
import type { MaterialConverter } from './materials.ts';
import { readSavedMaterial, type SavedMaterial } from './saved-material.ts';
import {
  CLASS,
  type Fields,
  isFields,
  Reference,
  toColor,
  toNumber,
  toReference,
  toText,
  toVector,
  type Value,
} from './serialized.ts';

export interface PostStep {
  material: string;
  pass?: number;
}

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
/** Captures the pass, if there is one. */
const BLIT_WITH_MATERIAL =
  /\bBlit\s*\(\s*[\w.]+\s*,\s*[\w.]+\s*,\s*[\w.]+\s*(?:,\s*([^)]*?)\s*)?\)/g;
/** Captures the property and the field, in a call such as `SetFloat("_Amount", amount)`. */
const PROPERTY_FROM_FIELD =
  /\.Set(?:Float|Int|Color|Vector|Texture)\s*\(\s*"(\w+)"\s*,\s*(?:this\.)?(\w+)\s*\)/g;
/** URP and uGUI put these on ordinary cameras and lights. Each is known by one of its fields. */
const SETTINGS_COMPONENT_FIELDS = [
  'm_UsePipelineSettings',
  'm_RenderShadows',
  'm_sendNavigationEvents',
  'm_HorizontalAxis',
];

function assignProperty(material: SavedMaterial, name: string, value: Value): void {
  if (value instanceof Reference) {
    const { tiling = [1, 1], offset = [0, 0] } = material.textures.get(name) ?? {};
    material.textures.set(name, { texture: toReference(value), tiling, offset });
  } else if (isFields(value)) {
    material.vectors.set(name, 'x' in value ? toVector(value, 'xyzw') : toColor(value));
  } else if (toText(value) !== '') {
    material.numbers.set(name, toNumber(value));
  }
}

/** The material that the script holds, or would make from the shader that it holds. */
async function findHeldMaterial(
  { database }: ImportContext,
  fields: Fields,
): Promise<SavedMaterial | undefined> {
  const materials: SavedMaterial[] = [];
  for (const reference of Object.values(fields).map(toReference)) {
    const path = reference?.guid && (await database.findPath(reference.guid));
    if (!reference || !path) continue;
    if (getExtension(path) === 'mat') {
      materials.push(
        readSavedMaterial((await database.loadObject(reference, CLASS.material)).fields),
      );
    } else if (getExtension(path) === 'shader') {
      materials.push(readSavedMaterial({ m_Name: getStem(path), m_Shader: reference }));
    }
  }
  return materials.length === 1 ? materials[0] : undefined;
}

async function convertImageEffect(
  context: ImportContext,
  scriptPath: string,
  fields: Fields,
  materials: MaterialConverter,
): Promise<PostStep | undefined> {
  const source = decodeText(await context.database.files.read(scriptPath)).replace(COMMENT, '');
  const blits = [...source.matchAll(BLIT_WITH_MATERIAL)];
  if (!source.includes('OnRenderImage') || blits.length !== 1) return undefined;
  const [, passArgument = '-1'] = blits[0];
  const pass = toNumber(fields[passArgument] ?? passArgument, Number.NaN);
  const material = Number.isInteger(pass) ? await findHeldMaterial(context, fields) : undefined;
  if (!material) return undefined;
  for (const [, property, field] of source.matchAll(PROPERTY_FROM_FIELD))
    assignProperty(material, property, fields[field]);
  // Blit sets this one itself.
  material.textures.delete('_MainTex');
  return { material: await materials.addSaved(material), pass: pass < 0 ? undefined : pass };
}

/** Returns the post steps of `camera`'s scripts, and reports the other scripts. */
export async function convertScripts(
  context: ImportContext,
  gameObjects: GameObject[],
  camera: GameObject | undefined,
  materials: MaterialConverter,
): Promise<PostStep[]> {
  const { database, report, settings } = context;
  const steps: PostStep[] = [];
  for (const gameObject of gameObjects) {
    for (const { fields } of listComponents(gameObject, CLASS.monoBehaviour)) {
      if (SETTINGS_COMPONENT_FIELDS.some((name) => name in fields)) continue;
      const guid = toReference(fields.m_Script)?.guid;
      const path = guid && database.lookup.findPath((await database.findPath(guid)) ?? '');
      if (!path) {
        report.addOmission(gameObject.name, '%s: scripts from packages are not run');
        continue;
      }
      // URP never calls OnRenderImage.
      const mayBlit =
        gameObject === camera && settings.pipeline !== 'urp' && getExtension(path) === 'cs';
      const step = mayBlit
        ? await report.tolerate(gameObject.name, () =>
            convertImageEffect(context, path, fields, materials),
          )
        : undefined;
      if (step) steps.push(step);
      else report.addOmission(gameObject.name, '%s: the script %s is not run', getFileName(path));
    }
  }
  return steps;
}
