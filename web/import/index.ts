// The importers' entry point. Import it dynamically: each reader is in turn loaded on demand.
export { convertFile } from './convert.ts';

export const loadUnityImporter = (): Promise<typeof import('./unity/importer.ts')> =>
  import('./unity/importer.ts');
export const loadArchiveReaders = (): Promise<typeof import('./unity/archives.ts')> =>
  import('./unity/archives.ts');
export const loadUnityExporter = (): Promise<typeof import('./unity/export/exporter.ts')> =>
  import('./unity/export/exporter.ts');
export const loadGraphTranslator = (): Promise<typeof import('./shadergraph/translate.ts')> =>
  import('./shadergraph/translate.ts');
export const loadGraphDefaults = (): Promise<typeof import('./shadergraph/defaults.ts')> =>
  import('./shadergraph/defaults.ts');
