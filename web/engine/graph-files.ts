// The names of Shader Graph files, and the lookup of assets by the GUID in their .meta file.
import { decodeText } from './encoding.ts';
import type { FileContent } from './types.ts';

/** The core compiles a graph's code under the graph's name with this suffix. */
export const GENERATED_SUFFIX = ' (generated)';
export const META_SUFFIX = '.meta';

export const isGraphFile = (name: string): boolean => /\.shadergraph$/i.test(name);
export const isSubgraphFile = (name: string): boolean => /\.shadersubgraph$/i.test(name);

/** Whether only the translation of a graph reads the file. */
export const isGraphSupportFile = (name: string): boolean =>
  isSubgraphFile(name) || name.endsWith(META_SUFFIX);

/** The name of a .shader file beside the graph, for which `exists` returns false. */
export function getShaderNameForGraph(graph: string, exists: (name: string) => boolean): string {
  const stem = graph.slice(0, graph.lastIndexOf('.'));
  let name = `${stem}.shader`;
  for (let suffix = 2; exists(name); suffix++) name = `${stem} ${suffix}.shader`;
  return name;
}

/** The .meta files of the assets that a graph can refer to: subgraphs, includes and images. */
export function isGraphAssetMeta(name: string): boolean {
  return /\.(shadersubgraph|hlsl|cginc|png|jpe?g|tga|tiff?|psd|bmp|gif|exr|hdr)\.meta$/i.test(name);
}

export function findGuid(metaText: string): string | undefined {
  return /^guid: *([0-9a-f]{32})/im.exec(metaText)?.[1].toLowerCase();
}

/** Maps GUIDs to the names of their assets. `read` takes an item of `names`. */
export function indexGuids(
  names: Iterable<string>,
  read: (name: string) => FileContent | undefined,
): Map<string | undefined, string> {
  return new Map(
    Iterator.from(names)
      .filter(isGraphAssetMeta)
      .map((name) => [findGuid(decodeText(read(name) ?? '')), name.slice(0, -META_SUFFIX.length)]),
  );
}
