import { describe, expect, test } from 'vitest';
import { hold, IDLE, press } from '../../src/core/command';
import bomberman from '../../src/games/bomberman';
import { CLOSES_AT, closingOrder, fallsAt, WARNING_TICKS } from '../../src/games/bomberman/closing';
import { isSymmetric } from '../../src/games/bomberman/furnishing';
import { WALL, type Level } from '../../src/games/bomberman/level';
import { cellsApart } from '../../src/core/grid';
import { MOST_ROUNDS } from '../../src/core/match';
import { rules } from '../../src/games/bomberman/rules';
import { FUSE_TICKS, INTERLUDE_TICKS } from '../../src/games/bomberman/state';
import { ending, notice } from '../../src/games/bomberman/texts';
import { battleLevels, parsed } from './play';
import { Scene, scene } from './scenes';

const battle = (players: number, bots: number, levels: readonly Level[] = battleLevels): Scene =>
  new Scene(rules.start(levels, { mode: 'battle', difficulty: 'medium', level: 1, moves: '', players, bots }, 1));

/** The seat lays a bomb and stays on it. */
function blowUp(game: Scene, seat: number): Scene {
  return game.sendAll(game.state.heroes.map((hero) => (hero.seat === seat ? press('action') : IDLE))).wait(FUSE_TICKS);
}

test('each seat starts in a corner, two opposite each other, and has its own keys and bombs', () => {
  expect(battle(2, 0).state.heroes.map(({ cell }) => cell)).toEqual([0, 142]);
  const { state } = battle(4, 0).sendAll([press('action'), press('action'), hold('left')], 10);
  expect(state.heroes.map(({ cell }) => cell)).toEqual([0, 142, 11, 130]);
  expect(state.bombs.map(({ owner }) => owner).sort()).toEqual([0, 1]);
});

test('every arena is the same from each corner, power-ups included', () => {
  for (const level of battleLevels) {
    const { grid, powerUps } = battle(1, 3, [level]).state;
    expect(isSymmetric(grid)).toBe(true);
    expect(powerUps.toReversed()).toEqual(powerUps);
    expect(powerUps.some(Boolean)).toBe(true);
  }
});

test('in an uneven arena the seats take the starts in turn', () => {
  const game = battle(2, 0, [parsed('0 0 0 0 0 1\n0 1 2 0 0 1\n0 0 0 0 1 1')]);
  const starts = game.state.heroes.map(({ cell }) => cell);
  blowUp(game, 0).wait(INTERLUDE_TICKS);
  expect(game.state.heroes.map(({ cell }) => cell)).toEqual(starts.toReversed());
});

test('the last one standing wins the round, and the next begins afresh in the next arena', () => {
  const game = blowUp(battle(1, 1).give('kick'), 1);
  expect(game.state.heroes.map(({ wins }) => wins)).toEqual([1, 0]);
  expect(game.wait(INTERLUDE_TICKS).state).toMatchObject({
    round: 2,
    level: 2,
    heroes: [{ wins: 1, powers: { kick: 0 } }, { isOut: false }],
  });
});

test.each([
  [1, 'won', 'Player 1 (red chief) wins!'],
  [0, 'lost', 'Bot (yellow bee) wins!'],
])('three rounds win a duel (seat %i blows itself up)', (loser, outcome, title) => {
  const game = battle(1, 1);
  for (let round = 0; round < 3; round++) blowUp(game, loser).wait(INTERLUDE_TICKS);
  expect([game.state.outcome, ending(game.state).title.en]).toEqual([outcome, title]);
});

test('one blast that takes both is a draw, and draws cannot go on for ever', () => {
  const game = battle(2, 0, [parsed('0 2')]);
  for (let round = 0; round < MOST_ROUNDS; round++) blowUp(game, 0).wait(INTERLUDE_TICKS);
  expect(game.state).toMatchObject({ outcome: 'draw', heroes: [{ wins: 0 }, { wins: 0 }] });
});

test('whoever sets off a chain shares the blame for it', () => {
  const game = scene('P # B . B . 2');
  Object.assign(game.state.bombs[0]!, { fuse: 1, blame: 0b01 });
  game.state.bombs[1]!.blame = 0b10;
  expect(game.until('roundOver').events).toContainEqual({ type: 'knockedOut', seat: 1, cell: 6, blame: 0b11 });
});

describe('the arena closes', () => {
  test('on every open cell once, from both sides alike', () => {
    const level = battleLevels[0]!;
    const order = closingOrder(level);
    expect(order.toSorted((a, b) => a - b)).toEqual(
      [...level.cells.keys()].filter((cell) => level.cells[cell] !== WALL),
    );
    for (let index = 0; index + 1 < order.length; index += 2) expect(order[index]! + order[index + 1]!).toBe(142);
  });

  test('without cutting anyone off from the cells that are left', () => {
    for (const level of battleLevels) {
      const order = closingOrder(level);
      const stranded = order
        .slice(0, -1)
        .filter((cell, index) => !order.slice(index + 1).some((later) => cellsApart(level, cell, later) === 1));
      expect(stranded).toEqual([]);
    }
  });

  test('after a warning, and crushes whoever stays', () => {
    const game = battle(2, 0)
      .sendAll([hold('right')], 30)
      .until('closingSoon');
    expect(game.state.clock).toBe(CLOSES_AT - WARNING_TICKS);
    expect(game.until('roundOver').state).toMatchObject({ winner: 0, clock: fallsAt(game.state, 1) });
    expect(game.events).toContainEqual({ type: 'knockedOut', seat: 1, cell: 142, blame: 0 });
  });

  test('on all at once, and the one with most power-ups wins', () => {
    const winner = (speed: number): number => battle(2, 0).give('speed', speed).until('roundOver').state.winner;
    expect([winner(1), winner(0)]).toEqual([0, -1]);
  });

  test('early once only bots are left', () => {
    expect(blowUp(battle(1, 3), 0).until('wallFell').state.clock).toBeLessThan(FUSE_TICKS + 2 * WARNING_TICKS);
  });
});

test('the ending gives each seat its own points', () => {
  const game = battle(2, 0);
  for (const loser of [1, 0, 0, 0]) blowUp(game, loser).wait(INTERLUDE_TICKS);
  const { title, seats } = ending(game.state);
  expect(title.en).toBe('Player 2 (yellow bee) wins!');
  expect(seats.map(({ en }) => en)).toEqual(['Player 1 (red chief)', 'Player 2 (yellow bee)']);
  expect(bomberman.rules.results(game.state)).toEqual([
    { score: 5000, outcome: 'lost' },
    { score: 15_000, outcome: 'won' },
  ]);
});

test.each([
  ['a person', 0, 0.25],
  ['a bot', 1, 0],
])('the knockout of %s asks for its share of slow motion', (_, seat, seconds) => {
  const { state, events } = blowUp(battle(1, 3), seat);
  expect(state.heroes[seat].isOut).toBe(true);
  expect(bomberman.slowMotion(state, events)).toBe(seconds);
});

test('a knockout and a crate pay whoever laid the bomb', () => {
  const game = scene('P . 2 c\n. # # #\n3 . . .');
  game.sendAll([IDLE, press('action')]).wait(FUSE_TICKS);
  expect(game.state.scores).toEqual([0, 1600, 5000]);
});

test('the last round is announced for its own winner, who need not win the match', () => {
  const game = battle(2, 0);
  game.state.round = MOST_ROUNDS;
  game.state.heroes[0].wins = 2;
  const last = blowUp(game, 0).events.find(({ type }) => type === 'roundOver');
  expect(notice(last, game.state).words.en).toBe(`Player 2 (yellow bee) wins round ${MOST_ROUNDS}`);
  expect(ending(game.state).title.en).toBe('Player 1 (red chief) wins!');
});

test('a skate at top speed does not promise more', () => {
  const words = (count) =>
    notice({ type: 'poweredUp', seat: 0, cell: 0, power: 'speed' }, battle(1, 1).give('speed', count).state).words.en;
  expect([words(1), words(4)]).toEqual(['Faster!', 'Top speed!']);
});
