import { describe, expect, test } from 'vitest';
import { hold, press } from '../../src/core/command';
import { BONUS_Z } from '../../src/games/invaders/bonus-ship';
import { DIVE_DAMAGE, DIVE_TICKS } from '../../src/games/invaders/dives';
import { FIGHTER_Z } from '../../src/games/invaders/field';
import { dropCapsule, GUARD_TICKS, KILLS_PER_CAPSULE, POWERS, WEAPON_TICKS } from '../../src/games/invaders/power-ups';
import { POINTS } from '../../src/games/invaders/tuning';
import { Run } from './play';

const arcade = (level = 1): Run => new Run('medium', level, 1, 'arcade').becalmed();

test('classic has no bonus ship, capsule, diver or boss', () => {
  const run = new Run('easy', 4).autoplay(1, 5000);
  expect(run.state.wave).toBeGreaterThan(4);
  for (const type of ['bonusAppeared', 'capsuleDropped', 'diveWarned', 'attackWarned'] as const)
    expect(run.count(type)).toBe(0);
});

describe('the bonus ship', () => {
  test('crosses behind the formation and leaves', () => {
    const run = arcade().until('bonusAppeared');
    const ship = run.state.bonusShip!;
    const from = ship.x;
    expect(run.alive.every(({ z }) => z > ship.z)).toBe(true);
    expect(run.wait(500).state.bonusShip).toBe(null);
    expect(ship.x * from).toBeLessThan(-169);
  });

  test('pays a prize and drops a capsule when shot', () => {
    const run = arcade().until('bonusAppeared').wait(60);
    const { state } = run.bolt(run.state.bonusShip!.x, BONUS_Z + 1).wait(2);
    expect([state.bonusShip, state.capsules.length]).toEqual([null, 1]);
    expect(state.score).toBeGreaterThanOrEqual(100);
  });

  test('does not come for a player who spares the last ship', () => {
    expect(arcade().keepOnly(0).wait(3000).count('bonusAppeared')).toBe(0);
  });
});

describe('a capsule', () => {
  test('drops from every eleventh ship destroyed', () => {
    const run = arcade();
    const counts = run.alive.slice(-KILLS_PER_CAPSULE).map(({ x, z }) => run.bolt(x, z).wait(1).state.capsules.length);
    expect(counts.indexOf(1)).toBe(KILLS_PER_CAPSULE - 1);
  });

  test('falls past the shields, and counts only if a fighter catches it', () => {
    const caught = [-9, 0].map((x) => {
      const run = arcade();
      run.state.fighters[0]!.x = -9;
      dropCapsule(run.state, { x, z: 0 }, () => {});
      expect(run.wait(200).state.capsules).toEqual([]);
      return run.count('powerCaught');
    });
    expect(caught).toEqual([1, 0]);
  });

  test('holds each of the five power-ups before any comes again', () => {
    const { state } = arcade();
    const dealt = POWERS.map(() => {
      dropCapsule(state, { x: 0, z: 0 }, () => {});
      return state.capsules.pop()!.power;
    });
    expect(new Set(dealt)).toEqual(new Set(POWERS));
  });
});

describe('power-ups', () => {
  test('triple shot fires three bolts that spread, until it runs out', () => {
    const run = arcade().give('spread').wait(10, press('action'));
    expect(run.state.bolts.map(({ x }) => Math.sign(x))).toEqual([0, -1, 1]);
    expect(run.wait(WEAPON_TICKS).wait(1, press('action')).state.bolts).toHaveLength(1);
  });

  test('rapid fire nearly doubles the rate', () => {
    const shots = (run: Run): number => run.wait(240, hold('action')).count('fired');
    expect(shots(arcade().give('rapid')) / shots(arcade())).toBeGreaterThan(1.8);
  });

  test('a piercing bolt flies over the shields and hits each ship of a column once', () => {
    const run = arcade().give('pierce');
    run.state.fighters[0]!.x = run.alive[2]!.x;
    const { enemies } = run.wait(1, press('action')).wait(60).state;
    expect(enemies.filter(({ column }) => column === 2).map((ship) => ship.fullHealth - ship.health)).toEqual([
      1, 1, 1, 1,
    ]);
    expect(run.brokenPieces).toBe(0);
  });

  test('a force field keeps bombs off for a while', () => {
    const run = arcade().give('guard');
    expect(run.wait(GUARD_TICKS - 20).bombFighter().state.fighters[0]!.hull).toBe(3);
    expect(run.wait(20).bombFighter().state.fighters[0]!.hull).toBe(2);
  });

  test('a repair restores the hull and the shields', () => {
    const run = arcade().bombFighter().bomb(-9, 3).wait(30);
    expect([run.state.fighters[0]!.hull, run.brokenPieces]).toEqual([2, 1]);
    expect([run.give('repair').state.fighters[0]!.hull, run.brokenPieces]).toEqual([3, 0]);
  });

  test('a game that starts against a later formation starts armed', () => {
    expect([1, 2, 5].map((level) => arcade(level).state.fighters[0]!.weapons.spread)).toEqual([0, WEAPON_TICKS, 0]);
  });
});

test('two bombs that arrive together cost one plate of hull', () => {
  expect(arcade().bombFighter().bombFighter().state.fighters[0]!.hull).toBe(2);
});

describe('a diver', () => {
  function warned(x: number) {
    const run = arcade();
    run.state.fighters[0]!.x = x;
    run.state.formation.diveTicks = 0;
    run.until('diveWarned');
    return { run, diver: run.alive.find(({ dive }) => dive)! };
  }

  test('holds its place while it warns, then hops the shields and rams a fighter that stays', () => {
    const { run, diver } = warned(-9);
    const { z } = diver;
    expect(run.wait(run.state.tuning.warningTicks - 2).alive).toContainEqual({ ...diver, z });
    run.wait(DIVE_TICKS + 5);
    expect([diver.health, run.state.fighters[0]!.hull, run.brokenPieces]).toEqual([0, 3 - DIVE_DAMAGE, 0]);
  });

  test('misses a fighter that leaves its mark, does not land, and goes back to its place in the march', () => {
    const { run, diver } = warned(0);
    run.state.formation.diveTicks = Infinity;
    run.state.tuning.marchSpeed = 0.01;
    run.wait(15, hold('left')).until('dived').wait(DIVE_TICKS);
    expect([diver.x, diver.z]).toEqual([0, expect.closeTo(FIGHTER_Z)]);
    run.wait(100);
    expect([diver.dive, run.state.fighters[0]!.hull, run.state.outcome]).toEqual([null, 3, 'playing']);
    expect(diver.x).toBeCloseTo(run.state.enemies[diver.column]!.x);
  });

  test('is worth double', () => {
    const { run, diver } = warned(0);
    run
      .until('dived')
      .wait(40)
      .bolt(diver.x, diver.z + 1)
      .wait(2);
    expect(run.state.score).toBe(2 * POINTS[diver.kind]);
  });
});
