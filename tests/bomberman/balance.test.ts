import { expect, test } from 'vitest';
import { createBot } from '../../src/games/bomberman/bot';
import { SKILLS } from '../../src/games/bomberman/bots/skills';
import { IDLE } from '../../src/core/command';
import { campaignLevels } from './play';
import { scene, type Scene } from './scenes';
import { standIn } from './stand-in';
import { diedByOwnBombAlone, entriesPerSecond, playCampaign, playRound } from './trials';

function autoplay(game: Scene, ticks: number): Scene {
  const bot = createBot(1);
  for (let tick = 0; tick < ticks && game.state.interlude === 0; tick++) game.sendAll([bot(game.state), IDLE]);
  return game;
}

test('a bot leaves a cell that only a chain reaction will reach in time', () => {
  const game = scene(`
    # # # # # . # #
    B . B . B . P #
    # # # # # # # #`);
  game.state.bombs[0]!.fuse = 60;
  expect(autoplay(game, 120).state).toMatchObject({ lives: 3, bombs: [] });
});

test('a bot seals a rival into a dead end', () => {
  const game = scene(`
    P . . . . # #
    . # # # . . 2
    . . . . . # #`);
  expect(autoplay(game, 600).state.winner).toBe(0);
});

test('the best bot beats three of the weakest from every seat, and presses keys as a person does', () => {
  const rounds = Array.from({ length: 8 }, (_, seed) =>
    playRound(
      seed,
      [0, 1, 2, 3].map((seat) => createBot(seed, seat, seat === seed % 4 ? SKILLS.hard : SKILLS.easy)),
    ),
  );
  expect(rounds.filter(({ state }, seed) => state.winner === seed % 4).length).toBeGreaterThanOrEqual(7);
  expect(rounds.filter((round, seed) => diedByOwnBombAlone(round, seed % 4)).length).toBe(0);
  for (const offset of [0, 1]) expect(entriesPerSecond(rounds, (seed) => (seed + offset) % 4)).toBeLessThan(3);
}, 60_000);

test.each(campaignLevels.map((_, index) => index + 1))(
  'level %i can be finished on hard with a person’s reactions',
  (level) => {
    const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
    expect(seeds.some((seed) => playCampaign(seed, standIn(seed), 'hard', level).state.outcome === 'won')).toBe(true);
  },
  60_000,
);

test('the campaign’s bot presses keys as a person does', () => {
  expect(entriesPerSecond([playCampaign(1, createBot(1), 'medium', 1, 4)], () => 0)).toBeLessThan(3);
});
