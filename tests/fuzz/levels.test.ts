import { expect, test } from 'vitest';
import { MAX_PROBLEMS } from '../../src/core/level';
import { LOADED } from '../support/runs';
import { playLevel } from './play';
import { mutants, RUNS } from './mutations';

const MAP =
  'type octile\nheight 7\nwidth 9\nmap\n......@@.\n.....T...\n.........\n.....@.W.\n.G...@...\n@@.@@@..S\n...O.....\n';
const SMALL_MAZE = 'size 6 4\nplayer 1 1\nenemy 5 1 guard 3\nteleporter 1 3 5 3\nwall 3 0 3 4\nbonus 4 2\nbombs 1\n';
const SMALL_ARENA = '0 0 2\n0 1 0\n3 0 0\nname Small, but mine\nexit 2 0\nenemy 2 2 chaser\npowerup 1 0 kick\n';

const sourcesOf = (id) => LOADED[id].levels.sources;

function checkRefusal(source, problems) {
  expect(problems.length).toBeGreaterThan(0);
  expect(problems.length).toBeLessThanOrEqual(MAX_PROBLEMS);
  const lines = source.split(/\r\n|\r|\n/).length;
  for (const { line, cause } of problems) {
    expect(line === null || (Number.isInteger(line) && line >= 1 && line <= lines), `line ${line}`).toBe(true);
    for (const words of [cause.en, cause.fr]) expect(words).toMatch(/^(?!.*(undefined|\[object)).{10,400}$/s);
  }
}

function checkLevel(game, level, seed) {
  const { parse, print } = game.levels.format;
  expect(parse(print(level))).toEqual({ ok: true, level });
  for (const mode of Object.keys(game.modes)) {
    const { state } = playLevel(game, level, { mode, wrap: seed % 2 === 0 }, seed, seed % 10 === 0 ? 300 : 40);
    expect(game.readouts(state).length).toBeGreaterThan(0);
    const wrong = [];
    JSON.stringify(
      state,
      (key, value) => (typeof value === 'number' && !Number.isFinite(value) && wrong.push(key), value),
    );
    expect(wrong).toEqual([]);
  }
}

test.for([
  ['Bomberman', 'bomberman', sourcesOf('bomberman')],
  ['small Bomberman', 'bomberman', [SMALL_ARENA, '0 2\n', '0\n0\n2\n']],
  ['Snake', 'snake', sourcesOf('snake')],
  ['small Snake', 'snake', ['0 0 0 2 0\n', '0 0 0\n0 2 0\n1 0 3\n', '0 0\n0 0\n2 0\n']],
  ['maze', 'maze', sourcesOf('maze')],
  ['small maze', 'maze', [SMALL_MAZE]],
  ['.map', 'maze', [MAP]],
])(
  'a damaged %s file is refused with a cause, or prints back and plays in every mode',
  { timeout: 600_000 },
  ([, id, samples]) => {
    const game = LOADED[id];
    let accepted = 0;
    for (const source of mutants(samples)) {
      try {
        const parsed = game.levels.format.parse(source);
        if (parsed.ok) checkLevel(game, parsed.level, ++accepted);
        else checkRefusal(source, parsed.problems);
      } catch (cause) {
        throw new Error(`on ${JSON.stringify(source)}`, { cause });
      }
    }
    expect(accepted / RUNS).toBeGreaterThan(0.05);
    expect(accepted / RUNS).toBeLessThan(0.95);
  },
);
