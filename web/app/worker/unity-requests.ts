// A worker's requests about Unity projects. The worker keeps the one that was opened last.

import { createInputError, DiagnosticError } from '../../engine/diagnostics.ts';
import type { Engine } from '../../engine/engine.ts';
import { LIMIT_ARCHIVE_BYTES, LIMIT_FILE_BYTES } from '../../engine/limits.ts';
import type { Project } from '../../engine/types.ts';
import { loadArchiveReaders, loadUnityExporter, loadUnityImporter } from '../../import/index.ts';
import type { ExportResult } from '../../import/unity/export/exporter.ts';
import type { ImportResult, UnityProject } from '../../import/unity/importer.ts';
import type { ProjectFiles } from '../../import/unity/project-files.ts';

/** An archive, or the files of a directory by their paths. */
export type UnitySource = File | ReadonlyMap<string, File>;

let project: UnityProject;

async function openArchive(archive: File): Promise<ProjectFiles | undefined> {
  const { name, size } = archive;
  if (size > LIMIT_ARCHIVE_BYTES) {
    throw createInputError(
      name,
      'limit',
      'a package may hold at most %s MB',
      LIMIT_ARCHIVE_BYTES >> 20,
    );
  }
  const { openUnityPackage, openZippedProject } = await loadArchiveReaders();
  const bytes = new Uint8Array(await archive.arrayBuffer());
  return /\.zip$/i.test(name) ? openZippedProject(bytes) : openUnityPackage(name, bytes);
}

async function openDirectory(files: ReadonlyMap<string, File>): Promise<ProjectFiles> {
  const { FormatError, selectProject } = await loadUnityImporter();
  const read = async (path: string): Promise<Uint8Array> => {
    const file = files.get(path) as File;
    if (file.size <= LIMIT_FILE_BYTES) return new Uint8Array(await file.arrayBuffer());
    throw new FormatError(`its size exceeds the limit of ${LIMIT_FILE_BYTES >> 20} MB`);
  };
  return selectProject({ paths: [...files.keys()], read });
}

/** Returns the paths of its scenes, prefabs and materials. A zip that holds a preset has none. */
export async function openUnityProject(source: UnitySource): Promise<string[]> {
  const files = source instanceof File ? await openArchive(source) : await openDirectory(source);
  if (!files) return [];
  project = new (await loadUnityImporter()).UnityProject(files);
  return project.listAssets();
}

export const listMaterialShaders = (): Promise<Map<string, string>> =>
  project.listMaterialShaders();

export const importUnityAsset = (engine: Engine, path: string): Promise<ImportResult> =>
  project.importAsset(path, engine);

export async function exportUnityPackage(
  engine: Engine,
  { entry, files }: Project,
): Promise<ExportResult> {
  const { ok, diagnostics } = await engine.load({ entry, files });
  if (!ok) throw new DiagnosticError(diagnostics);
  const source = { file: entry, preset: String(files.get(entry)), files };
  return (await loadUnityExporter()).exportUnityPackage(engine, source);
}
