// Renders the values of a graph's nodes, as one image with a square for each.
import { GENERATED_SUFFIX } from '../../../engine/graph-files.ts';
import type { GraphView } from '../../../import/shadergraph/types.ts';
import { getValueAt, isObject } from '../../document/json-edit.ts';
import { getLanguageClient, getMaterialShader } from '../../language/checker.ts';
import { workspace } from '../../state/app.ts';
import { activeMaterial, lastValidPreset } from '../../state/selection.ts';
import { toPng } from '../../util/images.ts';

type Preview = NonNullable<GraphView['preview']>;

/** Both are even, so that no block of 2x2 pixels, within which derivatives are taken, spans two cells. */
const [LARGE_CELL_PX, SMALL_CELL_PX] = [96, 48];
const MAX_LARGE_COLUMNS = 8;
/** Not 0, at which many animations show nothing. */
const PREVIEW_TIME = 1;

/** Beside the graph, so that its includes resolve. */
const getShaderName = (graph: string): string => `${graph}${GENERATED_SUFFIX} preview.shader`;

/** A preset with the values of the selected material, or of the first that uses `graph`. */
export function createPreviewPreset(graph: string, preview: Preview): string {
  const preset = lastValidPreset.value;
  const materials = getValueAt(preset, ['materials']);
  const candidates = [
    getValueAt(materials, [activeMaterial.value ?? '']),
    ...(isObject(materials) ? Object.values(materials) : []),
  ];
  const material = candidates.find((each) => getMaterialShader(each) === graph);
  const ownProperties = getValueAt(material, ['properties']);
  const textures = Object.entries(preview.textures)
    .filter(([, { file }]) => workspace.files.value.has(file))
    .map(([name, { file }]) => [name, { texture: file }]);
  const properties = {
    ...preview.globals,
    ...Object.fromEntries(textures),
    ...(isObject(ownProperties) ? ownProperties : {}),
  };
  const keywords = getValueAt(material, ['keywords']);
  return JSON.stringify({
    colorSpace: getValueAt(preset, ['colorSpace']),
    materials: { preview: { shader: getShaderName(graph), properties, keywords } },
    objects: [{ mesh: 'quad', material: 'preview' }],
    camera: { position: [0, 0, -5], target: [0, 0, 0], orthographicSize: 0.5 },
  });
}

/** Undefined if the preview shader does not compile. */
export async function renderPreviews(
  graph: string,
  { code, columnCount }: Preview,
  preset: string,
): Promise<Blob | undefined> {
  const files = new Map(workspace.files.peek()).set(getShaderName(graph), code);
  const engine = getLanguageClient({ preset, files });
  const size = columnCount * (columnCount > MAX_LARGE_COLUMNS ? SMALL_CELL_PX : LARGE_CELL_PX);
  if (!(await engine.request('load')).ok) return undefined;
  return toPng(await engine.request('render', { width: size, height: size, time: PREVIEW_TIME }));
}
