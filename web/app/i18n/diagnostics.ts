// The text of the core's messages in the current language. The catalogue is keyed by their printf
// templates, and loads when the first one is needed in Chinese.
import { signal } from '@preact/signals';
import type { Message } from '../../engine/types.ts';
import { type Catalogue, translateTemplate } from './catalogue.ts';
import { language } from './i18n.ts';

const catalogue = signal<Catalogue | undefined>(undefined);
let loading: Promise<void> | undefined;

/** Resolves once formatMessage() can translate. Text that is formatted only once must await it. */
export async function loadCatalogue(): Promise<void> {
  if (language.peek() !== 'zh') return;
  // If this fails, messages stay in English.
  loading ??= import('./zh/index.ts').then(
    ({ CATALOGUE }) => {
      catalogue.value = CATALOGUE;
    },
    () => {},
  );
  await loading;
}

/** Reads signals, so a component that calls it updates once the translation is available. */
export function formatMessage({ message, template = message, arguments: values }: Message): string {
  if (language.value !== 'zh') return message;
  void loadCatalogue();
  const translations = catalogue.value;
  return (translations && translateTemplate(translations, template, values ?? [])) ?? message;
}
