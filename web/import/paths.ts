// Paths inside a project, which use forward slashes on every platform.

/** In lower case, without the dot. */
export function getExtension(path: string): string {
  return /\.([^./]*)$/.exec(path)?.[1].toLowerCase() ?? '';
}

export function getFileName(path: string): string {
  return path.slice(path.search(/[^/\\]*$/));
}

/** The file name without its extension. */
export function getStem(path: string): string {
  return getFileName(path).replace(/\.[^.]*$/, '');
}

/** With its final slash; empty at the top level. */
export function getDirectory(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** The path of `reference` as written in the file `from`. */
export function resolveSibling(from: string, reference: string): string {
  const parts = from.split('/').slice(0, -1);
  for (const part of reference.split(/[/\\]/)) {
    if (part === '..' && parts.length && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Makes a user's name safe as one file name on every platform. */
export function toFileName(name: string): string {
  return name.replace(/[\p{Cc}\\/:*?"<>|]|^\.|[. ~]$/gu, '_').slice(0, 80) || '_';
}
