/** For the picture and the canvas. With the shadow map and the largest game's textures, the whole stays under 250 MB. */
const MOST_BYTES = 180e6;
const [DEPTH_BYTES, CANVAS_BYTES] = [4, 4];

/** How the scene's light is stored. */
export interface PictureFormat {
  samples: number;
  /** Three small floats in four bytes, in place of four half floats. */
  isPacked: boolean;
  /** The share of the wanted width and height that is drawn. */
  scale: number;
}

export function bytesPerPixel({ samples, isPacked }: Omit<PictureFormat, 'scale'>): number {
  return ((isPacked ? 4 : 8) + DEPTH_BYTES) * (1 + samples) + CANVAS_BYTES;
}

/** The best that fits. Multisampling gives way first, since the pixels of such a screen are too small to show steps. */
export function pictureFormat(pixels: number, samples: number, mayPack: boolean): PictureFormat {
  const formats = [samples, 0].flatMap((each) =>
    (mayPack ? [false, true] : [false]).map((isPacked) => ({ samples: each, isPacked })),
  );
  const format = formats.find((each) => pixels * bytesPerPixel(each) <= MOST_BYTES) ?? formats.at(-1)!;
  return { ...format, scale: Math.min(1, Math.sqrt(MOST_BYTES / (pixels * bytesPerPixel(format)))) };
}
