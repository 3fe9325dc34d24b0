/** x runs right and y down; `x0 <= x1` and `y0 <= y1`. */
export interface Box {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

/** The area from (0, 0) to (width, height); its outside is blocked. A wall may have no thickness. */
export interface Floor {
  width: number;
  height: number;
  walls: readonly Box[];
}

export interface Point {
  x: number;
  y: number;
}

/** `Math.hypot` is slower, and its last bits differ between engines. */
export function norm(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** Rounds to nine decimals, so that a gap as wide as the ball closes wherever it lies. */
export function grow({ x0, y0, x1, y1 }: Box, margin: number): Box {
  const round = (value: number): number => (margin === 0 ? value : Math.round(value * 1e9) / 1e9);
  return { x0: round(x0 - margin), y0: round(y0 - margin), x1: round(x1 + margin), y1: round(y1 + margin) };
}

/** The blocked cells of a grid as few boxes: the runs of each row, joined to equal runs in the row above. */
export function wallsOfGrid(width: number, height: number, isBlocked: (x: number, y: number) => boolean): Box[] {
  const walls: Box[] = [];
  const lastFrom = Array.from<Box | undefined>({ length: width });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const x0 = x;
      while (x < width && isBlocked(x, y)) x++;
      if (x === x0) continue;
      const above = lastFrom[x0];
      if (above?.x1 === x && above.y1 === y) above.y1++;
      else walls.push((lastFrom[x0] = { x0, y0: y, x1: x, y1: y + 1 }));
    }
  }
  return walls;
}
