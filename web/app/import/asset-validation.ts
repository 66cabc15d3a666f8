// Checks that the core can read an image or a mesh, by loading a scene that holds nothing else.
import type { Diagnostic, PropertyType } from '../../engine/types.ts';
import { type Files, PRESET_FILE } from '../document/project.ts';
import { formatMessage } from '../i18n/diagnostics.ts';
import { getLanguageClient } from '../language/checker.ts';
import { getErrorMessage } from '../widgets/notices.ts';

const SHADER_FILE = 'shaderpond-validation.shader';

/** An error in a preset has its JSON path as the first argument. The user never sees this preset. */
function formatWithoutJsonPath(error: Diagnostic): string {
  const text = formatMessage(error);
  const path = error.file === PRESET_FILE ? error.arguments?.[0] : undefined;
  return path && text.startsWith(path) ? text.slice(path.length).replace(/^[:：] ?/, '') : text;
}

async function findLoadError(
  files: Files,
  mesh: string,
  type: PropertyType,
  texture?: unknown,
): Promise<string | undefined> {
  const shader = `Shader "Validation" { Properties { _T ("", ${type}) = "" {} } SubShader { Pass {} } }`;
  const preset = JSON.stringify({
    materials: { main: { shader: SHADER_FILE, properties: { _T: { texture } } } },
    objects: [{ mesh, material: 'main' }],
  });
  const client = getLanguageClient({ preset, files: new Map(files).set(SHADER_FILE, shader) });
  try {
    const { diagnostics } = await client.request('load');
    const error = diagnostics.find(({ severity }) => severity === 'error');
    return error && formatWithoutJsonPath(error);
  } catch (error) {
    return getErrorMessage(error);
  }
}

/** Resolves to why `source`, a file or a list of files, is no texture of that `type`; or undefined. */
export const findTextureError = (
  files: Files,
  source: unknown,
  type: PropertyType,
): Promise<string | undefined> => findLoadError(files, 'quad', type, source);

/** Resolves to why the file `mesh` cannot be read, or undefined. */
export const findMeshError = (files: Files, mesh: string): Promise<string | undefined> =>
  findLoadError(files, mesh, '2D');
