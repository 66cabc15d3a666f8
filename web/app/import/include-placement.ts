// A dropped file has no directory, but a shader may include it as "Assets/Shared/Common.cginc".
import { getFileName, resolveSibling } from '../../import/paths.ts';
import { isValidFileName } from '../document/file-references.ts';
import { type Files, isShaderFile, isSourceFile } from '../document/project.ts';
import { getLanguageClient } from '../language/checker.ts';

/** The paths at which the shaders in `files` look for an include and find none. */
async function findMissingIncludes(files: Files): Promise<string[]> {
  const client = getLanguageClient({ preset: '', files });
  const shaders = [...files.keys()].filter(isShaderFile);
  const outcomes = await Promise.all(
    shaders.map((shader) => client.request('check', shader).catch(() => undefined)),
  );
  return outcomes
    .flatMap((outcome) => outcome?.diagnostics ?? [])
    .filter(({ code }) => code === 'missing-include')
    .map(({ file, arguments: [path = ''] = [] }) =>
      resolveSibling(/^(Assets|Packages)\//i.test(path) ? '' : file, path),
    )
    .filter(isValidFileName);
}

/** Returns `incoming`, with each include moved to the path at which a shader is missing it. */
export async function placeIncludes(existing: Files, incoming: Files): Promise<Files> {
  const placed = new Map(incoming);
  const includes = new Set(
    [...incoming.keys()].filter((it) => isSourceFile(it) && !isShaderFile(it) && !existing.has(it)),
  );
  // One at a time, because a placed include may have includes of its own.
  while (includes.size > 0) {
    const missing = await findMissingIncludes(new Map([...existing, ...placed]));
    const path = missing.find((it) => includes.has(getFileName(it)));
    if (path === undefined) break;
    const name = getFileName(path);
    includes.delete(name);
    placed.delete(name);
    placed.set(path, incoming.get(name) ?? '');
  }
  return placed;
}
