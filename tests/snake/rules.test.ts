import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hold, IDLE, press } from '../../src/core/command';
import { DIRECTIONS, neighbour } from '../../src/core/grid';
import { isLawn } from '../../src/games/snake/level';
import { currentLayout, PAUSES, rules } from '../../src/games/snake/rules';
import { picture } from '../support/drawing';
import { BUILT_IN, Garden, parsed, play } from './garden';

const SEEDS = Array.from({ length: 80 }, (_, seed) => seed);
const OPEN = `
  . . . . . . F
  . . . . . . .
  c b a H . . .`;

function frogCells(drawing: string): number[] {
  return [...new Set(SEEDS.map((seed) => play(drawing, {}, seed).state.frog))].sort((a, b) => a - b);
}

describe('moving', () => {
  test('the snake starts from a set place, whatever the seed', () => {
    for (const seed of [1, 2])
      expect(new Garden(BUILT_IN, {}, seed).state.snakes[0].body).toEqual([124, 123, 122, 121]);
  });

  test('it moves a cell at a time on a timer', () => {
    const game = play(OPEN);
    expect(game.wait(8).picture()).toMatch(/c b a H \. \. \.$/);
    expect(game.wait(1).picture()).toMatch(/\. c b a H \. \.$/);
    expect(game.wait(9).picture()).toMatch(/\. \. c b a H \.$/);
  });
});

describe('frogs', () => {
  test('a frog appears on a random free cell', () => {
    expect(
      frogCells(`
        b a H .
        . . # .
        . . . .`),
    ).toEqual([3, 4, 5, 7, 8, 9, 10, 11]);
  });

  test('never in a closed bed, nor in a blind alley while there is other room', () => {
    expect(
      frogCells(`
        a H . . . # . .
        . . . # # # . .`),
    ).toEqual([2, 8, 9, 10]);
  });

  test('never behind a snake that has no room to turn round', () => {
    expect(frogCells('. . b a H . .')).toEqual([5, 6]);
  });

  test('eating it scores and grows the snake, and another appears', () => {
    const game = play('b a H F .').glide(1);
    expect(game.picture()).toBe('c b a H .');
    expect(game.state).toMatchObject({ score: 10, frog: 4 });
  });

  test('filling the board wins', () => {
    const game = play(`
      b a H # .
      c d F # .`).press('down');
    expect(rules.status(game.state)).toEqual({ score: 10, lives: 1, outcome: 'won' });
  });

  test('a last meal in a blind alley is no win', () => {
    expect(play('. a H F').glide(2).state).toMatchObject({ score: 10, outcome: 'lost' });
  });
});

describe('dying', () => {
  test.each([
    ['F b a H', 'wall'],
    ['b a H # F', 'hedge'],
    ['b a H ~ F', 'pond'],
    ['b a H U F', 'urn'],
  ])('%s ends at the %s', (drawing, into) => {
    const game = play(drawing).glide(3);
    expect(game.events).toEqual([{ type: 'crashed', into }]);
    expect(rules.status(game.state)).toEqual({ score: 0, lives: 0, outcome: 'lost' });
  });

  test('biting itself kills it', () => {
    const game = play(`
      a H F
      b c d`).press('down');
    expect(game.state).toMatchObject({ outcome: 'lost', snakes: [{ crashedInto: 'itself' }] });
  });

  test('moving into the cell that the tail is leaving is safe', () => {
    const game = play(`
      a H F
      b c .`).press('down');
    expect(game.picture()).toBe(
      picture(`
        b a .
        c H .`),
    );
  });
});

describe('steering', () => {
  test('a turn takes effect at once, and the timer starts again', () => {
    const game = play(OPEN).wait(3).press('up');
    const turned = picture(`
      . . . . . . .
      . . . H . . .
      . c b a . . .`);
    expect(game.picture()).toBe(turned);
    expect(game.wait(8).picture()).toBe(turned);
    expect(game.wait(1).picture()).not.toBe(turned);
  });

  test('the opposite direction is ignored', () => {
    expect(play(OPEN).press('left').wait(8).state).toEqual(play(OPEN).wait(9).state);
  });

  test('two quick turns both count, and do not reverse the snake into itself', () => {
    const game = play(OPEN).press('up', 'left');
    expect(game.state.outcome).toBe('playing');
    expect(game.picture()).toBe(
      picture(`
        . . . . . . .
        . . H a . . .
        . . c b . . .`),
    );
  });

  test.each([
    ['holding', hold('right')],
    ['pressing again', press('right')],
  ])('%s the current direction does not speed it up', (_, command) => {
    expect(play(OPEN).send(command, 20).state).toEqual(play(OPEN).wait(20).state);
  });

  test('a snake that starts bent cannot turn into its neck', () => {
    const game = new Garden([parsed('2 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0')]).press('down');
    expect(game.state).toMatchObject({ outcome: 'playing', snakes: [{ moves: 0 }] });
  });
});

describe('modes', () => {
  const LANE = parsed(`0 0 0 2 ${'0 '.repeat(30)}`);
  const WIDE_LANE = parsed(`0 0 0 2 ${'0 '.repeat(30)}\n${'0 '.repeat(34)}`);

  function feed(game: Garden, frogs: number): Garden {
    for (let frog = 0; frog < frogs; frog++) game.feed();
    return game;
  }

  test('classic is endless, with one life', () => {
    const game = feed(new Garden([LANE, WIDE_LANE], { difficulty: 'easy' }), 25);
    expect(game.state).toMatchObject({ score: 250, lives: 1, phase: 'moving', layoutIndex: 0 });
  });

  test('levels moves to the next layout at set scores, and is won after the last', () => {
    const game = new Garden([BUILT_IN[0]!, LANE, WIDE_LANE], { mode: 'levels' });
    expect(feed(game, 7).state.phase).toBe('moving');
    expect(currentLayout(game.feed().wait(PAUSES.cleared).state)).toBe(WIDE_LANE);
    expect(game.state).toMatchObject({ score: 80, goal: 180, outcome: 'playing', snakes: [{ body: WIDE_LANE.body }] });
    expect(game.wait(PAUSES.ready - 1).state.snakes[0].moves).toBe(0);
    expect(feed(game, 10).state.outcome).toBe('won');
  });

  test('a lost life keeps the score, and gives a moment before the snake moves again', () => {
    const game = new Garden([WIDE_LANE], { mode: 'levels' }).feed().press('up');
    game.send(press('down'), PAUSES.crashed).wait(PAUSES.ready);
    expect(game.state).toMatchObject({ score: 10, lives: 2, snakes: [{ body: WIDE_LANE.body }] });
    expect(game.glide(1).state.snakes[0].moves).toBe(1);
  });

  test('a turn ends that moment early', () => {
    const game = new Garden([WIDE_LANE], { mode: 'levels' }).press('up').wait(PAUSES.crashed).press('down');
    expect(game.state).toMatchObject({ phase: 'moving', snakes: [{ moves: 1, heading: 2 }] });
  });

  test.each([
    ['easy', 4, 5],
    ['medium', 6, 3],
    ['hard', 10, 2],
  ])('%s moves %i cells in the first second and has %i lives', (difficulty, moves, lives) => {
    const game = new Garden(BUILT_IN, { mode: 'levels', difficulty }).wait(60);
    expect(game.state).toMatchObject({ lives, snakes: [{ moves }] });
    game.wait(5000);
    expect(game.events.filter(({ type }) => type === 'crashed')).toHaveLength(lives);
  });

  test.each(['classic', 'levels'])('a file of the player’s own is what %s plays', (mode) => {
    expect(currentLayout(new Garden([LANE], { mode, level: 3 }).state)).toBe(LANE);
  });
});

describe('any keys at all', () => {
  const keys = fc.array(fc.constantFrom(IDLE, IDLE, press('up'), press('right'), press('down'), press('left')), {
    minLength: 200,
    maxLength: 400,
  });
  const settings = { seed: 1, numRuns: 30 };

  test('leave the snake in one piece on the lawn, clear of the frog, and never reversed', () => {
    fc.assert(
      fc.property(keys, fc.integer({ min: 1, max: 9 }), fc.integer(), (commands, level, seed) => {
        const game = new Garden(BUILT_IN, { mode: 'levels', level }, seed);
        for (const command of commands) {
          const {
            snakes: [snake],
            frog,
          } = game.send(command).state;
          const { body } = snake;
          const layout = currentLayout(game.state);
          const joined = body
            .slice(1)
            .every((cell, i) => DIRECTIONS.some((d) => neighbour(layout, cell, d) === body[i]));
          assert(joined && [...body, frog].every((cell) => isLawn(layout, cell)));
          assert.equal(new Set([...body, frog]).size, body.length + 1);
          assert.notEqual(neighbour(layout, body[0]!, snake.heading), body[1]);
        }
      }),
      settings,
    );
  });

  test('give the same game from a copy of the state', () => {
    fc.assert(
      fc.property(keys, fc.integer(), (commands, seed) => {
        const game = new Garden(BUILT_IN, { mode: 'levels' }, seed);
        const copy = structuredClone(game.state);
        for (const command of commands) game.send(command);
        for (const command of commands) rules.step(copy, [command], () => {});
        expect(copy).toEqual(game.state);
      }),
      settings,
    );
  });
});
