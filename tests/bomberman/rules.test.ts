import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUTTONS, hold, IDLE, press } from '../../src/core/command';
import { neighbour } from '../../src/core/grid';
import { BOMB, CRATE, FREE, WALL } from '../../src/games/bomberman/level';
import { rules } from '../../src/games/bomberman/rules';
import { COMBO_TICKS } from '../../src/games/bomberman/scoring';
import { DAZE_TICKS, DIFFICULTIES, INTERLUDE_TICKS, STRIDE_TICKS } from '../../src/games/bomberman/state';
import { picture } from '../support/drawing';
import { builtInLevels, parsed, play, Run, startRun } from './play';

describe('walking', () => {
  test('the player starts at (0, 0) and moves cell by cell, from the very tick of the press', () => {
    const game = new Run(startRun(builtInLevels));
    expect(game.state.heroes[0].cell).toBe(0);
    expect(game.tap('right').state.heroes[0].cell).toBe(1);
    expect(game.wait(25).state.heroes[0].cell).toBe(1);
  });

  test('walls, crates, bombs and the edge block the way', () => {
    const scene = `
      # P c
      . B .`;
    for (const way of ['left', 'right', 'down', 'up'] as const) {
      const game = play(scene).walk(way);
      expect(game.picture()).toBe(picture(scene));
      expect(game.count('bumped')).toBe(1);
    }
  });

  test('taps faster than the walk all count, in order, the bomb among them', () => {
    const game = play(`
      P . . c
      . . . .`);
    game.tap('right', 'down', 'right', 'action', 'right').wait(30);
    expect(game.picture()).toBe(
      picture(`
      . . . c
      . . B P`),
    );
  });

  test('a held key keeps walking, and a slow tap is still one cell', () => {
    expect(
      play('P . . . . c')
        .keep('right', 2 * STRIDE_TICKS + 1)
        .picture(),
    ).toBe('. . . P . c');
    expect(play('P . . . . c').keep('right', 9).wait(30).picture()).toBe('. P . . . c');
  });

  test('the most recent direction wins, and the earlier one resumes when it is let go', () => {
    const game = play(`
      P . . c
      . . . .
      . . . .
      . . . .`);
    game.keep('right', STRIDE_TICKS).send(hold('right') + press('down'));
    game.send(hold('right') + hold('down'), STRIDE_TICKS);
    expect(game.state.heroes[0].cell).toBe(1 + 2 * 4);
    expect(game.send(hold('right'), STRIDE_TICKS).state.heroes[0].cell).toBe(2 + 2 * 4);
  });

  test('a turn held ahead of its gap is taken at the gap', () => {
    const game = play(`
      P . . . c
      # # . # #`);
    game.tap('right').send(hold('right') + press('down'));
    game.send(hold('right') + hold('down'), 60);
    expect(game.state.heroes[0].cell).toBe(7);
  });

  test('opposite keys do not shake the player against a wall', () => {
    const game = play('# P . c').tap('right');
    game.send(hold('right') + press('left')).send(hold('right') + hold('left'), 60);
    expect(game.count('stepped')).toBe(2);
  });
});

describe('bombs', () => {
  test('a bomb is laid on the player’s cell, which can be left but not entered again', () => {
    expect(play('P . . c').tap('action').walk('right', 'left').picture()).toBe('B P . c');
  });

  test('there is one bomb at a time', () => {
    const game = play('P . . c').tap('action').walk('right').tap('action').walk('right');
    expect(game.picture()).toBe('B . P c');
    expect(game.count('bombRefused')).toBe(1);
    expect(game.wait(150).tap('action').walk('left').picture()).toBe('. P B c');
  });

  test('it goes off after 150 ticks', () => {
    const game = play('P c c').tap('action');
    expect(game.wait(149).picture()).toBe('P c c');
    expect(game.wait(1).picture()).toBe('P . c');
  });

  test('it reaches one cell in each of the four directions', () => {
    const game = play(`
      . . c . .
      . c c c .
      c c P c c
      . c c c .
      . . c . .`);
    expect(game.tap('action').wait(150).picture()).toBe(
      picture(`
      . . c . .
      . c . c .
      c . P . c
      . c . c .
      . . c . .`),
    );
  });

  test('it stops at the edge instead of wrapping round', () => {
    const scene = `
      . . P
      c . .
      . . c`;
    expect(play(scene).tap('action').wait(150).picture()).toBe(picture(scene));
  });

  test('it destroys crates only: walls, the player and other bombs stay', () => {
    const game = play(`
      # B . c
      . P . c`);
    game.wait(100).walk('right', 'up').tap('action').wait(29);
    expect(game.count('blast')).toBe(1);
    expect(game.walk('down').picture()).toBe(
      picture(`
      # . B c
      . . P c`),
    );
    expect(game.state.lives).toBe(3);
  });

  test('a 3 in a file is a bomb already lit, and is not the player’s one bomb', () => {
    const game = new Run(startRun([parsed('0 3 2 2')])).tap('action');
    expect(game.wait(148).state.grid.cells).toEqual([BOMB, BOMB, CRATE, CRATE]);
    expect(game.wait(1).state.grid.cells).toEqual([BOMB, FREE, FREE, CRATE]);
  });
});

describe('enemies', () => {
  test('there are three, on every built-in level', () => {
    for (let level = 1; level <= builtInLevels.length; level++) {
      const { enemies } = startRun(builtInLevels, 1, 'medium', level);
      expect(new Set(enemies.map(({ cell }) => cell)).size).toBe(3);
    }
  });

  test('each steps every 30 ticks, the way it was looking', () => {
    const game = play('P # > . . c');
    expect(game.wait(29).picture()).toBe('P # E . . c');
    expect(game.wait(1).picture()).toBe('P # . E . c');
    const way = neighbour(game.state.grid, 3, game.state.enemies[0]!.heading);
    expect(game.wait(29).state.enemies[0]!.cell).toBe(3);
    expect(game.wait(1).state.enemies[0]!.cell).toBe(way === -1 ? 3 : way);
  });

  test('one that is blocked stays', () => {
    expect(play('P # < > c > B ^ > ^').wait(30).picture()).toBe('P # E E c E B E E E');
  });

  test('each picks any of the four directions evenly, blocked or not', () => {
    const game = play('P c ^ #');
    const picks = [0, 0, 0, 0];
    for (let beat = 0; beat < 2000; beat++) picks[game.wait(30).state.enemies[0]!.heading]!++;
    for (const count of picks) expect(Math.abs(count - 500)).toBeLessThan(70);
  });

  test('they cannot be hurt and lay no bombs', () => {
    const game = play('P # B ^ # c').wait(1200);
    expect(game.state.enemies).toHaveLength(1);
    expect(game.count('blast')).toBe(1);
  });

  test('sharing a cell with one shows that the player lost, and returns the player to the start', () => {
    for (const game of [play('. . P ^ c').tap('right'), play('. . . P < c').wait(30)]) {
      expect(game.events.at(-1)).toEqual({ type: 'caught', cell: 3, enemy: 0 });
      expect(game.state.heroes[0].cell).toBe(0);
      expect(game.state.lives).toBe(2);
    }
  });

  test('so does swapping cells with one', () => {
    const game = play('. . P < c').wait(29).tap('right');
    expect(game.picture()).toBe('P . E . c');
    expect(game.count('caught')).toBe(1);
  });

  test('stepping into the cell that one is leaving is safe', () => {
    expect(play('P > . c').wait(29).tap('right').picture()).toBe('. P E c');
  });

  test('after being caught the player is briefly safe', () => {
    const game = play('P ^ c').tap('right');
    const camp = (ticks: number): number => {
      for (let tick = 0; tick < ticks; tick++) {
        Object.assign(game.state.enemies[0]!, { cell: 0, heading: 0 });
        game.wait(1);
      }
      return game.state.lives;
    };
    expect(camp(DAZE_TICKS + DIFFICULTIES.medium.safeTicks)).toBe(2);
    expect(camp(1)).toBe(1);
  });

  test('losing the last life ends the run, and nothing moves after that', () => {
    const game = play('P ^ . c');
    game.state.lives = 1;
    game.tap('right');
    expect(rules.status(game.state)).toEqual({ score: 0, lives: 0, outcome: 'lost' });
    const end = structuredClone(game.state);
    expect(game.keep('right', 200).state).toEqual(end);
  });
});

describe('levels and score', () => {
  test('clearing every crate completes the level, and the last level wins', () => {
    const game = new Run(startRun([parsed('0 2'), parsed('0\n2')])).tap('action').wait(150);
    expect(game.count('levelCleared')).toBe(1);
    expect(game.state.outcome).toBe('playing');
    expect(game.wait(INTERLUDE_TICKS).picture()).toBe('P\nc');
    expect(game.tap('action').wait(150).state.outcome).toBe('won');
  });

  test('a lone level is won by clearing it, whatever level was asked for', () => {
    const game = new Run(startRun([parsed('0 2')], 1, 'easy', 5));
    expect(game.tap('action').wait(150).state.outcome).toBe('won');
  });

  test('crates broken together are worth more', () => {
    expect(play('. P c c').tap('action').wait(150).state.score).toBe(100);
    expect(play('c P c c').tap('action').wait(150).state.score).toBe(300);
  });

  test('a prompt next bomb raises the combo; a late or wasted one loses it', () => {
    const afterOne = (): Run => play('P c c c').tap('action').wait(150);
    const second = (game: Run): number => game.walk('right').tap('action').wait(150).state.score - 100;
    expect(second(afterOne())).toBe(200);
    expect(second(afterOne().wait(COMBO_TICKS))).toBe(100);
    expect(second(afterOne().tap('action').wait(150))).toBe(100);
  });

  test('clearing pays for spare seconds and for never being caught', () => {
    expect(play('P c').tap('action').wait(150).state.score).toBe(100 + 50 + 1000);
    expect(play('P c').wait(600).tap('action').wait(150).state.score).toBe(100 + 1000);
  });
});

describe('under any keys', () => {
  const button = fc.constantFrom(...BUTTONS);
  const commands = fc.array(
    fc.tuple(fc.oneof(button.map(press), button.map(hold), fc.constant(IDLE)), fc.integer({ min: 1, max: 40 })),
    { minLength: 40, maxLength: 80 },
  );
  const levelNumber = fc.integer({ min: 1, max: builtInLevels.length });

  test('walls stay, nobody stands in one or in a crate, and the counts match the grid', () => {
    fc.assert(
      fc.property(fc.integer(), levelNumber, commands, (seed, level, script) => {
        const game = new Run(startRun(builtInLevels, seed, 'easy', level));
        for (const [command, ticks] of script) {
          const {
            grid,
            heroes: [hero],
            enemies,
            bombs,
            cratesLeft,
          } = game.send(command, ticks).state;
          expect([hero, ...enemies].filter(({ cell }) => ![FREE, BOMB].includes(grid.cells[cell]))).toEqual([]);
          expect(grid.cells.filter((kind) => kind === CRATE)).toHaveLength(cratesLeft);
          expect(grid.cells.filter((kind) => kind === BOMB)).toHaveLength(bombs.length);
          expect(bombs.length).toBeLessThanOrEqual(1);
        }
        const walls = (cells: number[]): boolean[] => cells.map((kind) => kind === WALL);
        expect(walls(game.state.grid.cells)).toEqual(walls(builtInLevels[level - 1]!.cells));
      }),
      { seed: 1, numRuns: 16 },
    );
  });

  test('a copy of the state, given the same keys, has the same future', () => {
    fc.assert(
      fc.property(fc.integer(), commands, (seed, script) => {
        const game = new Run(startRun(builtInLevels, seed)).tap('right', 'action').wait(45);
        const copy = new Run(JSON.parse(JSON.stringify(game.state)));
        for (const run of [game, copy]) for (const [command, ticks] of script) run.send(command, ticks);
        expect(copy.state).toEqual(game.state);
      }),
      { seed: 2, numRuns: 25 },
    );
  });
});
