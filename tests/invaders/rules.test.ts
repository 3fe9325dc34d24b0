import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hold, press } from '../../src/core/command';
import { FIGHTER_LIMIT, FIGHTER_Z, FOOTPRINTS, HALF_WIDTH, ROW_GAP, SHIELD_Z } from '../../src/games/invaders/field';
import { rules } from '../../src/games/invaders/rules';
import { createMover } from '../../src/games/invaders/state';
import { DIFFICULTIES, RESPAWN_TICKS, SAFE_TICKS, type Difficulty } from '../../src/games/invaders/tuning';
import { picture, Run } from './play';

const FRONT_LEFT = 24;
const difficulties = Object.keys(DIFFICULTIES) as Difficulty[];

describe('the formation', () => {
  test('is 32 ships in four rows of eight', () => {
    const { alive } = new Run();
    expect(alive).toHaveLength(32);
    expect(new Set(alive.map(({ z }) => z)).size).toBe(4);
    expect(new Set(alive.map(({ x }) => x)).size).toBe(8);
  });

  test('moves sideways and drops a row at each edge', () => {
    const run = new Run().withoutBombs();
    const ship = run.state.enemies[0]!;
    const startZ = ship.z;
    const reach = (side: number): number =>
      Math.max(...run.alive.map((e) => e.x * side + FOOTPRINTS[e.kind].halfWidth));
    for (const [drops, side] of [1, -1, 1].entries()) {
      run.until('descended');
      expect(reach(side)).toBeCloseTo(HALF_WIDTH);
      expect(ship.z).toBeCloseTo(startZ + drops * ROW_GAP);
    }
  });

  test('turns at its outermost living ship, and is faster with fewer', () => {
    const full = new Run().withoutBombs().wait(1);
    const lone = new Run().withoutBombs().keepOnly(0).wait(1);
    expect(lone.alive[0]!.x).toBeGreaterThan(full.alive[0]!.x);
    expect(lone.until('descended').alive[0]!.x).toBeCloseTo(HALF_WIDTH - FOOTPRINTS.warden.halfWidth);
  });

  test('wins by reaching the bottom, whatever lives are left', () => {
    const run = new Run().withoutBombs();
    run.state.fighters[0]!.safeTicks = Infinity;
    run.until('overrun');
    expect(Math.max(...run.alive.map(({ z }) => z))).toBeGreaterThan(FIGHTER_Z);
    expect(rules.status(run.state)).toMatchObject({ outcome: 'lost', lives: 3 });
  });

  test('drops bombs straight down, at random, several at once', () => {
    const run = new Run('hard').wait(130);
    expect(run.state.bombs.length).toBeGreaterThan(1);
    const bomb = run.state.bombs.at(-1)!;
    const { x, z } = bomb;
    run.wait(10);
    expect(bomb.x).toBe(x);
    expect(bomb.z).toBeGreaterThan(z);
    expect(new Run('hard', 1, 2).wait(140).state.bombs).not.toEqual(run.state.bombs);
  });
});

describe('bolts', () => {
  test('keep coming while the button is held, several at once', () => {
    const run = new Run().becalmed().wait(DIFFICULTIES.medium.reloadTicks * 2 + 1, hold('action'));
    expect(run.state.bolts).toHaveLength(3);
  });

  test('a tap during the reload is fired once, when the gun is ready', () => {
    const run = new Run().becalmed().wait(1, press('action')).wait(3).wait(1, press('action'));
    expect(run.count('fired')).toBe(1);
    expect(run.wait(100).count('fired')).toBe(2);
  });

  test('hit the first enemy in their way and no other, at any speed', () => {
    fc.assert(
      fc.property(fc.double({ min: 0.05, max: 1e6, noNaN: true }), fc.integer({ min: 0, max: 7 }), (speed, column) => {
        const run = new Run().becalmed();
        run.bolt(run.state.enemies[column]!.x, 2, speed).wait(Math.ceil(20 / speed));
        expect(run.events).toEqual([{ type: 'enemyExploded', enemy: FRONT_LEFT + column }]);
      }),
      { seed: 1 },
    );
  });

  test('hit an enemy that crosses their path within one tick', () => {
    const run = new Run().withoutBombs().keepOnly(FRONT_LEFT);
    const ship = run.alive[0]!;
    run.state.tuning.marchSpeed = 2;
    run.bolt(ship.x + 4, ship.z + 0.2, 0.4).wait(1);
    expect(run.count('enemyExploded')).toBe(1);
  });

  test.each([
    [1.049, 1],
    [-1.049, 1],
    [1.051, 0],
    [-1.051, 0],
  ])('at %f half-widths from the centre of a ship hit it %i time(s)', (offset, hits) => {
    const run = new Run().becalmed().keepOnly(FRONT_LEFT);
    run.bolt(run.alive[0]!.x + offset * FOOTPRINTS.dart.halfWidth, 2).wait(40);
    expect(run.count('enemyExploded')).toBe(hits);
  });

  test('a tougher enemy takes several', () => {
    const run = new Run('medium', 2).becalmed().keepOnly(0, 1);
    const ship = run.alive[0]!;
    const healths = [1, 2, 3].map(() => run.bolt(ship.x, 0).wait(30).state.enemies[0]!.health);
    expect(healths).toEqual([2, 1, 0]);
    expect(run.events.map(({ type }) => type)).toEqual(['enemyHit', 'enemyHit', 'enemyExploded']);
    expect(run.state.score).toBe(50);
  });
});

describe('shields erode piece by piece', () => {
  test('from below under bolts, and from above under bombs', () => {
    const run = new Run().becalmed().bolt(-9, 8).bomb(-9.9, 2).bomb(-9.9, 1, 100).wait(60);
    expect(run.shield()).toBe(
      picture(`
        . . # # # # .
        # . # # # # #
        # # # . # # #
        # # . . . # #`),
    );
    expect([...run.state.bolts, ...run.state.bombs]).toEqual([]);
  });

  test('under enemies', () => {
    const run = new Run().becalmed().keepOnly(FRONT_LEFT);
    Object.assign(run.alive[0]!, createMover(-8, SHIELD_Z - 1));
    expect(run.wait(1).shield()).toBe(
      picture(`
        . # # . . . .
        # # # . . . .
        # # # # # # #
        # # . . . # #`),
    );
  });

  test('and protect the fighter until a hole goes through', () => {
    const run = new Run().becalmed();
    run.state.fighters[0]!.x = -9;
    const hulls = [1, 2, 3, 4].map(() => run.bomb(-9, 2).wait(70).state.fighters[0]!.hull);
    expect(hulls).toEqual([3, 3, 3, 2]);
  });
});

describe('the fighter', () => {
  test('moves at once, stops soon, and stays on the field', () => {
    const run = new Run().becalmed();
    const fighter = run.state.fighters[0]!;
    expect(run.wait(1, press('left')).state.fighters[0]!.x).toBeLessThan(0);
    const releasedAt = run.wait(20, hold('left')).state.fighters[0]!.x;
    expect(releasedAt - run.wait(60).state.fighters[0]!.x).toBeLessThan(0.5);
    run.wait(300, hold('right'));
    expect(fighter.x).toBe(FIGHTER_LIMIT);
  });

  test('follows the later of two keys held', () => {
    const run = new Run().becalmed().wait(10, hold('left'));
    run.wait(1, hold('left') + press('right')).wait(10, hold('left') + hold('right'));
    expect(run.state.fighters[0]!.velocity).toBeGreaterThan(0);
  });

  test('takes damage from bombs, and explodes when it has had too much, which costs a life', () => {
    const run = new Run().becalmed().bombFighter().bombFighter();
    expect([run.state.fighters[0]!.hull, run.state.lives]).toEqual([1, 3]);
    run.bombFighter();
    expect([run.count('fighterExploded'), run.state.lives]).toEqual([1, 2]);
  });

  test('explodes at once on touching an enemy', () => {
    const run = new Run().becalmed();
    Object.assign(run.state.enemies[FRONT_LEFT]!, createMover(4, FIGHTER_Z));
    run.wait(20, hold('right'));
    expect(run.events.map(({ type }) => type)).toEqual(['enemyExploded', 'fighterExploded']);
    expect(run.state.lives).toBe(2);
  });

  test('is replaced by a whole one that is briefly safe', () => {
    const run = new Run().becalmed().bombFighter().bombFighter().bombFighter().wait(RESPAWN_TICKS);
    expect(run.bombFighter().state.fighters[0]!.hull).toBe(3);
    expect(run.wait(SAFE_TICKS).bombFighter().state.fighters[0]!.hull).toBe(2);
  });

  test('losing the last life ends the game with its score, and the next game starts from 0', () => {
    const run = new Run().becalmed();
    const { x } = run.state.enemies[FRONT_LEFT]!;
    run.bolt(x, 0).wait(30);
    while (run.state.lives > 0) run.bombFighter();
    run.bolt(x, 0).wait(200, hold('action'));
    expect(rules.status(run.state)).toEqual({ score: 10, lives: 0, outcome: 'lost' });
    expect(rules.status(new Run().state)).toEqual({ score: 0, lives: 3, outcome: 'playing' });
  });
});

describe('difficulty', () => {
  const ticksToDescend = (run: Run): number =>
    -run.tick + run.withoutBombs().until('descended').until('descended').tick;
  const totalHealth = (run: Run): number => run.alive.reduce((sum, { health }) => sum + health, 0);

  test('there are five, each descending faster and bombing more than the last', () => {
    expect(difficulties).toEqual(['easy', 'medium', 'hard', 'harder', 'suicidal']);
    const bombs = (difficulty: Difficulty): number => {
      const run = new Run(difficulty);
      run.state.fighters[0]!.safeTicks = Infinity;
      return run.wait(1000).count('bombDropped');
    };
    difficulties.slice(1).forEach((difficulty, index) => {
      const easier = difficulties[index]!;
      expect(ticksToDescend(new Run(difficulty))).toBeLessThan(ticksToDescend(new Run(easier)));
      expect(bombs(difficulty)).toBeGreaterThan(bombs(easier));
    });
  });

  test('each cleared wave brings a faster descent and enemies that need more hits', () => {
    const run = new Run();
    let before = { health: totalHealth(run), ticks: ticksToDescend(run) };
    for (let wave = 2; wave <= 8; wave++) {
      run.keepOnly().until('waveStarted');
      const now = { health: totalHealth(run), ticks: ticksToDescend(run.wait(run.state.phaseTicks)) };
      expect(run.state.wave).toBe(wave);
      expect(now.health).toBeGreaterThan(before.health);
      expect(now.ticks).toBeLessThan(before.ticks);
      before = now;
    }
  });

  test('a cleared wave pays a bonus, and repairs the hull and the shields', () => {
    const run = new Run('medium', 3).becalmed().bolt(-9, 8).bombFighter().wait(10);
    expect([run.state.fighters[0]!.hull, run.brokenPieces]).toEqual([2, 1]);
    run.keepOnly().until('waveStarted').wait(run.state.phaseTicks);
    expect([run.state.fighters[0]!.hull, run.brokenPieces, run.state.score, run.state.wave]).toEqual([3, 0, 300, 4]);
  });
});

describe('under any commands', () => {
  const button = fc.constantFrom(0, hold('left'), hold('right'));
  const moves = fc.array(fc.tuple(button, fc.boolean(), fc.integer({ min: 1, max: 120 })), { minLength: 20 });
  const perform = (run: Run, [steering, isFiring, ticks]: [number, boolean, number]): Run =>
    run.wait(ticks, steering + (isFiring ? hold('action') : 0));

  test('ships stay on the field, and the counts agree with the events', () => {
    fc.assert(
      fc.property(fc.constantFrom(...difficulties), fc.integer(), moves, (difficulty, seed, script) => {
        const run = new Run(difficulty, 1, seed);
        for (const move of script) {
          perform(run, move);
          const ships = [run.state.fighters[0]!, ...run.alive];
          expect(Math.max(...ships.map(({ x }) => Math.abs(x)))).toBeLessThan(HALF_WIDTH);
        }
        expect(run.state.lives).toBe(DIFFICULTIES[difficulty].lives - run.count('fighterExploded'));
        expect(run.alive.length).toBe(32 * run.state.wave - run.count('enemyExploded'));
      }),
      { seed: 2, numRuns: 12 },
    );
  });

  test('a copy of the state, even through JSON, has the same future', () => {
    fc.assert(
      fc.property(fc.integer(), moves, (seed, script) => {
        const original = new Run('hard', 1, seed).wait(200, hold('action'));
        const copy = new Run();
        Object.assign(copy.state, JSON.parse(JSON.stringify(original.state)));
        for (const move of script) for (const run of [original, copy]) perform(run, move);
        expect(copy.state).toEqual(original.state);
      }),
      { seed: 3, numRuns: 5 },
    );
  });
});
