import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hold, IDLE, pointAt, press } from '../../src/core/command';
import { createBot } from '../../src/games/maze/bot';
import { stickValue, targetValue } from '../../src/games/maze/commands';
import { HEAD_START_TICKS, NEAR_WORK_ALLOWANCE } from '../../src/games/maze/enemies';
import { distance } from '../../src/games/maze/geometry';
import { PLAYER_SPEED } from '../../src/games/maze/player';
import { rules } from '../../src/games/maze/rules';
import { BALL_RADIUS, FINISHED_TICKS, REST_TICKS, SAFE_TICKS, type Ball } from '../../src/games/maze/state';
import { ending, notice, readouts } from '../../src/games/maze/texts';
import type { Box, Point } from '../../src/navigation';
import { builtInLevels, mapOf, parsed, play, Run } from './play';

const stride = ({ x, y, lastX, lastY }: Ball): number => Math.hypot(x - lastX, y - lastY);
const gapToWall = ({ x, y }: Point, { x0, y0, x1, y1 }: Box): number =>
  Math.hypot(Math.max(x0 - x, 0, x - x1), Math.max(y0 - y, 0, y - y1));

describe('the player', () => {
  test.each([
    ['one key', hold('left')],
    ['two keys', hold('up') + hold('right')],
    ['a stick at any angle', pointAt(stickValue(0.4, -0.95))],
    ['a stick in its corner', pointAt(stickValue(1, 1))],
  ])('is at the same full speed four ticks after %s', (_, command) => {
    expect(stride(play('player 10 10').send(command, 4).state.player)).toBeCloseTo(PLAYER_SPEED, 9);
  });

  test('goes at half speed on half a lean, and stops when let go', () => {
    const game = play('player 10 10').send(pointAt(stickValue(0.5, 0)), 9);
    expect(stride(game.state.player)).toBeCloseTo(PLAYER_SPEED / 2, 2);
    expect(stride(game.wait(4).state.player)).toBe(0);
  });

  test('slides along a wall, past the joints between its pieces', () => {
    const game = play('player 1 4.6 / wall 0 5 3 5 / wall 3 5 6 5 / wall 5 5 18 5 / wall 4 5 4 9');
    game.send(hold('right') + hold('down'), 4);
    for (let tick = 0; tick < 100; tick++) {
      expect(stride(game.send(hold('right') + hold('down')).state.player)).toBeGreaterThan(0.7 * PLAYER_SPEED);
    }
    expect(game.state.player.y).toBeCloseTo(5 - BALL_RADIUS, 4);
  });

  test('rolls round the corner of a door that it meets off centre', () => {
    const game = play('player 3 5.15 / wall 5 0 5 5 / wall 5 6 5 20').hold('right', 60);
    expect(game.state.player.x).toBeGreaterThan(7);
  });

  test('follows the shortest route to a click, and stops there', () => {
    const game = play('player 2 2 / wall 5 0 5 6').click(8, 2);
    const length = 2 * Math.hypot(2.6, 4.4) + 0.8;
    expect(game.wait(Math.floor(length / PLAYER_SPEED) - 1).state.player.route).not.toEqual([]);
    expect(game.wait(1).state.player).toMatchObject({ x: 8, y: 2, route: [] });
    expect(game.wait(9).state.player).toMatchObject({ x: 8, y: 2 });
    expect(game.state.bombs).toEqual([]);
  });

  test.each([
    ['a key', hold('up'), false],
    ['the stick', pointAt(stickValue(0, 0.3)), false],
    ['a hovering mouse', pointAt(targetValue(1, 1)), true],
    ['a bomb', press('action'), true],
  ])('has a route that only steering cancels: %s', (_, command, keeps) => {
    expect(play('player 2 2').click(15, 2).send(command).state.player.route.length > 0).toBe(keeps);
  });

  test('is told when a click has no route', () => {
    const game = play('player 9 9 / wall 0 4 4 4 / wall 4 0 4 4').click(2, 2).wait(9);
    expect([game.count('noRoute'), game.state.player.x]).toEqual([1, 9]);
  });
});

describe('a run', () => {
  const short = parsed('name Next\nhint Mind the gap\nsize 9 9\nplayer 1 1\nbonus 2 1\nbonus 4 1');
  const right = (): number => hold('right');

  test('goes from ready through running and finished to victory, once every bonus is collected', () => {
    const game = new Run([short, short]);
    expect(game.state.phase).toBe('ready');
    expect(game.space().until('collected', right).state).toMatchObject({ phase: 'running', bombs: [] });
    expect(game.until('collected', right).state.phase).toBe('finished');
    expect(game.wait(FINISHED_TICKS + 500).state).toMatchObject({ phase: 'ready', levelIndex: 1, bonusesLeft: 2 });
    expect(game.space().state).toMatchObject({ phase: 'running', bombs: [] });
    expect(rules.status(game.until('victory', right).state).outcome).toBe('won');
    expect(ending(game.state).title.en).toBe('Victory!');
  });

  test('names the next level and its idea, and asks for the key that is bound', () => {
    const { state } = new Run([short, short]).until('ready', right);
    expect(notice({ type: 'ready' }, state)?.words.en).toBe('Level 2: Next. Press {action}');
    expect(JSON.stringify(readouts(state))).toMatch(/Press {action}.*Mind the gap/);
  });

  test('is over when the last life goes, and then stands still', () => {
    const game = play('player 2 2 / enemy 6 2').until('over');
    expect(rules.status(game.hold('down', 30).state)).toEqual({ score: 0, lives: 0, outcome: 'lost' });
    expect([game.count('caught'), game.state.player.y]).toEqual([3, 2]);
  });

  test('pays more for a streak of bonuses, until a pause ends it', () => {
    const game = play(`player 1 1 / ${[2, 3, 4, 5, 6, 7, 12].map((x) => `bonus ${x} 1`).join('/')}`);
    game.hold('right', 65).until('streakEnded').until('collected', right);
    const points = game.events.flatMap((event) => (event.type === 'collected' ? [event.points] : []));
    expect(points).toEqual([10, 10, 10, 10, 10, 20, 10]);
  });

  test('gives a life for a flawless level', () => {
    expect(new Run([short, short]).until('finished', right).state.lives).toBe(4);
  });

  test('goes on from a clone exactly as from the original', () => {
    const game = new Run(builtInLevels, 3, 'hard', 9).until('over', createBot(3), 300);
    const copy = structuredClone(game.state);
    const bot = createBot(4);
    for (let tick = 0; tick < 600; tick++) {
      const command = bot(game.state);
      game.send(command);
      rules.step(copy, [command], () => {});
    }
    expect(copy).toEqual(game.state);
  });
});

describe('an enemy', () => {
  test('chases by the shortest route that its radius allows', () => {
    // The slit at y = 2 would be shorter, but is too narrow.
    const game = play('player 8 2 / enemy 2 2 chase 3 / wall 5 0 5 1.7 / wall 5 2.3 5 6').until('caught');
    const rolled = ((game.state.phaseTicks - HEAD_START_TICKS) * 3) / 60;
    expect(rolled).toBeCloseTo(2 * Math.hypot(2.6, 4.4) + 0.8 - 0.68, 1);
  });

  test('costs a life by a touch and returns to its start, while the player goes on, briefly safe', () => {
    const game = play('player 10 10 / enemy 7 10 / enemy 14 10').until('caught');
    expect(game.state).toMatchObject({ lives: 2, player: { x: 10, y: 10 }, enemies: [{ x: 7, y: 10 }, {}] });
    expect(game.wait(SAFE_TICKS - 1).state.lives).toBe(2);
    expect(game.wait(1).state.lives).toBe(1);
  });

  test('does not wake under the player', () => {
    const game = play('player 10 10 / enemy 11 10').until('caught');
    expect(game.wait(3 * REST_TICKS).state.lives).toBe(2);
  });

  test('that cuts off aims ahead of the player, where a chaser aims at them', () => {
    const { player, enemies } = play('player 2 2 / enemy 9 15 chase / enemy 9 15 cutoff').hold('right', 40).state;
    expect(enemies[0]!.route.at(-1)!.x).toBeLessThanOrEqual(player.x);
    expect(enemies[1]!.route.at(-1)!.x).toBeGreaterThan(player.x + 2);
  });

  test('that guards waits, gives chase near its post, and goes back', () => {
    const game = play('player 2 10 / enemy 15 10 guard').wait(200);
    const guard = game.state.enemies[0]!;
    expect(guard).toMatchObject({ x: 15, hunting: false });
    expect(game.until('alerted', () => hold('right')).wait(20).state.enemies[0]!.x).toBeLessThan(14);
    game.hold('left', 80).wait(100);
    expect(guard).toMatchObject({ x: 15, y: 10, hunting: false });
  });

  test('is slower on easy and faster on hard', () => {
    const speeds = (['easy', 'medium', 'hard'] as const).map(
      (name) => new Run(builtInLevels, 1, name).state.enemies[0]!.speed,
    );
    expect(speeds[0]).toBeLessThan(speeds[1]!);
    expect(speeds[1]).toBeLessThan(speeds[2]!);
  });

  test('that the player brushes past is a near miss, of which five a level pay', () => {
    const game = play('player 7 9 / enemy 10 10 chase 0.001');
    for (let pass = 0; pass < 7; pass++) game.click(pass % 2 ? 7 : 13, 9).wait(70);
    expect([game.count('nearMiss'), game.state.score, game.state.lives]).toEqual([7, 250, 3]);
  });

  test('in a crowd waits its turn to plan, nearest first, and all get one', () => {
    const level = parsed(mapOf(120, 120, (x, y) => x % 12 === 6 && y % 24 > 3));
    const enemies = Array.from({ length: 100 }, (_, n) => ({
      x: 116.5,
      y: 116.5 - n,
      habit: 'chase' as const,
      speed: 3,
    }));
    const pieces = { player: { x: 1, y: 1 }, enemies, bonuses: [{ x: 119, y: 1 }], teleporters: [], bombs: 0 };
    const game = new Run([{ ...level, pieces }]).wait(1);
    const planned = game.state.enemies.map((enemy) => enemy.route.length > 0);
    expect([planned[0], planned[99]]).toEqual([false, true]);
    expect(game.wait(600).state.enemies.every((enemy) => distance(enemy, enemy.start) > 0)).toBe(true);
    expect(game.state.planCredit).toBeGreaterThan(-NEAR_WORK_ALLOWANCE);
  });
});

describe('walls', () => {
  test('let nothing touch or be collected through them', () => {
    const game = play('player 4 2 / wall 5 0 5 19 / bonus 5.1 2 / enemy 5.4 2 guard').hold('right', 120);
    expect(game.state).toMatchObject({ lives: 3, bonusesLeft: 2 });
    expect(distance(game.state.player, game.state.bonuses[1]!)).toBeLessThan(0.51);
  });

  test('are never overlapped by a ball, whatever is pressed', () => {
    const lean = fc.double({ min: -1, max: 1, noNaN: true });
    const command = fc.oneof(
      fc.integer({ min: IDLE, max: 15 }),
      fc.tuple(lean, lean).map(([x, y]) => pointAt(stickValue(x, y))),
      fc.tuple(lean, lean).map(([x, y]) => press('action') + pointAt(targetValue(10 + 11 * x, 7 + 8 * y))),
    );
    const levelNumber = fc.integer({ min: 1, max: builtInLevels.length });
    fc.assert(
      fc.property(levelNumber, fc.array(command, { minLength: 30, maxLength: 30 }), (number, commands) => {
        const game = new Run(builtInLevels, 1, 'easy', number);
        let least = Infinity;
        for (let tick = 0; tick < 900; tick++) {
          const { level, player, enemies } = game.send(commands[Math.floor(tick / 30)]!).state;
          for (const ball of [player, ...enemies]) {
            least = Math.min(least, ball.x, ball.y, level.width - ball.x, level.height - ball.y);
            for (const wall of level.walls) least = Math.min(least, gapToWall(ball, wall));
          }
        }
        expect(least).toBeGreaterThan(BALL_RADIUS - 1e-6);
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});

describe('teleporters', () => {
  test('work both ways, and again only once the player has rolled off', () => {
    const game = play('player 2 2 / teleporter 4 2 15 9').until('teleported', () => hold('right'));
    expect(game.state.player).toMatchObject({ x: 15, y: 9, lastX: 15 });
    expect(game.wait(60).hold('right', 20).count('teleported')).toBe(1);
    expect(game.until('teleported', () => hold('left')).state.player).toMatchObject({ x: 4, y: 2 });
  });

  test('take no enemy', () => {
    const game = play('player 2 2 / enemy 8 2 / teleporter 5 2 15 9').until('caught');
    expect([game.count('caught'), game.count('teleported')]).toEqual([1, 0]);
  });
});

describe('bombs', () => {
  test('are limited, and never laid on one another', () => {
    const game = play('player 2 2 / bombs 2').space().space().hold('right', 20).space().hold('right', 20).space();
    expect([game.state.bombs.length, game.state.bombsLeft, game.count('bombRefused')]).toEqual([2, 0, 2]);
  });

  test('in a doorway send an enemy back to its start, once', () => {
    const game = play('player 5 5 / wall 5 0 5 4 / wall 5 6 5 20 / enemy 12 2').space().hold('left', 30);
    expect(game.until('blasted').state).toMatchObject({ lives: 3, score: 100, bombs: [], enemies: [{ x: 12, y: 2 }] });
    expect(game.until('caught').count('blasted')).toBe(1);
  });
});
