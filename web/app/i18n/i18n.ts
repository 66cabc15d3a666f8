// The interface's two languages. Each module keeps its own table of messages beside the code that
// shows them, and a message is a pair, so neither language can fall behind the other.
import { createPreference } from '../util/preferences.ts';

export type Language = 'en' | 'zh';
export type Message = readonly [english: string, chinese: string];
type Values = Readonly<Record<string, string | number>>;

export const language = createPreference<Language>(
  'language',
  ['en', 'zh'],
  navigator.language.startsWith('zh') ? 'zh' : 'en',
);

/** The message in the current language, with each `{name}` filled in. */
export function translate([english, chinese]: Message, values: Values = {}): string {
  const text = language.value === 'zh' ? chinese : english;
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    String(values[name] ?? placeholder),
  );
}

/** Returns a lookup function. A component that calls it is re-rendered when the language changes. */
export function messages<Key extends string>(
  table: Record<Key, Message>,
): (key: Key, values?: Values) => string {
  return (key, values) => translate(table[key], values);
}
