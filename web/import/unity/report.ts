// Collects what an import or an export leaves out, and reports it as warnings.
import { createErrorDiagnostic, createMessage } from '../../engine/diagnostics.ts';
import type { Diagnostic, Message } from '../../engine/types.ts';
import { AssetError } from './asset-database.ts';

const MAX_LISTED_OBJECTS = 8;

interface Omission {
  /** Its first conversion is the list of objects. */
  template: string;
  values: string[];
  objectNames: Set<string>;
}

function listNames(names: Set<string>): string {
  const listed = [...names].slice(0, MAX_LISTED_OBJECTS).map((name) => JSON.stringify(name));
  const remainingCount = names.size - listed.length;
  return listed.join(', ') + (remainingCount > 0 ? ` (+${remainingCount})` : '');
}

export class OmissionReport {
  readonly #omissions = new Map<string, Omission>();

  /** `template` starts with a `%s` for the object, and has one more for each of `values`. */
  addOmission(objectName: string, template: string, ...values: string[]): void {
    const key = JSON.stringify([template, values]);
    const omission = this.#omissions.get(key) ?? { template, values, objectNames: new Set() };
    this.#omissions.set(key, omission);
    omission.objectNames.add(objectName);
  }

  hasOmission(objectName: string): boolean {
    return this.#omissions.values().some(({ objectNames }) => objectNames.has(objectName));
  }

  /** Returns the task's result or, if it fails on a missing asset, reports that. */
  async tolerate<T>(objectName: string, task: () => Promise<T>): Promise<T | undefined> {
    try {
      return await task();
    } catch (error) {
      if (!(error instanceof AssetError)) throw error;
      if (error.path === undefined) {
        this.addOmission(objectName, '%s: no asset has the GUID %s', error.detail);
      } else {
        this.addOmission(objectName, '%s: cannot read "%s": %s', error.path, error.detail);
      }
      return undefined;
    }
  }

  listMessages(): Message[] {
    return Array.from(this.#omissions.values(), ({ template, values, objectNames }) =>
      createMessage(template, listNames(objectNames), ...values),
    );
  }

  /** One warning at `file`, with a note for each omission; or none. */
  createWarnings(file: string, code: string, template: string): Diagnostic[] {
    const notes = this.listMessages();
    const summary = createErrorDiagnostic(file, code, template);
    return notes.length > 0 ? [{ ...summary, severity: 'warning', notes }] : [];
  }
}
