import { ImageLoader } from 'three';

/** 24 MB of the page's memory, and none of the GPU's. */
const MOST_PIXELS = 6_000_000;

/** Pictures that cost more to paint or decode than to keep. The one unused for longest comes first. */
const kept = new Map<string, HTMLCanvasElement>();

export function paintCanvas(
  width: number,
  height: number,
  draw: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Painted by the processor, the pixels are the same every time.
  draw(canvas.getContext('2d', { willReadFrequently: true })!);
  return canvas;
}

/** The canvas that was made for this key, while there is room to keep it. */
export function keptCanvas(key: string, make: () => HTMLCanvasElement): HTMLCanvasElement {
  const canvas = kept.get(key) ?? make();
  kept.delete(key);
  kept.set(key, canvas);
  let pixels = 0;
  for (const [name, { width, height }] of [...kept].reverse())
    if ((pixels += width * height) > MOST_PIXELS) kept.delete(name);
  return canvas;
}

/** Null if the file cannot be fetched or decoded. An image element would be decoded again for each upload. */
export async function loadCanvas(url: string): Promise<HTMLCanvasElement | null> {
  const known = kept.get(url);
  if (known) return keptCanvas(url, () => known);
  const image = await new ImageLoader().loadAsync(url).catch(() => null);
  return (
    image && keptCanvas(url, () => paintCanvas(image.width, image.height, (context) => context.drawImage(image, 0, 0)))
  );
}
