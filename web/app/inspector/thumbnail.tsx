// A texture's thumbnail. The core draws it, so that every format it reads has one.
import type { VNode } from 'preact';
import { getLanguageClient, imageQueue } from '../language/checker.ts';
import { workspace } from '../state/app.ts';
import { toPng } from '../util/images.ts';
import { useImageUrl } from '../widgets/pixel-image.tsx';
import shader from './thumbnail.shader?raw';

const SIZE_PX = 96;
const SHADER_FILE = 'shaderpond-thumbnail.shader';

const builtinThumbnails = new Map<string, Blob>();

function createThumbnailPreset(texture: unknown, isCube: boolean): string {
  const properties = isCube ? { _Cube: { texture }, _IsCube: 1 } : { _MainTex: { texture } };
  return JSON.stringify({
    materials: { swatch: { shader: SHADER_FILE, properties } },
    objects: [{ mesh: 'quad', material: 'swatch' }],
    camera: { position: [0, 0, -1], target: [0, 0, 0], orthographicSize: 0.5 },
  });
}

async function renderThumbnail(texture: unknown, isCube: boolean): Promise<Blob | undefined> {
  const preset = createThumbnailPreset(texture, isCube);
  if (builtinThumbnails.has(preset)) return builtinThumbnails.get(preset);
  const files = new Map(workspace.files.peek()).set(SHADER_FILE, shader);
  const engine = getLanguageClient({ preset, files });
  if (!(await engine.request('load')).ok) return undefined;
  const image = await toPng(await engine.request('render', { width: SIZE_PX, height: SIZE_PX }));
  if (String(texture).startsWith('builtin:')) builtinThumbnails.set(preset, image);
  return image;
}

export function Thumbnail({ texture, isCube }: { texture: unknown; isCube: boolean }): VNode {
  const content = workspace.files.value.get(String(texture));
  const url = useImageUrl(
    (signal) =>
      imageQueue.add(() => (signal.aborted ? undefined : renderThumbnail(texture, isCube))),
    [JSON.stringify(texture), isCube, content],
  );
  return url ? <img class="thumbnail" src={url} alt="" /> : <span class="thumbnail" />;
}
