/** Returns `name`, or the first of "name-2", "name-3", … that is free. An extension stays last. */
export function findUniqueName(name: string, isTaken: (name: string) => boolean): string {
  const [, stem, extension] = /^(.+?)(?:-\d+)?(\.\w+)?$/s.exec(name) ?? ['', name];
  let candidate = name;
  for (let index = 2; isTaken(candidate); index++) candidate = `${stem}-${index}${extension ?? ''}`;
  return candidate;
}
