// Checks the variants that the default keywords do not reach. That can take seconds, so it has a worker
// of its own, which an edit terminates.
import { signal } from '@preact/signals';
import type { Diagnostic, VariantCounts } from '../../engine/types.ts';
import type { Files, Project } from '../document/project.ts';
import { EngineClient } from '../worker/engine-client.ts';

/** Further edits usually follow the last one within this time. */
const START_DELAY_MS = 600;

export interface VariantDiagnostic extends Diagnostic {
  /** The shader that was checked. `file` may be one of its includes. */
  readonly shader?: string;
}

export type VariantReport =
  | { readonly status: 'none' | 'checking' }
  | {
      readonly status: 'done';
      readonly counts: VariantCounts;
      readonly diagnostics: readonly VariantDiagnostic[];
    };

export const variantReport = signal<VariantReport>({ status: 'none' });

let client: EngineClient | undefined;
let isClientBusy = false;
let timer: ReturnType<typeof setTimeout> | undefined;
/** The files that `variantReport` describes. */
let checkedFiles: Files | undefined;

export function cancelVariantCheck(): void {
  clearTimeout(timer);
  if (isClientBusy) client?.terminate();
  isClientBusy = false;
  checkedFiles = undefined;
  if (variantReport.peek().status === 'done') variantReport.value = { status: 'checking' };
}

async function checkVariants(project: Project, shaders: readonly string[]): Promise<VariantReport> {
  if (!client || client.isTerminated) client = new EngineClient();
  const ownClient = client.setProject(project);
  const counts = { checked: 0, total: 0 };
  const diagnostics: VariantDiagnostic[] = [];
  for (const shader of shaders) {
    const outcome = await ownClient.request('check', shader, { variants: 'cover' });
    counts.checked += outcome.variants.checked;
    counts.total += outcome.variants.total;
    diagnostics.push(...outcome.diagnostics.map((diagnostic) => ({ ...diagnostic, shader })));
  }
  return { status: 'done', counts, diagnostics };
}

/** Does nothing if these files are already checked, or being checked. */
export function scheduleVariantCheck(project: Project, shaders: readonly string[]): void {
  if (project.files === checkedFiles) return;
  cancelVariantCheck();
  checkedFiles = project.files;
  variantReport.value = { status: shaders.length > 0 ? 'checking' : 'none' };
  if (shaders.length === 0) return;
  timer = setTimeout(async () => {
    isClientBusy = true;
    // The default check has already reported a worker that cannot start.
    const report = await checkVariants(project, shaders).catch(() => ({ status: 'none' }) as const);
    if (project.files !== checkedFiles) return;
    isClientBusy = false;
    variantReport.value = report;
  }, START_DELAY_MS);
}
