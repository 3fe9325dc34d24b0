import { describe, expect, test } from 'vitest';
import { hold } from '../../src/core/command';
import { createRandom, randomBetween } from '../../src/core/random';
import maze from '../../src/games/maze';
import { createBot } from '../../src/games/maze/bot';
import { distance } from '../../src/games/maze/geometry';
import { levelFormat } from '../../src/games/maze/level';
import { TELEPORTER_RADIUS } from '../../src/games/maze/state';
import { notice } from '../../src/games/maze/texts';
import { builtInLevels, parsed, play, Run } from './play';

const DOOR = 'wall 0 5 5 5 / wall 5.7 5.7 20 5.7';
const sourceOf = (items) => `size 20 20\n${items.replaceAll('/', '\n')}`;
const isAccepted = (items) => levelFormat.parse(sourceOf(items)).ok;

/** The game of a level that the check may refuse. */
function unchecked(items, bonus) {
  const level = parsed(sourceOf(`${items} / bonus 1 1`));
  return new Run([{ ...level, pieces: { ...level.pieces, bonuses: [bonus] } }]);
}

describe('a diagonal door that is wider than the ball', () => {
  test('lets a click, an enemy and the bot through', () => {
    expect(play(`player 2 2 / ${DOOR}`).click(2, 8).wait(200).state.player).toMatchObject({ x: 2, y: 8 });
    expect(play(`player 2 2 / enemy 2 8 / ${DOOR}`).until('caught').count('caught')).toBe(1);
    const level = parsed(sourceOf(`player 2 2 / bonus 2 8 / ${DOOR}`));
    expect(new Run([level]).until('victory', createBot(1)).state.phase).toBe('victory');
  });

  test('may hold a piece', () => {
    expect(isAccepted(`player 5.35 5.35 / bonus 2 8 / ${DOOR}`)).toBe(true);
  });
});

describe('the check agrees with play', () => {
  test.each([
    ['left', 'player 5 0.4 / wall 5 0.8 5 20 / bonus 1 0.4'],
    ['right', 'player 5 0.4 / wall 5 0.8 5 20 / bonus 9 0.4'],
  ])('on a start in a gap exactly as wide as the ball: %s from %s', (way, items) => {
    expect(new Run([parsed(sourceOf(items))]).hold(way, 60).count('collected')).toBe(1);
  });

  test('on a bonus just inside a passage exactly as wide as the ball', () => {
    const items = 'player 0.4 2 / wall 0.8 5 0.8 9 / wall 0.8 9 20 9';
    expect(unchecked(items, { x: 0.4, y: 5.2 }).hold('down', 60).count('collected')).toBe(1);
    expect([5.2, 5.8].map((y) => isAccepted(`${items} / bonus 0.4 ${y}`))).toEqual([true, false]);
  });

  test.each([
    [0.7, 0.7, true],
    [0.57, 0.57, true],
    [0.56, 0.56, false],
    [0.81, 0, true],
    [0.8, 0, false],
  ])('on a door of %d by %d', (dx, dy, passes) => {
    const items = `player ${5 + dx / 2 + 2 * dy} ${5 + dy / 2 - 2 * dx} / wall 0 5 5 5 / wall ${5 + dx} ${5 + dy} 20 ${5 + dy}`;
    const game = unchecked(items, { x: 19, y: 19 }).send(hold('down') + (dy ? hold('left') : 0), 90);
    expect(game.state.player.y > 7).toBe(passes);
    expect(isAccepted(`${items} / bonus 19 19`)).toBe(passes);
  });

  test.each([
    [0.45, true],
    [0.55, false],
  ])('on a bonus %d deep in a slot too narrow for the ball', (depth, isCollected) => {
    const items = 'player 5 2 / wall 4.65 5 4.65 20 / wall 5.35 5 5.35 20';
    const game = unchecked(items, { x: 5, y: 5 + depth }).hold('down', 60);
    expect([game.count('collected') > 0, isAccepted(`${items} / bonus 5 ${5 + depth}`)]).toEqual([
      isCollected,
      isCollected,
    ]);
  });
});

describe('a clicked route', () => {
  const PADS = 'player 2 2 / teleporter 5 2 15 9';

  test('goes round a teleporter on its way', () => {
    const game = play(PADS).click(8, 2).wait(65);
    expect([game.count('teleported'), game.state.player]).toMatchObject([0, { x: 8, y: 2 }]);
  });

  test('takes the teleporter that was clicked, and no other, and leads off it again', () => {
    const game = play(`${PADS} / teleporter 8 2 3 15 / teleporter 6 15 18 3`).click(8.2, 2).wait(120);
    expect(distance(game.state.player, { x: 3, y: 15 })).toBeLessThan(0.2);
    expect(game.click(9, 15).wait(120).state.player).toMatchObject({ x: 9, y: 15 });
    expect(game.count('teleported')).toBe(1);
  });

  test('is refused where a teleporter bars the only way', () => {
    const game = play(`${PADS} / wall 5 0 5 1.5 / wall 5 2.5 5 20`).click(8, 2).wait(90);
    expect([game.count('noRoute'), game.count('teleported')]).toEqual([1, 0]);
  });

  test('ends in a jump only after a click on a pad, in every built-in level', () => {
    const random = createRandom(1);
    for (const level of builtInLevels.filter(({ pieces }) => pieces.teleporters.length > 0)) {
      const pieces = { ...level.pieces, enemies: [], bonuses: [{ x: -9, y: -9 }] };
      const game = new Run([{ ...level, pieces }]);
      for (let click = 0; click < 150; click++) {
        game.events.length = 0;
        game.click(randomBetween(random, 0, level.width), randomBetween(random, 0, level.height)).wait(600);
        const goal = game.events.find(({ type }) => type === 'routed');
        const jump = game.events.find(({ type }) => type === 'teleported');
        const end = jump?.from ?? game.state.player;
        expect(distance(end, goal ?? game.state.player)).toBeLessThan(jump ? TELEPORTER_RADIUS : 0.1);
      }
    }
  });

  test('of version 1 still goes over a teleporter, and not through a diagonal door', () => {
    const first = (items) => {
      const game = play(items);
      Object.assign(game.state, maze.editions[1].rules.start(game.state.levels, { difficulty: 'medium', level: 1 }, 1));
      return game;
    };
    expect(first(PADS).click(8, 2).wait(65).count('teleported')).toBe(1);
    expect(first(`player 2 2 / ${DOOR}`).click(2, 8).count('noRoute')).toBe(1);
  });
});

test('the bot goes round a teleporter on its way', () => {
  const game = new Run([parsed(sourceOf('player 2 2 / bonus 8 2 / teleporter 5 2 15 9'))]).until(
    'victory',
    createBot(1),
  );
  expect([game.state.phase, game.count('teleported')]).toEqual(['victory', 0]);
});

test('the hint about bombs names the key that is bound', () => {
  const { words } = notice({ type: 'started' }, new Run(builtInLevels, 1, 'easy', 2).state);
  expect([words.en, words.fr]).toEqual([
    expect.stringMatching(/^{action} lays/),
    expect.stringMatching(/^{action} pose/),
  ]);
});
