export interface Quality {
  /** The most device pixels drawn for a CSS pixel. */
  pixelRatio: number;
  samples: number;
  shadowSize: number;
  bloom: boolean;
  /** Draws the solid lens with its cheaper stand-in. */
  isPlain: boolean;
}

/** Cheapest first. `low` and `high` are the second and the last; `auto` may use any. */
export const QUALITY_LEVELS: readonly Quality[] = [
  { pixelRatio: 0.6, samples: 0, shadowSize: 512, bloom: false, isPlain: true },
  { pixelRatio: 0.85, samples: 0, shadowSize: 1024, bloom: false, isPlain: true },
  { pixelRatio: 1, samples: 4, shadowSize: 1024, bloom: true, isPlain: false },
  { pixelRatio: 2, samples: 4, shadowSize: 2048, bloom: true, isPlain: false },
];

export const LOW_QUALITY = 1;
export const HIGH_QUALITY = QUALITY_LEVELS.length - 1;
