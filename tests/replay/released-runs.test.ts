import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { games as GAMES } from '../../src/games';
import { asReleased } from './released-state';

/** Each seat is a list of pairs: a command, and for how many ticks. */
const RUNS = JSON.parse(readFileSync('tests/fixtures/released-runs.json', 'utf8'));

const unroll = (pairs) => pairs.flatMap((command, at) => (at % 2 ? [] : Array(pairs[at + 1]).fill(command)));

// A state may gain fields, but scripts read the released ones through `hub.state()`.
test.each(RUNS)('$game $options.mode $options.difficulty, seed $seed, ends as it did when released', async (run) => {
  const { default: game } = await GAMES[run.game]();
  const levels = (game.levels?.sources ?? []).map((source) => game.levels.format.parse(source).level);
  const state = game.rules.start(levels, run.options, run.seed);
  const seats = run.seats.map(unroll);
  for (let tick = 0; tick < run.ticks; tick++) {
    game.rules.step(
      state,
      seats.map((commands) => commands[tick]),
      () => {},
    );
  }
  expect(game.rules.status(state)).toEqual(run.status);
  expect(asReleased(state)).toMatchObject(run.end);
});
