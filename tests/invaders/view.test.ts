import { BackSide, Texture, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { hold } from '../../src/core/command';
import invaders from '../../src/games/invaders';
import type { Event } from '../../src/games/invaders/state';
import type { Part } from '../../src/stage/part';
import { SOLID } from '../../src/stage/solid-lens';
import { Stage } from '../../src/stage/stage';
import { Run } from './play';

/** The real view on a real stage, with blank textures since there is no page. */
async function show(run = new Run().becalmed()) {
  const stage = new Stage(invaders.look);
  vi.spyOn(stage, 'loadTexture').mockResolvedValue(new Texture());
  vi.spyOn(stage, 'paintTexture').mockReturnValue(new Texture());
  const view = await invaders.createView(stage, run.state);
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
  expect(stage.parts.length).toBeLessThanOrEqual(12);
});

test('an enemy explodes in exactly 50 particles and the fighter in exactly 500, which then fade', async () => {
  const { stage, react, draw } = await show();
  react({ type: 'enemyExploded', enemy: 0 });
  expect(stage.particles.explosionCount).toBe(50);
  draw(3);
  react({ type: 'fighterExploded', x: 0 });
  expect(stage.particles.explosionCount).toBe(500);
  expect(stage.timeScale).toBeLessThan(1);
  draw(3);
  expect([stage.particles.explosionCount, stage.timeScale]).toEqual([0, 1]);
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
