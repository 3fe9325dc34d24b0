import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeProblem } from '../../src/core/level';
import { createBot } from '../../src/games/maze/bot';
import { distance } from '../../src/games/maze/geometry';
import { levelFormat, parseFloor } from '../../src/games/maze/level';
import { pieceFaults } from '../../src/games/maze/level-check';
import { LIMITS } from '../../src/games/maze/limits';
import { builtInLevels, builtInSources, mapOf, parsed, Run } from './play';

const BASE = 'size 10 8\nplayer 1 1\nbonus 2 2\n';
const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');

function problems(source: string): string {
  const result = levelFormat.parse(source);
  return result.ok ? '' : result.problems.map((problem) => describeProblem(problem, 'en')).join('\n');
}

describe('the built-in levels', () => {
  test('are at least eight, in clean form, each with its own idea in both languages', () => {
    expect(builtInLevels.map((level) => levelFormat.print(level))).toEqual(builtInSources);
    expect(new Set(builtInLevels.flatMap(({ hint }) => [hint!.en, hint!.fr])).size).toBe(2 * builtInLevels.length);
    expect(builtInLevels.length).toBeGreaterThanOrEqual(8);
  });

  test('start every enemy well away from the player', () => {
    for (const { pieces } of builtInLevels) {
      for (const enemy of pieces!.enemies) expect(distance(enemy, pieces!.player)).toBeGreaterThan(8);
    }
  });
});

describe('a tagged file', () => {
  test('reads the same however it is typed', () => {
    const typed =
      '\uFEFF# mine\r\nBonus 2.0, 2\r\n\r\nWALL\t5,6, 5,0 # door\r\nPlayer: 1;1\r\nSIZE 10 8,,\r\nenemy 8 1 Cut-Off';
    expect(parsed(typed)).toEqual(parsed(`${BASE}wall 5 0 5 6\nenemy 8 1 cutoff 3.4`));
  });

  test.each([
    ['wal 1 1 1 2', 'unknown tag "wal"'],
    ['constructor 1', 'unknown tag'],
    ['wall 3 3 4 5', 'slanted'],
    ['wall 3 3 3 3', 'no length'],
    ['wall 3 3 3 9', 'outside the level'],
    ['wall 3 3 3', 'expected "wall x1 y1 x2 y2", but found 3'],
    ['bonus 2,5 3', 'decimals with a point'],
    ['teleporter 3 3', 'no partner'],
    ['teleporter 3 3 3.5 3', 'overlaps another'],
    ['bonus NaN 1', '"NaN" is not a finite number'],
    ['bonus 1 Infinity', 'not a finite number'],
    ['bonus 1e999 1', 'not a finite number'],
    ['bonus 0x2 1', 'not a finite number'],
    ['bonus 11 1', 'outside the level'],
    ['bonus 5 3\nwall 5 0 5 6', 'inside a wall'],
    ['enemy 5.2 3\nwall 5 0 5 6', 'inside a wall'],
    ['enemy 1 1.5', 'starts on the player'],
    ['enemy 5 5 fly', 'unknown habit "fly"'],
    ['enemy 5 5 chase 99', 'at most 12'],
    ['bombs 1.5', 'whole number'],
    ['player 3 3', 'given twice'],
    ['bonus 8 4\nwall 5 0 5 8', "out of the player's reach"],
    ['bonus 8 4\nwall 5 0 5 4\nwall 5 4.7 5 8', "out of the player's reach"],
    ['bonus 5.1 4\nwall 5 0 5 8', "out of the player's reach"],
    ['bonus 8 4\nwall 5 0 5 8\nteleporter 6 1 9 7', "out of the player's reach"],
  ])('with "%s" gets its line and cause', (added, cause) => {
    expect(problems(BASE + added)).toMatch(/^line 4: /);
    expect(problems(BASE + added)).toContain(cause);
  });

  test('with the player inside a wall gets the line of the start', () => {
    expect(problems(`${BASE}wall 1 0 1 3`)).toMatch(/^line 2: the player at 1 1 is inside a wall/);
  });

  test.each(['size', 'player', 'bonus'])('needs a %s', (tag) => {
    expect(problems(BASE.replace(tag, '#'))).toContain(`no line "${tag}`);
  });

  test('may put a bonus behind a chain of teleporters', () => {
    expect(problems(`${BASE}wall 4 0 4 8\nwall 7 0 7 8\nbonus 9 4\nteleporter 9 1 5 1\nteleporter 5 6 1 6`)).toBe('');
  });

  test('needs only a size and walls to be a floor', () => {
    const level = { width: 4, height: 3, walls: [{ x0: 2, y0: 0, x1: 2, y1: 2 }] };
    expect(parseFloor('size 4 3\nwall 2 2 2 0')).toEqual({ ok: true, level });
  });

  test('of any words that is accepted prints as what it was read as', () => {
    const tag = fc.constantFrom('wall', 'enemy', 'bonus', 'teleporter', 'bombs', 'name', 'hint-fr');
    const word = fc.constantFrom('0', '-0', '3', '3', '7.25', '8', '1e-9', 'guard');
    const line = fc.tuple(tag, fc.array(word, { minLength: 1, maxLength: 4 })).map((each) => each.flat().join(' '));
    fc.assert(
      fc.property(fc.array(line, { maxLength: 3 }), (added) => {
        const result = levelFormat.parse(BASE + added.join('\n'));
        fc.pre(result.ok);
        expect(parsed(levelFormat.print(result.level))).toEqual(result.level);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('limits', () => {
  const dash = (n: number): string =>
    `wall ${5 + (n % 200) * 5} ${5 + Math.floor(n / 200) * 4} ${8 + (n % 200) * 5} ${5 + Math.floor(n / 200) * 4}`;
  const large = 'size 1024 1024\nplayer 1 1\nbonus 1020 1020\n';

  test('allow 1024 × 1024 with 20,000 walls', () => {
    expect(parsed(large + lines(20_000, dash)).walls).toHaveLength(20_000);
  });

  test.each([
    ['size', 'size 2049 9', 'line 1: the level is larger than the limit of 2048 × 2048'],
    ['map size', 'type octile\nheight 9000', 'line 2: the level is larger than the limit'],
    ['walls', large + lines(LIMITS.walls + 1, dash), 'line 50004: the level has more than the limit of 50000 walls'],
    ['crossings', large + lines(900, (n) => `wall 2 ${n + 2} 999 ${n + 2}\nwall ${n + 2} 2 ${n + 2} 999`), 'crossings'],
    ['blocks', mapOf(1200, 1200, (x, y) => (x % 2) + (y % 2) === 2), 'rectangular blocks'],
    ['bytes', ' '.repeat(LIMITS.bytes + 1), 'limit of 5 MB'],
  ])('on %s are stated', (_, source, cause) => {
    expect(problems(source)).toContain(cause);
  });
});

describe('a .map file', () => {
  // Rooms with one-cell doors, and a strip on the right that is sealed off.
  const source = mapOf(60, 48, (x, y) => x === 48 || (x % 12 === 0 && y % 12 !== 5) || (y % 12 === 0 && x % 12 !== 7));
  const level = parsed(source);

  test('prints as it was read, and takes . G S as open', () => {
    expect(levelFormat.print(level)).toBe(source);
    const spelt = source.replace('@@@@', 'TO@t').replace('...', 'GSg').replaceAll('\n', '\r\n');
    expect(parsed(spelt)).toEqual(level);
  });

  test.each([
    ['type octile\nheight 2\nwidth 2\nmap\n..\n.', 'line 6: this row has 1 cells, but the width is 2'],
    ['type octile\nheight 2\nwidth 2\nmap\n..\n.x', 'line 6: unknown cell "X" in column 2'],
    ['type octile\nheight 3\nwidth 2\nmap\n..\n..', 'line 6: the map has 2 rows, but its height is 3'],
    ['type octile\nheight two', 'line 2: height takes a whole number'],
    ['type octile\nheight 2\nmap\n..\n..', 'line 1: a .map file starts with'],
    [mapOf(9, 9, () => true), 'no open area'],
  ])('that is wrong gets its cause (%#)', (wrong, cause) => {
    expect(problems(wrong)).toContain(cause);
  });

  test('has its pieces placed by the seed, fairly and within reach', () => {
    const layouts = [1, 2, 3, 4, 5, 6, 1].map((seed) => new Run([level], seed).state);
    expect(layouts[6]).toEqual(layouts[0]);
    expect(new Set(layouts.map(({ player }) => player.x)).size).toBe(6);
    for (const { player, enemies, bonuses } of layouts) {
      expect(pieceFaults(level, { player, enemies, bonuses, teleporters: [], bombs: 0 })).toEqual([]);
      expect(Math.max(...[player, ...enemies, ...bonuses].map(({ x }) => x))).toBeLessThan(48);
      expect(Math.min(...enemies.map((enemy) => distance(enemy, player)))).toBeGreaterThanOrEqual(8);
      expect(bonuses.length).toBeGreaterThan(40);
      expect(enemies.length).toBeGreaterThan(2);
    }
  });

  test('as small as four cells a side still gets a bonus', () => {
    const small = parsed(mapOf(4, 4, () => false));
    for (let seed = 0; seed < 50; seed++) expect(new Run([small], seed).state.bonusesLeft).toBeGreaterThan(0);
  });

  const folder = new URL('../../../shared/data/maze/', import.meta.url);
  test.skipIf(!existsSync(folder)).each(['arena', 'den312d', '32room_000'])(
    '%s can be played to victory (skipped without ../shared)',
    (name) => {
      const game = new Run([parsed(readFileSync(new URL(`${name}.map`, folder), 'utf8'))], 1, 'easy');
      expect(game.until('victory', createBot(1)).state.phase).toBe('victory');
    },
  );
});

test('a hint keeps its punctuation, but not a spreadsheet’s separators', () => {
  const hint = (line) => levelFormat.parse(`size 9 9\nplayer 1 1\nbonus 5 5\n${line}`).level.hint.en;
  expect(hint('hint Left, then right; run')).toBe('Left, then right; run');
  expect(hint('hint,"Left, then right",,,')).toBe('Left, then right');
});

describe('above a level', () => {
  const MAP = mapOf(6, 6, () => false).replace('...', 'WW@');

  test.each([
    'Two rooms',
    'Level 1',
    'Bonus round',
    'Map of the caves',
    'Size matters',
    '2 rooms,,,',
    'Mine\nby me, 2026',
  ])('the title %j is skipped', (title) => {
    for (const source of [BASE, MAP]) {
      expect(parsed(`${title}\n${source}`)).toEqual(parsed(source));
      expect(parsed(`name Mine\n${title}\nhint Go\n${source}`)).toEqual(parsed(`name Mine\nhint Go\n${source}`));
    }
  });

  test.each(['wal 1 1 1 2', 'bomb 3', 'bonus NaN 1', 'bonus O 1', 'ennemy 5 5 guard', 'bombs five'])(
    'the wrong item %j is no title',
    (item) => expect(problems(`${item}\n${BASE}`)).toMatch(/^line 1: /),
  );

  test('a .map keeps its name and its water, and takes no pieces', () => {
    expect(levelFormat.print(parsed(`name Lake\n${MAP}`))).toBe(`name Lake\n${MAP}`);
    expect(problems(`bombs 3\n${MAP}`)).toContain('line 1: a .map takes only a name and a hint');
  });
});

test('decimal commas in an enemy are named', () => {
  expect(problems(`${BASE}enemy 7,5 3`)).toContain('write decimals with a point');
});
