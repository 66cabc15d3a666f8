// Imports a Unity asset, project directory or archive on disk.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import type { ImportEngine, ImportResult } from '../../import/unity/importer.ts';
import type { ProjectFiles } from '../../import/unity/project-files.ts';
import { createErrorDiagnostic, createMessage, DiagnosticError } from '../diagnostics.ts';
import { LIMIT_ARCHIVE_BYTES } from '../limits.ts';
import { type DirectoryIndex, isInside, tryOrUndefined } from './directory-index.ts';
import { accessOrThrow, describeSystemError, readWithLimit } from './read-file.ts';

export interface UnityInput extends ImportResult {
  /** What the names of the project's files are relative to. For an archive, its own path. */
  base: string;
  /** The real path of each file that was read, by its name. */
  paths: Map<string, string>;
}

export interface UnityInputOptions {
  engine: ImportEngine;
  index: DirectoryIndex;
  /** The scene, prefab or material of a directory or an archive: its path, or the end of that. */
  scene?: string;
}

const UNITY_ASSET = /\.(unity|prefab|mat)$/i;
const MAX_LISTED_SCENES = 20;

function isDirectory(path: string): boolean {
  return tryOrUndefined(() => statSync(path).isDirectory()) ?? false;
}

/** A zip may also turn out to hold a preset. */
export function mayBeUnityInput(path: string): boolean {
  return UNITY_ASSET.test(path) || /\.(unitypackage|zip)$/i.test(path) || isDirectory(path);
}

/** Lists `readable`, with paths relative to `base`. Skips links that lead out of it. */
function listDirectory(
  base: string,
  readable: string,
  isIgnored: (name: string) => boolean,
): string[] {
  const toName = (path: string): string => relative(base, path).replaceAll(sep, '/');
  const walk = (directory: string, prefix: string): string[] =>
    (tryOrUndefined(() => readdirSync(directory, { withFileTypes: true })) ?? []).flatMap(
      (entry) => {
        const [path, name] = [directory + sep + entry.name, prefix + entry.name];
        if (isIgnored(name)) return [];
        if (entry.isDirectory()) return walk(path, `${name}/`);
        const isReadable =
          entry.isFile() ||
          tryOrUndefined(() => statSync(path).isFile() && isInside(readable, realpathSync(path)));
        return isReadable ? [name] : [];
      },
    );
  return walk(readable, base === readable ? '' : `${toName(readable)}/`).sort();
}

/** Without a choice: the only scene; failing any, the only prefab; failing any, the only material. */
function chooseAsset(input: string, { paths }: ProjectFiles, choice: string | undefined): string {
  const assets = paths.filter((path) => UNITY_ASSET.test(path));
  const suffix = `/${choice?.replaceAll('\\', '/')}`.toLowerCase();
  const isChosen = (path: string): boolean =>
    [path, path.replace(UNITY_ASSET, '')].some((each) => `/${each}`.toLowerCase().endsWith(suffix));
  const findFirstKind = (list: string[]): string[] =>
    ['.unity', '.prefab', '.mat']
      .map((kind) => list.filter((path) => path.toLowerCase().endsWith(kind)))
      .find(({ length }) => length) ?? [];
  const matches = findFirstKind(choice === undefined ? assets : assets.filter(isChosen));
  if (matches.length === 1) return matches[0];
  if (assets.length === 0) {
    throw new DiagnosticError([
      createErrorDiagnostic(
        input,
        'bad-input',
        'there is no scene, prefab or material in this input',
      ),
    ]);
  }
  const error =
    matches.length === 0
      ? createErrorDiagnostic(
          input,
          'missing-file',
          'there is no scene, prefab or material "%s" in this input',
          choice ?? '',
        )
      : createErrorDiagnostic(
          input,
          'ambiguous-input',
          'choose one of these %s with --scene',
          matches.length,
        );
  const candidates = matches.length === 0 ? findFirstKind(assets) : matches;
  throw new DiagnosticError([
    {
      ...error,
      notes: candidates.slice(0, MAX_LISTED_SCENES).map((path) => createMessage('%s', path)),
    },
  ]);
}

async function openArchive(path: string): Promise<ProjectFiles | undefined> {
  const bytes = accessOrThrow(path, () => readWithLimit(path, LIMIT_ARCHIVE_BYTES));
  const { openUnityPackage, openZippedProject } = await (
    await import('../../import/index.ts')
  ).loadArchiveReaders();
  return /\.zip$/i.test(path) ? openZippedProject(bytes) : openUnityPackage(path, bytes);
}

/** Undefined for a zip that is not a Unity project. Rejects with a DiagnosticError. */
export async function importUnityInput(
  path: string,
  { engine, index, scene }: UnityInputOptions,
): Promise<UnityInput | undefined> {
  const realPath = accessOrThrow(path, () => realpathSync(path));
  const isAsset = UNITY_ASSET.test(path) && !isDirectory(path);
  const isArchive = !isAsset && !isDirectory(path);
  const archive = isArchive ? await openArchive(path) : undefined;
  if (isArchive && !archive) return undefined;
  const { FormatError, isIgnoredPath, selectProject, UnityProject } = await (
    await import('../../import/index.ts')
  ).loadUnityImporter();
  if (archive) {
    const result = await new UnityProject(archive).importAsset(
      chooseAsset(path, archive, scene),
      engine,
    );
    return { ...result, base: path, paths: new Map([[basename(path), realPath]]) };
  }

  const directory = isAsset ? dirname(realPath) : realPath;
  const { base, readable } = index.findUnityProject(directory) ?? {
    base: directory,
    readable: directory,
  };
  const paths = new Map<string, string>();
  const read = async (name: string): Promise<Uint8Array> => {
    // Watching every .meta file would cost far more than it gives.
    if (!name.endsWith('.meta')) paths.set(name, join(base, name));
    try {
      return readWithLimit(join(base, name));
    } catch (error) {
      throw new FormatError(describeSystemError(error));
    }
  };
  const listed = { paths: listDirectory(base, readable, isIgnoredPath), read };
  // A repository may keep its project in a subdirectory.
  const files: ProjectFiles = isAsset ? listed : selectProject(listed);
  const assetPath = isAsset
    ? relative(base, realPath).replaceAll(sep, '/')
    : chooseAsset(path, files, scene);
  return {
    ...(await new UnityProject(files).importAsset(assetPath, engine)),
    base: join(base, files.root ?? ''),
    paths,
  };
}
