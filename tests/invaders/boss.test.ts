import { expect, test } from 'vitest';
import { hold, IDLE } from '../../src/core/command';
import { bossHealth } from '../../src/games/invaders/boss';
import { BOSS_KINDS, CORE, ROUNDS, type AttackKind } from '../../src/games/invaders/bosses';
import { Run } from './play';
import { REACTION_TICKS } from './stand-in';

const arcade = (level: number): Run => new Run('medium', level, 1, 'arcade');

function shoot(run: Run, section: number, times: number): Run {
  const { boss } = run.state;
  const fighter = run.state.fighters[0]!;
  for (let shot = 0; shot < times; shot++) {
    fighter.safeTicks = 9;
    run.bolt(boss!.sections[section]!.x, boss!.z).wait(1);
  }
  return run;
}

const destroy = (run: Run, section: number): Run => shoot(run, section, run.state.boss!.sections[section]!.health);

test('a boss comes alone every fifth wave: three kinds in turn, each tougher than the last', () => {
  const waves = Array.from({ length: 20 }, (_, index) => arcade(index + 1)).filter(({ state }) => state.boss);
  expect(waves.map(({ state, alive }) => [state.wave, state.boss!.kind, alive.length])).toEqual([
    [5, 'bastion', 0],
    [10, 'hive', 0],
    [15, 'eclipse', 0],
    [20, 'bastion', 0],
  ]);
  const health = waves.map(({ state }) => state.boss!.sections[CORE]!.health);
  expect(health.slice(1).every((each, index) => each > health[index]!)).toBe(true);
  expect(arcade(4).keepOnly().until('waveStarted').state.boss).not.toBe(null);
});

test('the core is safe until both turrets fall, and the boss is enraged at half of it', () => {
  const run = arcade(5);
  const boss = run.state.boss!;
  expect(bossHealth(shoot(run, CORE, 5).state.boss!)).toBe(1);
  expect([destroy(run, 0).state.capsules.length, boss.phase]).toEqual([1, 0]);
  expect(destroy(run, 1).state.boss!.phase).toBe(1);
  expect(shoot(run, CORE, boss.sections[CORE]!.health / 2).state.boss!.phase).toBe(2);
});

test('a beaten boss gives a life, takes its bombs and drones with it, and the waves go on', () => {
  const run = arcade(10).until('attackWarned').bomb(12, -5, 0.01);
  for (const section of [0, 1, CORE]) destroy(run, section);
  expect(run.state).toMatchObject({ lives: 4, bombs: [], phase: 'cleared' });
  expect(run.alive).toEqual([]);
  expect([run.until('waveStarted').state.boss, run.alive.length]).toEqual([null, 32]);
});

/** The hardest difficulty without shields, at the first tick of an attack's warning. */
function facing(attack: AttackKind, x: number, bossX: number): Run {
  const kind = BOSS_KINDS.findIndex((each) => ROUNDS[each].flat().includes(attack));
  const run = new Run('suicidal', 5 * (kind + 1), 1, 'arcade');
  const boss = run.state.boss!;
  boss.phase = ROUNDS[boss.kind].findIndex((round) => round.includes(attack));
  boss.attacksMade = ROUNDS[boss.kind][boss.phase]!.indexOf(attack);
  boss.restTicks = 0;
  boss.x = bossX;
  run.state.fighters[0]!.x = x;
  run.state.pieces = [];
  run.until('attackWarned').state.tuning.bombTicks = 9999;
  return run;
}

const isHurt = (run: Run): boolean => run.wait(200).count('fighterHit') + run.count('fighterExploded') > 0;
const attacks = [...new Set(Object.values(ROUNDS).flat(2))];

test.each(attacks)(
  'a %s hurts a fighter that stays, and one move after a reaction escapes it from anywhere',
  (attack) => {
    for (const x of [-11.9, -8, 0, 3, 10, 11.9]) {
      for (const bossX of [-6, 6]) {
        expect(isHurt(facing(attack, x, bossX))).toBe(true);
        const escapes = (['left', 'right'] as const).some((key) =>
          [11, 15, 19, 24].some(
            (ticks) => !isHurt(facing(attack, x, bossX).wait(REACTION_TICKS, IDLE).wait(ticks, hold(key))),
          ),
        );
        expect({ x, bossX, escapes }).toEqual({ x, bossX, escapes: true });
      }
    }
  },
);

test('a beam burns through a shield', () => {
  const run = arcade(15);
  run.state.fighters[0]!.x = 3;
  run.until('attackFired');
  expect(run.brokenPieces).toBeGreaterThan(3);
  expect(run.state.fighters[0]!.hull).toBe(2);
});
