import { expect, test } from 'vitest';
import { hold, press } from '../../src/core/command';
import { createBot } from '../../src/games/invaders/bot';
import { damageFighter } from '../../src/games/invaders/fighter';
import { rules } from '../../src/games/invaders/rules';
import { ending, readouts } from '../../src/games/invaders/texts';
import { POD_TICKS, RESPAWN_TICKS } from '../../src/games/invaders/tuning';
import { Run } from './play';

const coop = (): Run => new Run('medium', 1, 1, 'coop').becalmed();
const hulls = ({ state }: Run): number[] => state.fighters.map(({ hull }) => hull);

function down(run: Run, seat: number): Run {
  damageFighter(run.state, 9, () => {}, seat);
  return run;
}

test('each seat flies and fires its own fighter', () => {
  const run = coop();
  const [first, second] = run.state.fighters.map(({ x }) => x);
  run.wait(5, press('action'), hold('right'));
  expect(run.state.fighters[0]!.x).toBe(first);
  expect(run.state.fighters[1]!.x).toBeGreaterThan(second!);
  expect(run.state.bolts.map(({ x }) => x)).toEqual([first]);
});

test('a bomb hurts only the fighter that it hits, and a capsule arms only the one that catches it', () => {
  const run = coop().give('rapid');
  const { x, z } = run.state.fighters[1]!;
  expect(hulls(run.bomb(x, z).wait(1))).toEqual([3, 2]);
  expect(run.state.fighters.map(({ weapons }) => weapons.rapid > 0)).toEqual([true, false]);
});

test('flying to a pod brings its fighter back with half a hull, and costs no life', () => {
  const run = down(coop(), 1).wait(70, hold('right'));
  expect([hulls(run), run.state.lives, run.count('rescued')]).toEqual([[3, 2], 3, 1]);
});

test('a rescued fighter has no pod until the next wave, so its loss costs a life', () => {
  const rescued = (): Run => down(coop(), 1).wait(70, hold('right'));
  expect(down(rescued(), 1).state.lives).toBe(2);
  expect(down(rescued().keepOnly().until('waveStarted'), 1).state.lives).toBe(3);
});

test('a pod that nobody fetches costs a life after five seconds', () => {
  const run = down(coop(), 1).wait(POD_TICKS - 1);
  expect([hulls(run), run.state.lives]).toEqual([[3, 0], 3]);
  expect([hulls(run.wait(1)), run.state.lives]).toEqual([[3, 3], 2]);
});

test('a pod never takes the last life', () => {
  const run = coop();
  run.state.lives = 1;
  expect([hulls(down(run, 0).wait(POD_TICKS)), run.state.lives]).toEqual([[2, 3], 1]);
});

test('both down at once costs one life, and ends the game if it is the last', () => {
  const run = down(down(coop(), 0).wait(100), 1).wait(RESPAWN_TICKS);
  expect([hulls(run), run.state.lives]).toEqual([[3, 3], 2]);
  run.state.lives = 1;
  expect(down(down(run, 1), 0).state.outcome).toBe('lost');
});

test('a bot as wingman comes to the rescue', () => {
  const run = down(coop(), 0);
  const wingman = createBot(1, 1);
  for (let tick = 0; tick < 150; tick++) run.wait(1, 0, wingman(run.state));
  expect(run.count('rescued')).toBe(1);
});

test('the HUD names each side and its colour', () => {
  const state = rules.start([], { mode: 'coop', difficulty: 'easy', level: 1, moves: '', players: 1, bots: 1 }, 1);
  expect(readouts(state).map(({ label }) => label.en)).toEqual(
    expect.arrayContaining(['Player 1 (blue)', 'Bot (gold)']),
  );
});

test('two fighters without pods that fall together take no more lives than there are', () => {
  const run = coop();
  run.state.lives = 1;
  for (const fighter of run.state.fighters) fighter.hasPod = false;
  expect(rules.status(down(down(run, 0), 1).state)).toMatchObject({ lives: 0, outcome: 'lost' });
});

test('when the last life goes with the partner still flying, the ending speaks of the team', () => {
  const run = coop();
  run.state.lives = 1;
  run.state.fighters[1]!.hasPod = false;
  expect([hulls(down(run, 1)), run.state.outcome]).toEqual([[3, 0], 'lost']);
  const { title, detail } = ending(run.state);
  expect(title.en).toBe('Out of lives');
  expect(detail.en).toMatch(/^The team lost its last life in wave 1\./);
});
