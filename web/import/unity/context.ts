// What the parts of one import share.
import type { ShaderDescription } from '../../engine/types.ts';
import type { AssetDatabase } from './asset-database.ts';
import type { ProjectSettings } from './project-settings.ts';
import type { OmissionReport } from './report.ts';

export interface ImportContext {
  database: AssetDatabase;
  report: OmissionReport;
  settings: ProjectSettings;
  /** Takes a path or `builtin:NAME`. Undefined if there is no such shader. */
  describeShader(shader: string): Promise<ShaderDescription | undefined>;
  /** Lets an export overwrite the .mat file at `path`, if its material is imported in full. */
  addMaterialSource(path: string): void;
  /** Adds a file that the importer made, and returns its name in the preset. */
  addMeshFile(name: string, bytes: Uint8Array): string;
}
