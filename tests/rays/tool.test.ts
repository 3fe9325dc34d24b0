import { expect, test, vi } from 'vitest';
import { rays } from '../../src/plugins/lab/rays';
import { RayTool } from '../../src/plugins/lab/rays/tool';
import { openHub } from '../support/hub';

// A tracer that never gets a sample.
vi.mock('../../src/plugins/lab/rays/session', () => ({
  Session: class {
    has = () => false;
    drawn() {}
    dispose() {}
  },
}));

async function openGame() {
  const load = async () => ({ attach: (scene) => new RayTool(opened.hub, scene, () => {}) });
  const opened = await openHub('', { plugins: [{ ...rays, load }] });
  await opened.api.open('snake', { autoplay: true });
  return opened;
}

test.each([
  ['another lens', ({ api }) => api.set({ lens: 'solid' })],
  ['play', ({ api }) => api.resume()],
  ['the menu', ({ api }) => api.open(null)],
])('the lens pauses the scene, and hub.set waits for its samples until %s', async (_, moveOn) => {
  const opened = await openGame();
  const { scene } = opened.hub;
  expect(scene.isRunning).toBe(true);
  const done = vi.fn();
  const waiting = opened.api.set({ lens: 'traced', samples: 4 }).then(done);
  await expect.poll(() => scene.tools[0]?.session).toBeTruthy();
  expect(scene.pausedBy).toBe('tool');
  expect(done).not.toHaveBeenCalled();
  await moveOn(opened);
  await waiting;
});
