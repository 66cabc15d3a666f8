// Small settings kept in localStorage. Browsers may forbid it, and then settings last for one visit.
import { type ReadonlySignal, type Signal, signal } from '@preact/signals';

const PREFIX = 'shaderpond.';

export function readSetting(name: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeSetting(name: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, value);
  } catch {
    // The drafts report a failing storage; a lost setting needs no second message.
  }
}

/** One of `choices`, remembered once the user changes it. */
export function createPreference<T extends string>(
  name: string,
  choices: readonly T[],
  fallback: T,
): Signal<T> {
  const stored = readSetting(name);
  let saved = choices.find((choice) => choice === stored) ?? fallback;
  const setting = signal(saved);
  setting.subscribe((value) => {
    if (value !== saved) writeSetting(name, value);
    saved = value;
  });
  return setting;
}

export function createMediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}
