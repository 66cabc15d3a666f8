// Shows pixels from the core in an <img>, so that the viewport is the page's only canvas.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Picture } from '../../engine/types.ts';
import { toPng } from '../util/images.ts';

/** An object URL for the result of `load`, revoked on unmount and when `inputs` change. */
export function useImageUrl(
  load: (signal: AbortSignal) => Promise<Blob | undefined>,
  inputs: unknown[],
): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const setImage = (image?: Blob): void => {
      if (signal.aborted) return;
      const objectUrl = image && URL.createObjectURL(image);
      if (objectUrl) signal.addEventListener('abort', () => URL.revokeObjectURL(objectUrl));
      setUrl(objectUrl);
    };
    load(signal).then(setImage, () => setImage());
    return () => controller.abort();
  }, inputs);
  return url;
}

export function Pixels({ image, name }: { image: Picture; name: string }): VNode {
  return <img class={name} alt="" src={useImageUrl(() => toPng(image), [image])} />;
}
