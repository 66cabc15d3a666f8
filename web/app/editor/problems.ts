// Every current error and warning: the checker's, and those that only drawing reports.
import { computed } from '@preact/signals';
import type { Diagnostic } from '../../engine/types.ts';
import { nonFiniteFinding } from '../debugger/non-finite.ts';
import { diagnostics, removeDuplicates } from '../language/checker.ts';
import { type VariantDiagnostic, variantReport } from '../language/variant-checker.ts';
import { renderLoop } from '../state/app.ts';

/** A failure to load is left to the checker, which finds the same and more, once it has a result. */
function getFrameDiagnostics(): readonly Diagnostic[] {
  const failure = renderLoop.failure.value;
  if (!failure) return renderLoop.warnings.value;
  const hasCheckerError = diagnostics.value.some(({ severity }) => severity === 'error');
  return failure.during === 'draw' || !hasCheckerError ? failure.errors : [];
}

function getNonFiniteDiagnostics(): Diagnostic[] {
  const origin = nonFiniteFinding.value?.origin;
  return origin ? [{ ...origin, severity: 'warning', code: 'non-finite' }] : [];
}

/** Errors first. What Unity rejects is an error here, although loading only warns of it. */
export const problems = computed((): VariantDiagnostic[] => {
  const report = variantReport.value;
  const all = removeDuplicates([
    // These come first, because only they name their shader and keywords.
    ...(report.status === 'done' ? report.diagnostics : []),
    ...diagnostics.value,
    ...getFrameDiagnostics(),
    ...getNonFiniteDiagnostics(),
  ]);
  return all
    .map((it) => (it.rejectedByUnity ? { ...it, severity: 'error' as const } : it))
    .sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
});
