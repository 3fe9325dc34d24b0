import { expect, test } from 'vitest';
import { openHub } from '../support/hub';

const BURST = { count: 30, colors: ['red'], speed: 5, life: 9, size: 1 };

test('motion follows the system until it is chosen, at once and in mid-game, and the choice is kept', async () => {
  let isAsked = false;
  const { hub, wait, browser } = await openHub('?game=snake', { isCalm: () => isAsked });
  const isCalm = () => (wait(0.05), hub.scene.stage.calm);
  expect(isCalm()).toBe(false);
  isAsked = true;
  expect(isCalm()).toBe(true);
  hub.settings.set('motion', 'full');
  expect(isCalm()).toBe(false);
  isAsked = false;
  hub.settings.set('motion', 'reduced');
  expect(isCalm()).toBe(true);
  expect((await browser.tab()).settings.values.motion).toBe('reduced');
});

test.each([
  ['full', 30, false],
  ['reduced', 10, true],
])('with %s motion, a burst of 30 has %i particles, and whether the camera cuts is %s', async (motion, count, cuts) => {
  const { hub, wait } = await openHub('?game=snake');
  hub.settings.set('motion', motion);
  wait(0.05);
  const { stage, cameras } = hub.scene;
  stage.explode(BURST, 0, 0, 0);
  expect(stage.particles.explosionCount).toBe(count);
  await hub.setView({ camera: cameras[1] });
  wait(0.05);
  const first = stage.rig.camera.position.clone();
  wait(3);
  expect(first.distanceTo(stage.rig.camera.position) < 1e-6).toBe(cuts);
});

test('a game that is sped up does not flash', async () => {
  const { hub, wait } = await openHub('?game=snake');
  const mayFlash = (speed) => ((hub.scene.speed = speed), wait(0.05), hub.scene.stage.mayFlash);
  expect([0.5, 1, 2].map(mayFlash)).toEqual([true, true, false]);
});
