import { Box3, Color, Texture, Triangle, Vector3, type BufferAttribute } from 'three';
import { expect, test, vi } from 'vitest';
import { press } from '../../src/core/command';
import game from '../../src/games/bomberman';
import { CRATE, type Level } from '../../src/games/bomberman/level';
import type { Part } from '../../src/stage/part';
import { SOLID } from '../../src/stage/solid-lens';
import { Stage } from '../../src/stage/stage';
import { createView } from '../../src/games/bomberman/view';
import { builtInLevels, parsed, startRun } from './play';

function show(levels: readonly Level[], seed = 1) {
  const stage = new Stage(game.look);
  stage.paintTexture = () => new Texture();
  const state = startRun(levels, seed);
  const view = createView(stage, state, { seat: null });
  view.draw(state, 1, 0);
  const bot = game.bot(seed);
  return {
    stage,
    state,
    part: (name: string): Part => stage.parts.find((part) => part.name === name)!,
    run(ticks: number, command?: number): void {
      for (let tick = 0; tick < ticks; tick++) {
        game.rules.step(state, [command ?? bot(state)], (event) => view.react(event, state));
        stage.advance(1 / 60);
        view.draw(state, 1, 1 / 60);
      }
    },
    placements(): number[] {
      stage.prepare(SOLID);
      return stage.parts.flatMap(({ mesh }) => Array.from(mesh.instanceMatrix.array.subarray(0, mesh.count * 16)));
    },
  };
}

/** The paint that covers most of a model. */
function mainPaint({ mesh: { geometry } }: Part): Color {
  const position = geometry.getAttribute('position');
  const areas = new Map<number, number>();
  for (let first = 0; first < position.count; first += 3) {
    const paint = new Color().fromBufferAttribute(geometry.getAttribute('color'), first).getHex();
    const area = new Triangle().setFromAttributeAndIndices(position, first, first + 1, first + 2).getArea();
    areas.set(paint, (areas.get(paint) ?? 0) + area);
  }
  return new Color([...areas].sort((a, b) => b[1] - a[1])[0]![0]);
}

const sizeOf = ({ mesh }: Part): Vector3 =>
  new Box3().setFromBufferAttribute(mesh.geometry.getAttribute('position') as BufferAttribute).getSize(new Vector3());

const trianglesOf = (stage: Stage): number =>
  stage.parts.reduce((sum, { count, mesh }) => sum + (count * mesh.geometry.getAttribute('position').count) / 3, 0);

const weightOf = ({ parts }: Stage) => ({
  bytes: parts
    .flatMap(({ mesh }) => [mesh.instanceMatrix, ...Object.values(mesh.geometry.attributes)])
    .reduce((sum, { array }) => sum + array.byteLength, 0),
  copies: parts.reduce((sum, { count }) => sum + count, 0),
});

const opening = show(builtInLevels);

test('floor grid lines are visible: each cell has a tile, with its joint painted on', () => {
  expect(opening.part('floor').count).toBe(121);
  expect(opening.part('floor').surface.map).toBeDefined();
});

test('open floor has a contact shadow along each block and the rim, and follows a blast', () => {
  const scene = show([parsed('0 2 2\n0 1 0')]);
  expect(scene.part('contact shadows').count).toBe(3 + 3 + 4);
  scene.run(1, press('action'));
  scene.run(160, 0);
  expect(scene.part('contact shadows').count).toBe(2 + 3 + 3 + 4);
});

test('the player is red, walls are white and crates are blue, all raised into 3D', () => {
  const [hero, wall, crate] = ['hero', 'walls', 'crates'].map((name) => mainPaint(opening.part(name)));
  expect(hero!.r).toBeGreaterThan(10 * Math.max(hero!.g, hero!.b));
  expect(Math.min(wall!.r, wall!.g, wall!.b)).toBeGreaterThan(0.6);
  expect(crate!.b).toBeGreaterThan(3 * Math.max(crate!.r, crate!.g));
  for (const name of ['hero', 'walls', 'crates', 'bombs']) expect(sizeOf(opening.part(name)).y).toBeGreaterThan(0.5);
});

test('each enemy has a colour of its own', () => {
  const hues = ['jelly', 'chomper', 'urchin'].map(
    (name) => mainPaint(opening.part(name)).getHSL({ h: 0, s: 0, l: 0 }).h,
  );
  hues.sort((a, b) => a - b);
  expect(Math.min(hues[1]! - hues[0]!, hues[2]! - hues[1]!)).toBeGreaterThan(0.15);
});

test('the first frame is the same whatever the seed', () => {
  expect(show(builtInLevels, 99).placements()).toEqual(opening.placements());
});

test('the cells that a bomb threatens are marked until it goes off', () => {
  const scene = show([parsed('0 2 2\n0 1 0')]);
  scene.run(1, press('action'));
  expect(scene.part('marks').count).toBe(2);
  scene.run(150, 0);
  expect(scene.part('marks').count).toBe(0);
  expect(scene.stage.particles.explosionCount).toBeGreaterThan(0);
});

test('a whole level and the start of the next stay within the budget, with every piece at a real place', () => {
  const scene = show(builtInLevels);
  // The hills show only while the hero does not.
  expect(scene.stage.parts.filter(({ name }) => name !== 'hills').length).toBeLessThanOrEqual(14);
  expect(scene.stage.parts.filter(({ mesh }) => mesh.castShadow).length).toBeLessThanOrEqual(6);
  for (let second = 0; second < 60; second++) {
    scene.run(61);
    expect(trianglesOf(scene.stage)).toBeLessThan(50_000);
    expect(scene.placements().every(Number.isFinite)).toBe(true);
  }
  expect(scene.state.level).toBe(2);
});

test('only the tiles and crates that a bomb touches are placed on every frame', () => {
  const scene = show([parsed(['0 2 2 2 2 2', '0 1 2 1 2 1', '2 2 2 2 2 2', '2 1 2 1 2 1'].join('\n'))]);
  const spies = ['floor', 'walls', 'crates'].map((name) => vi.spyOn(scene.part(name), 'place'));
  const placedAfter = (ticks: number, command = 0): number[] => {
    scene.run(ticks, command);
    for (const spy of spies) spy.mockClear();
    scene.run(1, 0);
    return spies.map((spy) => spy.mock.calls.length);
  };
  const planks = 7;
  expect(placedAfter(2)).toEqual([0, 0, 0]);
  expect(placedAfter(1, press('action'))).toEqual([0, 0, 1]);
  expect(placedAfter(155)).toEqual([3, 0, planks]);
  expect(placedAfter(200)).toEqual([0, 0, 0]);
  expect(scene.part('floor').count).toBe(24);
  expect(scene.part('crates').count).toBe(scene.state.grid.cells.filter((code) => code === CRATE).length);
});

test('hills make a horizon for the first-person camera alone', () => {
  const scene = show(builtInLevels);
  expect(scene.part('hills').count).toBe(0);
  scene.stage.rig.riding = 1;
  scene.run(1);
  expect(scene.part('hills').count).toBeGreaterThan(0);
});

test.each([
  [8, 25],
  [40, 126],
])('from %d to %d cells a side, buffers and copies grow at most tenfold', (...sides) => {
  const [small, large] = sides.map((side) => {
    const rows = Array.from({ length: side }, (_, y) => `0 ${(y === 0 ? '0 ' : '2 ').repeat(side - 1)}`);
    return weightOf(show([parsed(rows.join('\n'))]).stage);
  });
  expect(large!.bytes).toBeLessThan(10 * small!.bytes);
  expect(large!.copies).toBeLessThan(10 * small!.copies);
});

test('the largest level is framed and drawn round the hero only', () => {
  const rows = Array.from({ length: 128 }, (_, y) => (y === 0 ? '0 ' : y % 2 === 0 ? '1 ' : '2 ').repeat(127) + '0');
  const scene = show([parsed(rows.join('\n'))]);
  scene.run(400, press('right'));
  expect(scene.state.heroes[0].cell).toBeGreaterThan(30);
  expect(scene.stage.bounds.containsPoint(scene.stage.focus)).toBe(true);
  expect(scene.stage.bounds.getSize(new Vector3()).x).toBeLessThan(16);
  expect(trianglesOf(scene.stage)).toBeLessThan(120_000);
});
