/** None of these changes a shader, so a change of level never compiles one. */
export interface Quality {
  /** The most device pixels drawn for a CSS pixel. */
  pixelRatio: number;
  samples: number;
  shadowSize: number;
  bloom: boolean;
}

/** Cheapest first. `low` and `high` are the second and the last; `auto` may use any. */
export const QUALITY_LEVELS: readonly Quality[] = [
  { pixelRatio: 0.7, samples: 0, shadowSize: 512, bloom: false },
  { pixelRatio: 1, samples: 0, shadowSize: 1024, bloom: false },
  { pixelRatio: 1, samples: 4, shadowSize: 1024, bloom: true },
  { pixelRatio: 2, samples: 4, shadowSize: 2048, bloom: true },
];

export const LOW_QUALITY = 1;
export const HIGH_QUALITY = QUALITY_LEVELS.length - 1;
