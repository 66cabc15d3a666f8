// Single values of a preset, as signals. A control that reads one is redrawn when that one changes,
// and not with each move of every slider.
import { computed, type ReadonlySignal } from '@preact/signals';
import { getValueAt, type JSONPath, type JsonObject } from './json-edit.ts';

/** As `computed`, but a result that is equal in content is no change. */
export function computedByContent<T>(compute: () => T, unwatched?: () => void): ReadonlySignal<T> {
  let last: { value: T; json: string } | undefined;
  const update = (): T => {
    const value = compute();
    const json = JSON.stringify(value);
    if (!last || json !== last.json) last = { value, json };
    return last.value;
  };
  return computed(update, { unwatched });
}

export function createValueReader(preset: ReadonlySignal<JsonObject>): (path: JSONPath) => unknown {
  const signalsByPath = new Map<string, ReadonlySignal<unknown>>();
  return (path) => {
    const key = JSON.stringify(path);
    const value =
      signalsByPath.get(key) ??
      computedByContent(
        () => getValueAt(preset.value, path),
        () => signalsByPath.delete(key),
      );
    signalsByPath.set(key, value);
    return value.value;
  };
}
