import { describe, expect, test } from 'vitest';
import { hold, press } from '../../src/core/command';
import { FLIGHT_TICKS } from '../../src/games/bomberman/bomb-moves';
import { MOST_POWERS } from '../../src/games/bomberman/heroes';
import { ALERT_TICKS, WINDED_TICKS } from '../../src/games/bomberman/monsters';
import { rules } from '../../src/games/bomberman/rules';
import { CELL, CHAIN_TICKS, FLAME_TICKS, FUSE_TICKS, INTERLUDE_TICKS } from '../../src/games/bomberman/state';
import { picture } from '../support/drawing';
import { campaignLevels, parsed } from './play';
import { Scene, scene } from './scenes';

const campaign = (levels = campaignLevels, level = 1): Scene =>
  new Scene(rules.start(levels, { mode: 'campaign', difficulty: 'medium', level, moves: '' }, 1));

describe('a blast', () => {
  test('reaches two cells, stops at a wall, and breaks only the first crate', () => {
    const game = scene(`
      P . . . . . .
      . . . # . . .
      . c c B . . .
      . . . . . . .`).wait(FUSE_TICKS);
    expect(game.flames()).toBe(
      picture(`
      . . . . . . .
      . . . # . . .
      . c * * * * .
      . . . * . . .`),
    );
  });

  test('costs the player a life and sends them back to the start, briefly safe', () => {
    const game = scene('. . P c')
      .tap('action')
      .wait(FUSE_TICKS + FLAME_TICKS);
    expect(game.state).toMatchObject({ lives: 2, heroes: [{ cell: 0 }] });
  });

  test('ends the run when it takes the last life', () => {
    const game = scene('P . c');
    game.state.lives = 1;
    expect(game.tap('action').wait(FUSE_TICKS).state.outcome).toBe('lost');
  });

  test('burns for a moment, and is then safe to cross', () => {
    const livesAfterWaiting = (ticks: number): number =>
      scene('P . . B')
        .wait(FUSE_TICKS + ticks)
        .keep('right', 30).state.lives;
    expect([livesAfterWaiting(0), livesAfterWaiting(FLAME_TICKS)]).toEqual([2, 3]);
  });

  test('sets off the bombs that it reaches, one after another, but none behind a wall', () => {
    const game = scene('P # B . B . B # B');
    game.state.bombs[0]!.fuse = 1;
    expect(game.wait(1).count('blast')).toBe(1);
    expect(game.wait(2 * CHAIN_TICKS).state.bombs.map(({ cell }) => cell)).toEqual([8]);
  });

  test('is stopped by a crate that another breaks in the same chain', () => {
    expect(scene('P # B B c c').wait(FUSE_TICKS).flames()).toBe('. # * * * c');
  });

  test.each(['w', 'h', 'd'])('blows up a cornered %s', (kind) => {
    const game = scene(`P # B ${kind}`).wait(FUSE_TICKS);
    expect(game.state).toMatchObject({ enemiesLeft: 0, enemies: [{ mood: 'gone' }] });
    expect(game.state.score).toBeGreaterThan(0);
  });
});

describe('walking', () => {
  const corner = `
    P . . .
    # # . #
    # # . #`;

  test('is smooth, and stops between cells when the key goes up', () => {
    const { x } = scene('P . .').keep('right', 4).wait(20).state.heroes[0];
    expect(x).toBeGreaterThan(0);
    expect(x).toBeLessThan(CELL / 2);
  });

  test.each(['#', 'c', 'B'])('stops in the middle of the cell before a %s', (piece) => {
    expect(scene(`P . ${piece}`).keep('right', 60).state.heroes[0].x).toBe(CELL);
  });

  test.each([17, 23, 30, 36])('is helped round a corner that is missed by a little (%i ticks along)', (ticks) => {
    const {
      heroes: [hero],
    } = scene(corner).keep('right', ticks).keep('down', 50).state;
    expect([hero.x, hero.y]).toEqual([2 * CELL, 2 * CELL]);
  });

  test('is not dragged to a gap that is a whole cell away', () => {
    expect(scene(corner).keep('right', 13).keep('down', 50).state.heroes[0].y).toBe(0);
  });

  test('takes a turn that was tapped before its gap, but not one tapped long before', () => {
    const rowAfterTapAt = (ticks: number): number =>
      scene('P . . . . .\n# # # # . #')
        .keep('right', ticks)
        .send(hold('right') + press('down'))
        .send(hold('right'), 90).state.heroes[0].y / CELL;
    expect([rowAfterTapAt(34), rowAfterTapAt(2)]).toEqual([1, 0]);
  });
});

describe('a power-up', () => {
  test('is hidden in its crate, outlasts the blast, and is picked up by walking over it', () => {
    const game = scene('P . . c B');
    game.state.powerUps[3] = 'range';
    expect(game.keep('right', 40).keep('left', 40).count('poweredUp')).toBe(0);
    expect(game.wait(FUSE_TICKS).keep('right', 50).state.heroes[0].powers.range).toBe(1);
  });

  test('has a limit', () => {
    const game = scene('P .').give('speed', MOST_POWERS.speed);
    game.state.powerUps[1] = 'speed';
    expect(game.keep('right', 20).state.heroes[0].powers.speed).toBe(MOST_POWERS.speed);
  });

  test('for bombs allows one more at a time', () => {
    const game = scene('P . . . .').give('bombs');
    for (let tries = 0; tries < 3; tries++) game.tap('action').keep('right', 14);
    expect([game.count('bombLaid'), game.count('bombRefused')]).toEqual([2, 1]);
  });

  test('for range adds a cell', () => {
    expect(scene('P . . . .').give('range').tap('action').wait(FUSE_TICKS).flames()).toBe('* * * * .');
  });

  test('for speed goes further in the same time', () => {
    const reach = (speed: number): number => scene('P . . .').give('speed', speed).keep('right', 20).state.heroes[0].x;
    expect(reach(1)).toBeGreaterThan(reach(0));
  });

  test('to kick slides a bomb until something stops it', () => {
    expect(scene('P B . . . c').give('kick').tap('right').wait(40).picture()).toBe('P . . . B c');
    expect(scene('P B . . . c').tap('right').wait(40).picture()).toBe('P B . . . c');
  });

  test('to throw sends the bomb underfoot three cells, over walls, and on past what is in the way', () => {
    const thrown = (drawing: string, gloves = 1): number =>
      scene(drawing).give('throw', gloves).tap('right', 'action', 'action').wait(FLIGHT_TICKS).state.bombs[0]!.cell;
    expect([
      thrown('P # . . . .'),
      thrown('P # . c # .'),
      thrown('P # . #'),
      thrown('P # c'),
      thrown('P # . .', 0),
    ]).toEqual([3, 5, 2, 0, 0]);
  });
});

describe('monsters', () => {
  test('cost a life at a touch', () => {
    expect(scene('. # P w').wait(120).state.lives).toBe(2);
  });

  test('a chaser gives warning for longer than a reaction, then takes the shortest way', () => {
    const game = scene(`
      . . . .
      . # # .
      P # h .
      # # # .`).until('enemyStirred');
    expect(game.state.enemies[0]!.mood).toBe('hunting');
    expect(ALERT_TICKS).toBeGreaterThan(15);
    expect(game.until('caught', 0, 400).count('caught')).toBe(1);
  });

  test('a dodger leaves a blast’s way', () => {
    const game = scene(`
      P # B d . #
      # # # # . #`).wait(FUSE_TICKS + FLAME_TICKS);
    expect(game.state.enemiesLeft).toBe(1);
  });

  test('a dodger’s second dodge leaves it winded for longer than a fuse', () => {
    const game = scene(`
      P # B d . #
      # # # # . #`);
    game.state.enemies[0]!.dodges = 1;
    expect(game.wait(FUSE_TICKS).state.enemies[0]!.mood).toBe('winded');
    expect(WINDED_TICKS).toBeGreaterThan(FUSE_TICKS);
  });
});

describe('a level', () => {
  test('ends at the exit, and only once the monsters are gone', () => {
    const game = scene('P X # B w').keep('right', 40);
    expect(game.state.outcome).toBe('playing');
    expect(game.wait(FUSE_TICKS).state.outcome).toBe('won');
  });

  test('passes its power-ups on, and gives back a life if none was lost on it', () => {
    const game = campaign().give('kick');
    Object.assign(game.state, { lives: 1, enemiesLeft: 0, exit: 0 });
    expect(game.wait(1 + INTERLUDE_TICKS).state).toMatchObject({
      level: 2,
      lives: 2,
      heroes: [{ powers: { kick: 1 } }],
    });
  });

  test('that is chosen comes with the power-ups of those before it', () => {
    expect(campaign(campaignLevels, 8).state.heroes[0].powers).toMatchObject({ kick: 1, throw: 1 });
  });

  test('from a plain grid gets an exit, a monster of each kind, and room to survive a first bomb', () => {
    const { state } = campaign([parsed('0 2 2 0 0\n2 2 2 0 0\n0 0 0 0 0')]);
    expect(state.exit).toBe(14);
    expect(state.enemies.map(({ kind }) => kind)).toEqual(['wanderer', 'chaser', 'dodger']);
    expect(state.grid.cells[6]).toBe(0);
  });
});
