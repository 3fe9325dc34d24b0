/** Of 255. Two ways of writing one formula round differently. */
const TOLERANCE = 3;
const DIFFERENCE_GAIN = 4;

type Pixels = Uint8ClampedArray<ArrayBuffer>;

function gapAt(a: Pixels, b: Pixels, at: number): number {
  const gap = Math.max(Math.abs(a[at]! - b[at]!), Math.abs(a[at + 1]! - b[at + 1]!), Math.abs(a[at + 2]! - b[at + 2]!));
  return Math.max(0, gap - TOLERANCE);
}

function distance(a: Pixels, b: Pixels): number {
  let sum = 0;
  for (let at = 0; at < a.length; at += 4) sum += gapAt(a, b, at);
  return sum;
}

/**
 * From 0 to 100: how much of the way from the starter's picture to the target has been gone. A share of equal pixels
 * would give nearly full marks for a missing highlight. Null where the starter draws the target already.
 */
export function score(answer: Pixels, target: Pixels, starter: Pixels): number | null {
  const whole = distance(starter, target);
  // Rounded, since a pixel on the edge of a band may fall either way.
  return whole === 0 ? null : Math.max(0, Math.round(100 * (1 - distance(answer, target) / whole)));
}

/** Black where the two agree, and through red to white where they do not. */
export function difference(a: Pixels, b: Pixels): Pixels {
  const shown = new Uint8ClampedArray(a.length);
  for (let at = 0; at < a.length; at += 4) {
    const heat = DIFFERENCE_GAIN * gapAt(a, b, at);
    shown.set([heat && 60 + heat, heat - 100, heat - 300, 255], at);
  }
  return shown;
}
