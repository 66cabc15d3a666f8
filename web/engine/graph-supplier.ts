// Handles the core's requests for a Shader Graph's code, and restates its diagnostics by node.
import type { GraphFiles, GraphTranslation, NodeLine } from '../import/shadergraph/types.ts';
import { createMessage } from './diagnostics.ts';
import { toCoreBytes } from './encoding.ts';
import { GENERATED_SUFFIX, indexGuids, META_SUFFIX } from './graph-files.ts';
import type { Diagnostic, FileContent, Project } from './types.ts';

/** A graph's name, and whether its code or the properties of its starter preset are requested. */
const GRAPH_REQUEST = /^(.*\.shadergraph) \((generated|defaults)\)$/is;

/** The core's own store, which also holds the files that a preset inlines. */
export interface StoredFiles {
  listNames(): string[];
  read(name: string): Uint8Array | undefined;
}

interface TranslatedGraph {
  translation: GraphTranslation;
  /** The project's content for each file that was read. Undefined where it has none. */
  sources: Map<string, FileContent | undefined>;
}

export class GraphSupplier {
  readonly #stored: StoredFiles;
  /** By the graph's name. */
  readonly #graphs = new Map<string, TranslatedGraph>();

  constructor(stored: StoredFiles) {
    this.#stored = stored;
  }

  /** Evicts each translation whose files may have changed. */
  synchronize({ files, find }: Project): void {
    for (const [graph, { sources }] of this.#graphs) {
      const isCurrent = sources
        .entries()
        .every(([name, content]) => content !== undefined && files.get(name) === content);
      if (find || !isCurrent) this.#graphs.delete(graph);
    }
  }

  /** Whether `name` is a request whose response is still valid. */
  isCurrent(name: string): boolean {
    return this.#graphs.has(GRAPH_REQUEST.exec(name)?.[1] ?? '');
  }

  isRequest(name: string): boolean {
    return GRAPH_REQUEST.test(name);
  }

  #createFiles(project: Project, sources: TranslatedGraph['sources']): GraphFiles {
    let storedGuids: Map<string | undefined, string> | undefined;
    const read = async (name: string): Promise<Uint8Array | undefined> => {
      sources.set(name, project.files.get(name));
      const content = this.#stored.read(name) ?? (await project.find?.(name));
      return content === undefined ? undefined : toCoreBytes(content, name);
    };
    const findGuid = async (guid: string): Promise<string | undefined> => {
      storedGuids ??= indexGuids(this.#stored.listNames(), (name) => this.#stored.read(name));
      const name = storedGuids.get(guid) ?? (await project.findGuid?.(guid));
      // Reading the .meta file makes it part of a link or a copy of the project.
      if (name !== undefined) await read(name + META_SUFFIX);
      else sources.set(guid, undefined);
      return name;
    };
    return { read, findGuid };
  }

  /** Returns the content of a request, or undefined if the graph has errors. */
  async fetch(project: Project, request: string): Promise<string | undefined> {
    const [, graph, part] = GRAPH_REQUEST.exec(request) ?? [];
    const sources = this.#graphs.get(graph)?.sources ?? new Map();
    const files = this.#createFiles(project, sources);
    const { loadGraphDefaults, loadGraphTranslator } = await import('../import/index.ts');
    let translation = this.#graphs.get(graph)?.translation;
    if (!translation) {
      const content = await files.read(graph);
      if (!content) return undefined;
      const { translateGraph } = await loadGraphTranslator();
      translation = await translateGraph(graph, content, files);
      this.#graphs.set(graph, { translation, sources });
    }
    if (part === 'generated') return translation.code;
    if (Object.keys(translation.textures).length === 0) return JSON.stringify(translation.globals);
    const { readDefaultProperties } = await loadGraphDefaults();
    return JSON.stringify(await readDefaultProperties(translation, files));
  }

  /** The nodes of the lines of `file`. Empty unless it is the code of a graph. */
  getNodeLines(file: string): NodeLine[] {
    if (!file.endsWith(GENERATED_SUFFIX)) return [];
    return this.#graphs.get(file.slice(0, -GENERATED_SUFFIX.length))?.translation.lines ?? [];
  }

  #addNodeNote(diagnostic: Diagnostic): Diagnostic {
    const { file, line, notes = [] } = diagnostic;
    const node = this.getNodeLines(file).find((each) => each.line === line);
    if (!node) return diagnostic;
    const note = createMessage('in the node "%s" of "%s"', node.title, node.file);
    return { ...diagnostic, notes: [note, ...notes] };
  }

  /**
   * Replaces the core's report of an untranslated graph with the causes, and names the node of each
   * diagnostic in generated code. With `includesWarnings`, adds those of the translations too.
   */
  explain(diagnostics: Diagnostic[], includesWarnings: boolean): Diagnostic[] {
    const explained = diagnostics.flatMap((diagnostic) =>
      diagnostic.code === 'untranslated-graph'
        ? (this.#graphs.get(diagnostic.file)?.translation.diagnostics ?? diagnostic)
        : this.#addNodeNote(diagnostic),
    );
    const warnings = this.#graphs
      .values()
      .flatMap(({ translation }) => (translation.code ? translation.diagnostics : []));
    return includesWarnings ? [...explained, ...warnings] : explained;
  }
}
