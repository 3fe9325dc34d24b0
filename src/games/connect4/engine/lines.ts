import { CELLS, levelOf, LINES, LINES_THROUGH, xOf, zOf } from '../board';

/** A line's pattern has two bits for each of its cells. `MARBLE` is amber's, and `MARBLE + 1` teal's. */
export const AIR = 0;
export const PLAYABLE = 1;
export const MARBLE = 2;
export const PATTERNS = 256;

/** Lines that the board's symmetries exchange are of one kind: three on each level, three sloping, three upright. */
export const KINDS = 18;
export const LEVEL_KINDS = 12;
export const FIRST_UPRIGHT_KIND = 15;

function kindOf(line: readonly number[]): number {
  const [first, second] = line as [number, number];
  const inward = [xOf(first), zOf(first)].filter((place) => place === 1 || place === 2).length;
  const axes = Number(xOf(first) !== xOf(second)) + Number(zOf(first) !== zOf(second));
  if (axes === 0) return FIRST_UPRIGHT_KIND + inward;
  return (levelOf(first) === levelOf(second) ? 3 * levelOf(first) : LEVEL_KINDS) + (axes === 2 ? 2 : inward);
}

export const cellsOf = (pattern: number): number[] => [0, 2, 4, 6].map((shift) => (pattern >> shift) & 3);

/** A line's state is `kind * PATTERNS + pattern`. */
export const EMPTY_STATES = Int16Array.from(LINES, (line) =>
  line.reduce(
    (state, cell, place) => state + (levelOf(cell) === 0 ? PLAYABLE << (2 * place) : 0),
    kindOf(line) * PATTERNS,
  ),
);
export const LINE_CELLS = Int8Array.from(LINES.flat());
/** Each line as a bitboard of two words. */
export const LINE_WORDS = Int32Array.from({ length: 2 * LINES.length }, (_, index) =>
  LINES[index >> 1]!.reduce((bits, cell) => bits | (Number(cell >> 5 === index % 2) << (cell & 31)), 0),
);

/** The lines through a cell are `CROSSINGS` from `FIRST_CROSSING[cell]` on, each as `line * 8 + shift in its pattern`. */
export const CROSSINGS = Int16Array.from(
  LINES_THROUGH.flatMap((lines, cell) => lines.map((line) => line * 8 + 2 * LINES[line]!.indexOf(cell))),
);
export const FIRST_CROSSING = Int16Array.from(
  { length: CELLS + 1 },
  (_, cell) => LINES_THROUGH.slice(0, cell).flat().length,
);

function bySideAndPattern(describe: (cells: number[], own: number, side: number) => number): Int8Array {
  return Int8Array.from({ length: 2 * PATTERNS }, (_, index) => {
    const side = index >> 8;
    const cells = cellsOf(index);
    return describe(cells, cells.filter((cell) => cell === MARBLE + side).length, side);
  });
}

/** The place in a line of the free cell that would complete it, or -1. */
export const MISSING_PLACE = bySideAndPattern((cells, own) =>
  own === 3 ? cells.findIndex((cell) => cell < MARBLE) : -1,
);

/** As bits, the places in a line where a marble would threaten to complete it on the next turn. */
export const FORCING_PLACES = bySideAndPattern((cells, own) => {
  const playable = cells.reduce((bits, cell, place) => bits | (Number(cell === PLAYABLE) << place), 0);
  return own === 2 && playable & (playable - 1) ? playable : 0;
});

/** Whether both sides have a marble in the line, so that neither can complete it. */
export const IS_DEAD = bySideAndPattern((cells, own, side) => Number(own > 0 && cells.includes(MARBLE + 1 - side)));

/** At `line * 16 + places`, the columns of those places as bits. */
export const COLUMNS_OF_PLACES = Uint16Array.from({ length: LINES.length * 16 }, (_, index) =>
  LINES[index >> 4]!.reduce((bits, cell, place) => bits | (((index >> place) & 1) << (cell & 15)), 0),
);

function hasLevelLine(half: number): boolean {
  const alongX = half & (half >>> 1);
  const alongZ = half & (half >>> 4);
  const diagonal = half & (half >>> 5);
  const counter = half & (half >>> 3);
  return (
    ((alongX & (alongX >>> 2) & 0x11111111) |
      (alongZ & (alongZ >>> 8) & 0x000f000f) |
      (diagonal & (diagonal >>> 10) & 0x00010001) |
      (counter & (counter >>> 6) & 0x00080008)) !==
    0
  );
}

/** Whether a set of cells holds a whole line. `low` has the two lower levels, and `high` the two upper. */
export function hasLine(low: number, high: number): boolean {
  if (hasLevelLine(high) || hasLevelLine(low)) return true;
  const second = low >>> 16;
  const top = high >>> 16;
  return (
    ((low & second & high & top) |
      (low & (second >> 1) & (high >> 2) & (top >> 3) & 0x1111) |
      (low & (second << 1) & (high << 2) & (top << 3) & 0x8888) |
      (low & (second >> 4) & (high >> 8) & (top >> 12) & 0x000f) |
      (low & (second << 4) & (high << 8) & (top << 12) & 0xf000) |
      (low & (second >> 5) & (high >> 10) & (top >> 15) & 0x0001) |
      (low & (second << 5) & (high << 10) & (top << 15) & 0x8000) |
      (low & (second >> 3) & (high >> 6) & (top >> 9) & 0x0008) |
      (low & (second << 3) & (high << 6) & (top << 9) & 0x1000)) !==
    0
  );
}
