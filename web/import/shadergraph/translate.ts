// Runs the translator of core/shadergraph, and supplies the files that it requests.
import load, { type ShaderGraphModule } from '#shadergraph';
import { toCoreBytes } from '../../engine/encoding.ts';
import type { GraphFiles, GraphTranslation } from './types.ts';

const GUID_PREFIX = 'guid:';

let loading: Promise<ShaderGraphModule> | undefined;

/** Copies `bytes` and a terminating zero into the module for the duration of `use`. */
function withBytes<T>(
  module: ShaderGraphModule,
  bytes: Uint8Array,
  use: (address: number) => T,
): T {
  const address = module._malloc(bytes.length + 1);
  module.HEAPU8.set(bytes, address);
  module.HEAPU8[address + bytes.length] = 0;
  const result = use(address);
  module._free(address);
  return result;
}

function putFile(
  module: ShaderGraphModule,
  store: number,
  name: string,
  content: Uint8Array | string,
): void {
  const bytes = toCoreBytes(content, name);
  withBytes(module, toCoreBytes(name), (nameAddress) =>
    withBytes(module, bytes, (address) =>
      module._put_file(store, nameAddress, address, bytes.length),
    ),
  );
}

function runTranslator(
  module: ShaderGraphModule,
  store: number,
  name: string,
  includesView: boolean,
): GraphTranslation & { requested: string[] } {
  const address = withBytes(module, toCoreBytes(name), (nameAddress) =>
    module._translate_graph(store, nameAddress, includesView),
  );
  const text = module.UTF8ToString(address);
  module._free(address);
  return JSON.parse(text);
}

function fetchFile(files: GraphFiles, name: string): Promise<Uint8Array | string | undefined> {
  return name.startsWith(GUID_PREFIX)
    ? files.findGuid(name.slice(GUID_PREFIX.length))
    : files.read(name);
}

/** Translates the graph file `name`. With `includesView`, also describes its nodes for drawing. */
export async function translateGraph(
  name: string,
  content: Uint8Array | string,
  files: GraphFiles,
  includesView = false,
): Promise<GraphTranslation> {
  loading ??= load({ printErr: () => {} });
  const module = await loading;
  const store = module._create_files();
  const fetched = new Set<string>();
  try {
    putFile(module, store, name, content);
    for (;;) {
      const { requested, ...translation } = runTranslator(module, store, name, includesView);
      const names = requested.filter((each) => !fetched.has(each));
      const contents = await Promise.all(names.map((each) => fetchFile(files, each)));
      for (const [index, each] of names.entries()) {
        fetched.add(each);
        if (contents[index] !== undefined) putFile(module, store, each, contents[index]);
      }
      if (contents.every((each) => each === undefined)) return translation;
    }
  } finally {
    module._destroy_files(store);
  }
}
