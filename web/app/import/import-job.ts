// The state of one import: the project as it is being changed, and the report on each file.
import { type JsonEdit, type JsonObject, parseJson, setJsonValues } from '../document/json-edit.ts';
import type { Project } from '../document/project.ts';
import type { NoticeDetail } from '../widgets/notices.ts';

export class ImportJob {
  project: Project;
  /** By the file's name in the project. A later entry replaces an earlier one. */
  readonly report = new Map<string, NoticeDetail>();

  constructor(project: Project) {
    this.project = project;
  }

  /** Undefined if the JSON is invalid. */
  get preset(): JsonObject | undefined {
    return parseJson(this.project.preset);
  }

  editPreset(edits: readonly JsonEdit[]): void {
    this.project = { ...this.project, preset: setJsonValues(this.project.preset, edits) };
  }

  reportSuccess(file: string, text: string): void {
    this.report.set(file, { text });
  }

  reportError(file: string, text: string): void {
    this.report.set(file, { text, isError: true });
  }
}
