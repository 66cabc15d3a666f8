// Light or dark: the system's choice, until the user makes their own.
import { computed } from '@preact/signals';
import { createMediaSignal, createPreference } from '../util/preferences.ts';

const choice = createPreference('theme', ['system', 'light', 'dark'], 'system');
const systemIsDark = createMediaSignal('(prefers-color-scheme: dark)');
const systemTheme = computed(() => (systemIsDark.value ? 'dark' : 'light'));

export const theme = computed(() => (choice.value === 'system' ? systemTheme.value : choice.value));

export function toggleTheme(): void {
  const next = theme.value === 'dark' ? 'light' : 'dark';
  choice.value = next === systemTheme.value ? 'system' : next;
}
