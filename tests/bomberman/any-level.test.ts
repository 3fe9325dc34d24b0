import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IDLE } from '../../src/core/command';
import { createBot } from '../../src/games/bomberman/bot';
import { chargesNear, forecastOf, NEVER } from '../../src/games/bomberman/forecast';
import { BOMB, CRATE, levelFormat, WALL } from '../../src/games/bomberman/level';
import { rules } from '../../src/games/bomberman/rules';
import { CELL, type State } from '../../src/games/bomberman/state';
import { parsed } from './play';

const levels = fc
  .integer({ min: 1, max: 7 })
  .chain((width) =>
    fc.array(fc.array(fc.constantFrom(0, 0, 0, 0, 1, 2, 3), { minLength: width, maxLength: width }), {
      minLength: 1,
      maxLength: 7,
    }),
  )
  .map((rows) => rows.map((row) => row.join(' ')).join('\n'))
  .filter((source) => levelFormat.parse(source).ok)
  .map(parsed);
const options = (mode: string) => ({ mode, difficulty: 'easy', level: 1, moves: '', players: 2, bots: 2 });
const step = (state: State, commands: number[]): void => rules.step(state, commands, () => {});

test('any level and any commands keep the pieces apart, and a copy goes on identically', () => {
  const commands = fc.array(fc.tuple(fc.oneof(fc.nat(0x1fff), fc.maxSafeInteger()), fc.integer({ min: 1, max: 20 })), {
    minLength: 30,
    maxLength: 40,
  });
  fc.assert(
    fc.property(levels, fc.constantFrom('campaign', 'battle'), commands, (level, mode, runs) => {
      const state = rules.start([level], options(mode), 1);
      for (const { powers } of state.heroes) Object.assign(powers, { bombs: 2, kick: 1, throw: 1 });
      const bot = createBot(1, 2);
      let copy = structuredClone(state);
      runs.forEach(([command, ticks], index) => {
        if (index === 15) copy = JSON.parse(JSON.stringify(state));
        for (let tick = 0; tick < ticks; tick++) {
          const seats = [command, command >> 1, bot(state)];
          step(state, seats);
          step(copy, seats);
        }
        const { cells } = state.grid;
        expect(state.bombs.map(({ cell }) => cell).sort((a, b) => a - b)).toEqual(
          [...cells.keys()].filter((cell) => cells[cell] === BOMB),
        );
        const strays = state.heroes.filter(
          ({ cell, x, y, isOut }) =>
            !isOut && (cells[cell] === WALL || cells[cell] === CRATE || (x % CELL !== 0 && y % CELL !== 0)),
        );
        expect(strays).toEqual([]);
      });
      expect(copy).toEqual(state);
    }),
    { seed: 2, numRuns: 30 },
  );
});

test('the danger map tells to the tick when each cell first burns, chains included', () => {
  fc.assert(
    fc.property(
      levels,
      fc.array(fc.integer({ min: 1, max: 120 }), { minLength: 49, maxLength: 49 }),
      (level, fuses) => {
        const state = rules.start([{ ...level, exit: -1 }], options('campaign'), 1);
        state.heroes[0].safeTicks = 1000;
        state.bombs.forEach((bomb, index) => (bomb.fuse = fuses[index]!));
        const { firstAt } = forecastOf(state, chargesNear(state, 0));
        const burntAt = level.cells.map(() => NEVER);
        while (state.bombs.length > 0) {
          step(state, [IDLE]);
          state.fire.forEach((until, cell) => until > 0 && (burntAt[cell] = Math.min(burntAt[cell]!, state.clock)));
        }
        expect([...firstAt]).toEqual(burntAt);
      },
    ),
    { seed: 4, numRuns: 200 },
  );
});

test.each(['campaign', 'battle'])('the largest level, full of lit bombs, plays in %s', (mode) => {
  const rows = Array.from({ length: 128 }, (_, y) => (y < 8 ? '0 '.repeat(127) + '2' : '3 '.repeat(128)));
  const state = rules.start([parsed(rows.join('\n'))], options(mode), 1);
  const bot = createBot(1);
  for (let tick = 0; tick < 160; tick++) step(state, [bot(state)]);
  expect(state.bombs.filter(({ laid }) => !laid)).toEqual([]);
  expect(state.heroes[0].isOut).toBe(false);
});
