import fc from 'fast-check';
import { Texture } from 'three';
import { describe, expect, test } from 'vitest';
import { games as GAMES } from '../../src/games';
import bomberman from '../../src/games/bomberman/editing';
import type { LevelEditing } from '../../src/sdk/editing/contract';
import maze from '../../src/games/maze/editing';
import snake from '../../src/games/snake/editing';
import { Stage } from '../../src/stage/stage';

const DRAFTINGS: Record<string, LevelEditing> = { bomberman, snake, maze };

function paint(editing: LevelEditing, source: string, id: string, ...spots: [number, number][]): string {
  const brush = [...editing.brushes, editing.eraser].find((each) => each.id === id)!;
  return editing.paint(
    source,
    brush,
    spots.map(([x, y]) => ({ x, y })),
  );
}

const WORDS = 'wall size enemy player bonus teleporter exit powerup theme map 0 0 0 1 1 2 3 4 7 -1 0.5 1e99 x # , "';
const garbage = fc
  .array(fc.array(fc.constantFrom(...WORDS.split(' '), '\0', '\r'), { maxLength: 6 }), { maxLength: 8 })
  .map((lines) => lines.map((words) => words.join(' ')).join('\n'));
const spot = fc.record({ x: fc.nat(9), y: fc.nat(9) });

describe.each(Object.keys(DRAFTINGS))('%s', async (id) => {
  const editing = DRAFTINGS[id]!;
  const { default: game } = await GAMES[id]!();
  const { format, sources } = game.levels!;
  const brush = fc.constantFrom(...editing.brushes, editing.eraser);
  const strokes = fc.array(fc.tuple(brush, fc.array(spot, { minLength: 1, maxLength: 3 })), { maxLength: 8 });

  test('the blank level plays as it is', () => {
    expect(format.parse(editing.blank).ok).toBe(true);
  });

  test('every built-in level is read at the size that the parser gives, and still plays when enlarged', () => {
    for (const source of sources) {
      const { width, height } = editing.read(source);
      expect(format.parse(source)).toMatchObject({ level: { width, height } });
      const size = { width: width + 2, height: height + 1 };
      expect(format.parse(editing.resize(source, size))).toMatchObject({ ok: true, level: size });
      expect(editing.resize(editing.resize(source, size), { width, height })).toBe(source);
    }
  });

  test('each brush makes what it is named for, which the parser takes and the eraser takes away', () => {
    const [from, to] = [
      { x: 2, y: 4 },
      { x: 6, y: 4 },
    ];
    for (const each of editing.brushes) {
      const painted = editing.paint(editing.blank, each, each.stroke === 'span' ? [from, to] : [to]);
      expect(editing.brushAt(editing.read(painted), to)).toBe(each.id === 'room' ? 'wall' : each.id);
      expect(format.parse(painted).ok).toBe(true);
      expect(editing.brushAt(editing.read(editing.paint(painted, editing.eraser, [to])), to)).toBeUndefined();
    }
  });

  test('no stroke or resize loses a comment or a line that it does not know', () => {
    const lines = editing.blank.trimEnd().split('\n');
    const source = `# Mine\n${lines.map((line, index) => `${line}  # note ${index}.`).join('\n')}\nmystery 1\n`;
    const kept = ['# Mine\n', 'mystery 1\n', ...lines.map((_, index) => `# note ${index}.`)];
    fc.assert(
      fc.property(strokes, fc.integer({ min: 3, max: 24 }), (all, side) => {
        const painted = all.reduce((text, [each, spots]) => editing.paint(text, each, spots), source);
        const resized = editing.resize(painted, { width: side, height: side });
        expect(kept.filter((words) => !resized.includes(words))).toEqual([]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('any text can be read, painted on and resized, and its problems located', () => {
    fc.assert(
      fc.property(garbage, strokes, (source, all) => {
        const painted = all.reduce((text, [each, spots]) => editing.paint(text, each, spots), source);
        const parsed = format.parse(painted);
        if (!parsed.ok) for (const problem of parsed.problems) editing.locate(editing.read(painted), problem);
        const { width, height, textOnly } = editing.read(editing.resize(painted, { width: 5, height: 4 }));
        expect(textOnly !== undefined || (width === 5 && height === 4)).toBe(true);
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  test('the picture draws any text with the parts that it began with', () => {
    const stage = new Stage(game.look);
    stage.paintTexture = () => new Texture();
    const picture = editing.createPicture(stage);
    const { parts } = stage.inventory();
    const copies = (source: string): number => {
      picture.show(editing.read(source));
      picture.draw(1);
      return stage.parts.filter(({ name }) => !name.endsWith('shadows')).reduce((sum, { count }) => sum + count, 0);
    };
    for (const source of ['', 'x', ...fc.sample(garbage, { seed: 3, numRuns: 4 })]) copies(source);
    const dab = editing.brushes.find(({ stroke }) => stroke === 'trail')!;
    expect(copies(editing.paint(editing.blank, dab, [{ x: 2, y: 2 }]))).toBe(copies(editing.blank) + 1);
    expect(stage.inventory().parts).toEqual(parts);
  });
});

describe('a grid', () => {
  test('keeps its title, separators and quotes', () => {
    const source = 'Level 1\n"0","0","2" # top\n"0","0","0"\n';
    expect(paint(bomberman, source, 'wall', [1, 1], [1, 0])).toBe('Level 1\n"0","1","2" # top\n"0","1","0"\n');
    expect(bomberman.resize(source, { width: 4, height: 3 })).toBe(
      'Level 1\n"0","0","2","0" # top\n"0","0","0","0"\n"0","0","0","0"\n',
    );
  });

  test('with a short row and a wrong value is still read, and painting mends them', () => {
    const source = '0 0 2\n0 x 1\n1\n';
    expect(bomberman.read(source)).toMatchObject({ width: 3, height: 3, cells: [0, 0, 2, 0, -1, 1, 1, -1, -1] });
    expect(paint(bomberman, source, 'crate', [1, 1], [2, 2])).toBe('0 0 2\n0 2 1\n1 0 2\n');
  });

  test('marks the cell that the parser objects to', async () => {
    const source = '# Sealed\n0 0 1 0\n0 0 1 2\n';
    const parsed = (await GAMES.bomberman!()).default.levels!.format.parse(source);
    expect(!parsed.ok && bomberman.locate(bomberman.read(source), parsed.problems[0]!)).toEqual({ x: 3, y: 1 });
  });
});

describe('in Bomberman', () => {
  const GRID = '0 0 2\n0 1 0\n';

  test('a crate hides a power-up, and a wall takes its place', () => {
    const hidden = paint(bomberman, GRID, 'kick', [2, 0]);
    expect(hidden).toBe(`${GRID}powerup 2 0 kick\n`);
    expect(paint(bomberman, hidden, 'crate', [2, 0])).toBe(hidden);
    expect(paint(bomberman, hidden, 'wall', [2, 0])).toBe('0 0 1\n0 1 0\n');
  });

  test('an enemy clears its cell, and there is one exit', () => {
    expect(paint(bomberman, GRID, 'chaser', [1, 1])).toBe('0 0 2\n0 0 0\nenemy 1 1 chaser\n');
    expect(paint(bomberman, `${GRID}exit 1 0 # out\n`, 'exit', [2, 1])).toBe(`${GRID}exit 2 1 # out\n`);
  });

  test('nothing is painted on the start', () => {
    for (const { id } of bomberman.brushes) expect(paint(bomberman, GRID, id, [0, 0])).toBe(GRID);
  });

  test('new rows go above the tagged lines, and items go with their cells', () => {
    expect(bomberman.resize(`${GRID}exit 2 1\nname 9 9\n`, { width: 2, height: 3 })).toBe('0 0\n0 1\n0 0\nname 9 9\n');
  });
});

test('Snake has one start, which an obstacle does not cover', () => {
  expect(paint(snake, '2 0 0\n0 0 0\n', 'start', [2, 1])).toBe('0 0 0\n0 0 2\n');
  expect(paint(snake, '0 2 0\n', 'hedge', [0, 0], [1, 0], [2, 0])).toBe('1 2 1\n');
});

describe('in the maze', () => {
  const SIZE = 'size 10 10\n';

  test('a wall follows the longer way of the drag, and joins those on its line', () => {
    expect(paint(maze, SIZE, 'wall', [2, 7], [3, 1])).toBe(`${SIZE}wall 2 1 2 7\n`);
    expect(paint(maze, `${SIZE}wall 1 2 3 2\nwall 6 2 8 2\n`, 'wall', [3, 2], [7, 2])).toBe(`${SIZE}wall 1 2 8 2\n`);
  });

  test('a room in a corner needs two walls', () => {
    expect(paint(maze, SIZE, 'room', [0, 0], [3, 4])).toBe(`${SIZE}wall 0 4 3 4\nwall 3 0 3 4\n`);
  });

  test('the eraser cuts a door, and takes a pair of teleporters by either end', () => {
    expect(paint(maze, `${SIZE}wall 1 2 8 2\n`, 'erase', [4.5, 2])).toBe(`${SIZE}wall 1 2 4 2\nwall 5 2 8 2\n`);
    expect(paint(maze, `${SIZE}teleporter 1 1 8 8\n`, 'erase', [8, 8])).toBe(SIZE);
  });

  test('a trail of bonuses is spaced out and steps over walls', () => {
    const source = `${SIZE}wall 2 0 2 5\n`;
    expect(paint(maze, source, 'bonus', [1, 1], [1.5, 1], [2, 1], [2.5, 1])).toBe(`${source}bonus 1 1\nbonus 2.5 1\n`);
  });

  test('shrinking cuts walls, drops what is outside and keeps the player', () => {
    const source = `${SIZE}player 9 1\nwall 1 2 8 2\nwall 7 0 7 3\nbonus 8 8\n`;
    expect(maze.resize(source, { width: 6, height: 10 })).toBe('size 6 10\nplayer 5.5 1\nwall 1 2 6 2\n');
  });

  test('a .map is drawn but not painted on', () => {
    const source = 'type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n';
    expect(maze.read(source)).toMatchObject({ width: 3, height: 2, walls: [{ x0: 1, y0: 0, x1: 2, y1: 1 }] });
    expect(paint(maze, source, 'bonus', [1, 1])).toBe(source);
  });
});
