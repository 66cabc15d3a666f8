// Translates a message from its printf template and its arguments.

/** By template. In a translation, `{0}` stands for the first conversion, and so on. */
export type Catalogue = Readonly<Record<string, string>>;

/** The core puts this before a message about a JSON value. Its argument is the value's path. */
const PATH_PREFIX = '%s: ';

/** Undefined if `catalogue` lacks the template. */
export function translateTemplate(
  catalogue: Catalogue,
  template: string,
  values: readonly string[],
): string | undefined {
  if (Object.hasOwn(catalogue, template)) {
    return catalogue[template].replace(/\{(\d+)\}/g, (_, index) => values[index] ?? '');
  }
  if (!template.startsWith(PATH_PREFIX)) return undefined;
  const text = translateTemplate(catalogue, template.slice(PATH_PREFIX.length), values.slice(1));
  return text && `${values[0]}：${text}`;
}
