import { describe, expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '../../src/core/rules';
import { createBot } from '../../src/games/snake/bot';
import { POWERS, type Power } from '../../src/games/snake/modes';
import { POWER_TICKS } from '../../src/games/snake/prizes';
import { PAUSES, type Gift } from '../../src/games/snake/state';
import { BUILT_IN, Garden, play } from './garden';

const types = ({ events }: Garden) => events.map(({ type }) => type);
const prizeAhead = ({ state }: Garden) => ({ cell: state.snakes[0].body[0]! + 1, lifetime: 99, ticksLeft: 99 });

/** Plays a drawing up to just after the snake has picked up a gift in the cell ahead. */
function powered(power: Power, drawing: string, wrap = false): Garden {
  const game = play(drawing, { mode: 'arcade', wrap });
  game.state.gift = { ...prizeAhead(game), power };
  return game.glide(1);
}

describe('bonus frogs', () => {
  function afterFourMeals(mode: string): Garden {
    const game = new Garden(BUILT_IN, { mode, wrap: true });
    return game.feed().feed().feed().feed();
  }

  test('one comes with the fourth meal, counts down each second, and leaves', () => {
    const game = afterFourMeals('arcade');
    // Off the snake's row, so that it is not eaten.
    game.state.bonus!.cell = game.state.frog = 0;
    game.state.gift = null;
    expect(game.wait(6 * TICKS_PER_SECOND - 1).state.bonus).not.toBe(null);
    expect(game.wait(1).state.bonus).toBe(null);
    expect(types(game).filter((type) => type.startsWith('bonus'))).toEqual([
      'bonusCame',
      ...Array(5).fill('bonusTicked'),
      'bonusLeft',
    ]);
  });

  test.each(['classic', 'levels'])('%s has none, and no gifts', (mode) => {
    expect(afterFourMeals(mode).state).toMatchObject({ meals: 4, bonus: null, gift: null });
  });

  test('it is worth five frogs, and does not grow the snake', () => {
    const game = play('b a H . F', { mode: 'arcade' });
    game.state.bonus = prizeAhead(game);
    expect(game.glide(1).picture()).toBe('. b a H .');
    expect(game.state).toMatchObject({ score: 50, bonus: null });
  });
});

describe('power-ups', () => {
  test('a helmet takes one crash, and the snake waits for a turn', () => {
    const game = powered('helmet', 'F a H . #\n. . . . .')
      .glide(1)
      .wait(PAUSES.ready - 1);
    expect(game.state).toMatchObject({ lives: 3, phase: 'ready' });
    expect(game.press('down').picture()).toBe('. . . a #\n. . . H .');
    expect(game.glide(1).state.lives).toBe(2);
  });

  test('a helmet takes back a turn into a wall', () => {
    const game = powered('helmet', 'F a H . . .').press('up').wait(PAUSES.ready);
    expect(game.picture()).toBe('. . . a H .');
  });

  test('a magnet catches a frog three cells away', () => {
    const game = powered('magnet', 'a H . . . . . F').glide(1);
    expect(game.state.score).toBe(0);
    expect(game.glide(1).state.score).toBe(10);
  });

  test('double doubles the points', () => {
    expect(powered('double', 'a H . F .').glide(1).state.score).toBe(20);
  });

  test('slow motion slows the snake until it wears off', () => {
    const game = powered('slow', 'a H . . .\n# F . # #', true);
    expect(game.wait(63).state.snakes[0].moves).toBe(1 + 4);
    const { moves } = game.wait(POWER_TICKS).state.snakes[0];
    expect(game.wait(63).state.snakes[0].moves).toBe(moves + 7);
  });

  test('scissors halve the snake, but never below its first length', () => {
    expect(powered('trim', 'i h g f e d c b a H . F').picture()).toBe('. . . . . . d c b a H .');
    expect(powered('trim', 'd c b a H . F').picture()).toBe('. . c b a H .');
  });

  test('every power comes once before any comes again', () => {
    const game = new Garden(BUILT_IN, { mode: 'arcade' });
    const bot = createBot(1);
    const gifts = new Set<Gift>();
    while (gifts.size < POWERS.length) if (game.send(bot(game.state)).state.gift) gifts.add(game.state.gift!);
    expect([...gifts].map(({ power }) => power).sort()).toEqual([...POWERS].sort());
  });
});

test('passing the goal clears a garden and gives a life', () => {
  const game = play('b a H . F', { mode: 'arcade' });
  game.state.layouts.push(game.state.layouts[0]!);
  Object.assign(game.state, { score: game.state.goal! - 10, bonus: prizeAhead(game) });
  expect(game.glide(1).state).toMatchObject({ phase: 'cleared', lives: 4 });
});

test('later gardens are faster in arcade, and not in levels', () => {
  const pace = (mode: string, level: number) => new Garden(BUILT_IN, { mode, level }).state.ticksPerMove;
  expect(pace('arcade', 9)).toBeLessThan(pace('arcade', 1));
  expect(pace('levels', 9)).toBe(pace('levels', 1));
});
