/** One of a digit's seven strokes, by its middle. The digit reaches from -1 to 1 along x, and from -2 up to 2 along y. */
export interface Stroke {
  readonly x: number;
  readonly y: number;
  readonly isUpright: boolean;
}

/** Top, upper right, lower right, bottom, lower left, upper left, middle. */
const STROKE_X = [0, 1, 1, 0, -1, -1, 0];
const STROKE_Y = [2, 1, -1, -2, -1, 1, 0];
const STROKES = STROKE_X.map((x, index): Stroke => ({ x, y: STROKE_Y[index]!, isUpright: x !== 0 }));
/** A bit for each stroke. */
const LIT = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

/** The strokes of each digit from 0 to 9. */
export const DIGITS: readonly (readonly Stroke[])[] = LIT.map((bits) =>
  STROKES.filter((_, stroke) => bits & (1 << stroke)),
);
