// Translates a project's graphs. It loads with the first graph.
import { toCoreBytes } from '../../engine/encoding.ts';
import { indexGuids, isGraphFile } from '../../engine/graph-files.ts';
import { translateGraph } from '../../import/shadergraph/translate.ts';
import type { GraphFiles, GraphTranslation } from '../../import/shadergraph/types.ts';
import type { Files } from '../document/project.ts';

export async function translateGraphs(files: Files): Promise<Map<string, GraphTranslation>> {
  const guids = indexGuids(files.keys(), (name) => files.get(name));
  const graphFiles: GraphFiles = {
    read: async (name) => {
      const content = files.get(name);
      return content === undefined ? undefined : toCoreBytes(content, name);
    },
    findGuid: async (guid) => guids.get(guid),
  };
  const entries = await Promise.all(
    [...files]
      .filter(([name]) => isGraphFile(name))
      .map(async ([name, content]) => {
        return [name, await translateGraph(name, content, graphFiles, true)] as const;
      }),
  );
  return new Map(entries);
}
