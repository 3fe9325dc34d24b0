import { expect, test } from 'vitest';
import { IDLE } from '../../src/core/command';
import { LOADED, masher, startRun } from '../support/runs';

const SEEDS = [1, 2, 3];

/**
 * People play for a while, one of them wildly for the last moments, and then leave. A new bot takes that one's seat,
 * and is given other objects each time, as after a rollback. The rest stand idle.
 */
function takeOver(id, asked, seat, seed, ticks) {
  const game = LOADED[id];
  const session = startRun(game, { bots: '0', ...asked }, seed);
  const alone = (command) => session.players.map((_, each) => (each === seat ? command : IDLE));
  while (session.tick < 200 + 37 * seed) session.step();
  const wild = masher(seed, 20);
  for (let tick = 0; tick < 15; tick++) session.step(alone(wild()));
  const bot = game.bot(seed, seat);
  const events = [];
  for (let tick = 0; tick < ticks && !session.isOver; tick++) {
    if (tick % 25 === 0) session.restore(session.snapshot());
    events.push(...session.step(alone(bot(session.state))).map(({ event }) => event));
  }
  return { session, events };
}

test.each([0, 1])('a bot that takes over snake %i wins the duel against an idle one', (seat) => {
  for (const seed of SEEDS) {
    const { session } = takeOver('snake', { mode: 'duel', players: '2' }, seat, seed, 20_000);
    expect(session.results[seat].outcome).toBe('won');
  }
});

test.each([0, 1, 2, 3])('a bot that takes over hero %i wins a round against idle ones', (seat) => {
  const { events } = takeOver('bomberman', { mode: 'battle', players: '4' }, seat, 1 + seat, 9000);
  expect(events).toContainEqual({ type: 'roundOver', winner: seat });
});

test.each([0, 1])('a bot that takes over fighter %i clears the wave alone', (seat) => {
  for (const seed of SEEDS) {
    const { events } = takeOver('invaders', { mode: 'coop', players: '2', difficulty: 'easy' }, seat, seed, 2400);
    expect(events.map(({ type }) => type)).toContain('waveCleared');
  }
});
