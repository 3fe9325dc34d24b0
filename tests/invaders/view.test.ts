import { BackSide, Box3, Ray, Texture, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { hold } from '../../src/core/command';
import invaders from '../../src/games/invaders';
import { FAR_Z, HALF_WIDTH, NEAR_Z } from '../../src/games/invaders/field';
import { DECK_Y } from '../../src/games/invaders/view/deck';
import type { Event } from '../../src/games/invaders/state';
import type { Part } from '../../src/stage/part';
import { SOLID } from '../../src/stage/solid-lens';
import { Stage } from '../../src/stage/stage';
import { Run } from './play';
import { playOut } from './stand-in';

/** The real view on a real stage, with blank textures since there is no page. */
async function show(run = new Run().becalmed()) {
  const stage = new Stage(invaders.look);
  vi.spyOn(stage, 'loadTexture').mockResolvedValue(new Texture());
  vi.spyOn(stage, 'paintTexture').mockReturnValue(new Texture());
  const view = await invaders.createView(stage, run.state, { seat: null });
  const draw = (seconds = 0): void => {
    stage.advance(seconds);
    view.draw(run.state, 1, seconds);
    stage.prepare(SOLID);
  };
  draw();
  const part = (name: string): Part => stage.parts.find((candidate) => candidate.name === name)!;
  return { run, stage, draw, part, react: (event: Event) => view.react(event, run.state) };
}

test('the field floats inside a textured sphere, within the budget of parts', async () => {
  const { stage, part } = await show();
  const { mesh, surface } = part('sky');
  mesh.geometry.computeBoundingSphere();
  expect(mesh.geometry.boundingSphere!.radius).toBeGreaterThan(stage.bounds.getSize(new Vector3()).length());
  expect(mesh.material.side).toBe(BackSide);
  expect(surface.map).toBeInstanceOf(Texture);
  expect(stage.parts.length).toBeLessThanOrEqual(13);
});

test.each(Object.entries(invaders.cameras))(
  'the sky lacks only what the deck hides from the %s camera',
  async (_, shot) => {
    const { stage, part, draw } = await show();
    const { index, attributes } = part('sky').mesh.geometry;
    const deck = new Box3(new Vector3(-HALF_WIDTH - 0.5, DECK_Y, FAR_Z), new Vector3(HALF_WIDTH + 0.5, DECK_Y, NEAR_Z));
    const missing = (): number[] => [...index!.array.keys()].filter((at) => index!.getX(at) !== at);
    stage.rig.show(shot);
    for (const pitch of [0, -0.2, -2, 1]) {
      stage.rig.orbit(pitch, pitch);
      stage.aim({ width: 1280, height: 720, top: 0, right: 0, bottom: 0, left: 0 }, Infinity);
      draw();
      const eye = stage.camera.position;
      const seen = missing().filter((at) => {
        const towards = new Vector3().fromBufferAttribute(attributes.position!, at).sub(eye).normalize();
        return eye.y < DECK_Y || !new Ray(eye, towards).intersectsBox(deck);
      });
      expect(seen).toEqual([]);
      expect(missing().length).toBeGreaterThanOrEqual(pitch === 0 ? 21 : 0);
    }
    stage.camera = stage.camera.clone();
    draw();
    expect(missing()).toEqual([]);
  },
);

test('a whole formation is drawn in under 25,000 triangles', async () => {
  const { stage } = await show();
  const corners = stage.parts.reduce(
    (sum, { count, mesh }) => sum + count * mesh.geometry.attributes.position!.count,
    0,
  );
  expect(corners / 3).toBeLessThan(25_000);
});

test('an enemy explodes in exactly 50 particles and the fighter in exactly 500, which then fade', async () => {
  const { stage, react, draw } = await show();
  react({ type: 'enemyExploded', enemy: 0 });
  expect(stage.particles.explosionCount).toBe(50);
  draw(3);
  react({ type: 'fighterExploded', x: 0 });
  expect(stage.particles.explosionCount).toBe(500);
  draw(3);
  expect(stage.particles.explosionCount).toBe(0);
});

test('time slows for the loss of a fighter, and not for a mere hit', () => {
  const { state } = new Run();
  expect(invaders.slowMotion!(state, [{ type: 'fighterHit', x: 0 }])).toBe(0);
  expect(invaders.slowMotion!(state, [{ type: 'fighterExploded', x: 0 }])).toBe(0.4);
});

test('time slows once more after a boss is beaten, on the tick at which it blows apart', async () => {
  const run = new Run('medium', 5, 1, 'arcade');
  const { draw, part } = await show(run);
  for (const section of run.state.boss!.sections) section.health = 0;
  run.until('waveCleared');
  const frames = [];
  while (run.state.phase === 'cleared') {
    frames.push({ slow: invaders.slowMotion!(run.state, []), hulls: part('bastion').count });
    draw();
    run.wait(1);
  }
  const blownApart = frames.findIndex(({ hulls }) => hulls === 0);
  expect(frames.filter(({ slow }) => slow > 0)).toHaveLength(1);
  expect(frames[blownApart]!.slow).toBe(0.45);
});

test('all 32 enemies and the fighter can explode at once, and other effects are counted apart', async () => {
  const { stage, react, draw } = await show();
  for (let enemy = 0; enemy < 32; enemy++) react({ type: 'enemyExploded', enemy });
  react({ type: 'fighterExploded', x: 0 });
  react({ type: 'pieceBroken', piece: 0 });
  draw(0.1);
  expect(stage.particles.explosionCount).toBe(2100);
  expect(stage.particles.mesh.geometry.instanceCount).toBeGreaterThan(2100);
});

test.each(['warden', 'fighter'])('a damaged %s is scorched and on fire', async (name) => {
  const { run, draw, part } = await show();
  const brightness = (): number => part(name).mesh.geometry.getAttribute('copyTint').getY(0);
  const whole = { brightness: brightness(), flames: part('flames').count };
  if (name === 'fighter') run.bombFighter();
  else run.state.enemies[0]!.health--;
  draw();
  expect(brightness()).toBeLessThan(whole.brightness);
  expect(part('flames').count).toBeGreaterThan(whole.flames);
});

test('the shields and the bottom line end up as a new view would place them', async () => {
  const { run, draw, part, react } = await show();
  const places = ({ mesh, count }: Part): number[] => Array.from(mesh.instanceMatrix.array.subarray(0, 16 * count));
  for (const piece of [50, 3, 91]) {
    run.state.pieces[piece]!.intact = false;
    react({ type: 'pieceBroken', piece });
    draw(0.05);
  }
  run.state.pieces[50]!.intact = true;
  for (const step of [9, -9]) {
    for (const enemy of run.state.enemies) enemy.z += step;
    for (let frame = 0; frame < 8; frame++) draw(0.1);
  }
  const fresh = await show(run);
  expect(places(part('shields'))).toHaveLength(16 * 90);
  for (const name of ['shields', 'bolts']) expect(places(part(name))).toEqual(places(fresh.part(name)));
});

test('the fighter banks into a turn', async () => {
  const { run, draw, part } = await show();
  const rightWingHeight = (): number => new Vector3(1, 0, 0).transformDirection(part('fighter').pose()).y;
  run.wait(20, hold('right'));
  draw(0.3);
  expect(rightWingHeight()).toBeLessThan(-0.3);
  run.wait(20, hold('left'));
  draw(0.3);
  expect(rightWingHeight()).toBeGreaterThan(0.3);
});

test('a view made in the middle of a boss fight at once shows the turret that is gone', async () => {
  const run = new Run('medium', 10, 1, 'arcade');
  run.state.boss!.sections[0]!.health = 0;
  const { part } = await show(run);
  expect(['hive', 'hive turrets', 'bastion', 'dart'].map((name) => part(name).count)).toEqual([1, 1, 0, 0]);
});

test('the cockpit rides on the first fighter, and shows in its place', async () => {
  const { run, stage, draw, part } = await show();
  expect([part('cockpit').count, part('fighter').count]).toEqual([0, 1]);
  stage.rig.riding = 1;
  run.wait(20, hold('right'));
  draw(1 / 3);
  expect([part('cockpit').count, part('fighter').count]).toEqual([1, 0]);
  expect(stage.rig.mount.position.x).toBe(run.state.fighters[0]!.x);
});

test.each([4, 10])('co-op from the cockpit stays within 30 draw calls from wave %i', async (level) => {
  const FINISHING_AND_PARTICLES = 9;
  const run = new Run('easy', level, 1, 'coop');
  const { stage, draw } = await show(run);
  stage.rig.riding = 0.9;
  for (let ticks = 100; ticks < 1500; ticks += 100) {
    Object.assign(run.state, playOut({ mode: 'coop', difficulty: 'easy', seed: 1, level, ticks }).state);
    draw();
    const calls = stage.parts.reduce((sum, { count, mesh }) => sum + (count ? 1 + Number(mesh.castShadow) : 0), 0);
    expect(calls + FINISHING_AND_PARTICLES).toBeLessThanOrEqual(30);
  }
});
