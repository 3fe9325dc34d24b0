import { expect, test } from 'vitest';
import { GAME_IDS, useSite } from '../support/site';
import { monkey } from './support/monkey';
import { visitHeld } from './support/probes';

const visit = useSite();
// At each of the places below. `MOVES=500 SEED=2` looks further.
const MOVES = Number(process.env.MOVES ?? 100);

function addPads() {
  window.pads = [];
  window.plugIn = (index) =>
    (pads[index] = { index, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] });
  navigator.getGamepads = () => pads;
}

test('a player’s pad that is pulled out pauses the game and lets go; an idle one may go unnoticed', async () => {
  const site = await visitHeld(visit, 'game=invaders', { before: (page) => page.addInitScript(addPads) });
  const after = async (change) => {
    await site.page.evaluate(change);
    await site.run(10);
    return site.screen();
  };
  const place = async () => (await site.state()).fighters[0].x;
  await after(() => [0, 1].forEach(plugIn));
  await site.press('Enter');
  await after(() => (pads[1].axes[0] = -1));
  expect(await after(() => (pads[0] = null))).toBe('play');
  expect(await after(() => (pads[1] = null))).toBe('pause');
  expect(await site.messages()).toMatch(/gamepad was disconnected/);
  expect(await after(() => (plugIn(0).buttons[9] = { pressed: true }))).toBe('play');
  const rest = await place();
  await site.run(10);
  expect(await place()).toBeCloseTo(rest, 1);
  expect(await site.messages()).toBe('');
  expect(rest).toBeLessThan(0);

  // Among several, a pad is a player's from the start.
  await site.open('snake', { mode: 'duel', players: 2, paused: false });
  await site.run(1);
  await site.press('Enter');
  expect(await after(() => (pads[0] = null))).toBe('pause');
});

const STEERING = {
  connect4: 'ArrowLeft',
  invaders: 'ArrowLeft',
  bomberman: 'ArrowRight',
  snake: 'ArrowUp',
  maze: 'ArrowRight',
};

/** Enter starts a game as any key does, and means nothing to it. */
async function pictureAfter([id, code, framesBefore, hertz]) {
  await hub.open(id, { seed: 1, mode: 'classic' });
  if (framesBefore > 0) key('keydown', 'Enter');
  run(framesBefore, hertz);
  const { tick } = hub.status();
  key('keydown', code);
  let picture;
  do {
    // A scene in which nothing moves would not be drawn for the comparison.
    if (code === 'Enter') dispatchEvent(new Event('resize'));
    picture = nextPicture(hertz);
  } while (hub.status().tick === tick);
  key('keyup', code);
  return picture;
}

test('a key changes the picture of the very frame that takes the next tick, in play and from the start screen', async () => {
  const site = await visitHeld(visit, 'game=maze');
  for (const [id, framesBefore, hertz] of [...GAME_IDS.map((id) => [id, 52, 144]), ['maze', 0, 60]]) {
    const picture = (code) => site.page.evaluate(pictureAfter, [id, code, framesBefore, hertz]);
    const [idle, steered] = [await picture('Enter'), await picture(STEERING[id])];
    expect(idle === (await picture('Enter')), `${id} repeats without the key`).toBe(true);
    expect(steered !== null && steered !== idle, `${id} after ${framesBefore} frames`).toBe(true);
  }
});

async function openReplay(id) {
  await hub.open(id, { seed: 1, autoplay: true });
  hub.step(400);
  await hub.follow(await hub.replay());
}

async function openEndScreen() {
  await hub.open('snake', { seed: 1, mode: 'classic' });
  while (hub.status().outcome === 'playing') hub.step(100);
  hub.step(80);
  hub.resume();
}

/** Where the monkey is put down: what must show there, and how to get there. */
const PLACES = [
  ...GAME_IDS.map((id) => ['[data-screen=start]', (site) => site.open(id, { seed: 1, paused: false })]),
  ...['bomberman', 'snake', 'maze'].map((id) => ['.editor', (site) => site.open(id, { edit: true, paused: false })]),
  ...['connect4', 'maze'].map((id) => ['.replay', ({ page }) => page.evaluate(openReplay, id)]),
  ['.seat', (site) => site.open('bomberman', { mode: 'battle', players: 4, paused: false })],
  // A lesson that is being written stays open from scene to scene, in the sidebar's place.
  ['.sidebar', (site) => site.open('connect4', { mode: 'puzzle' }).then(() => site.set({ lessons: false }))],
  ['.sheet', (site) => site.open('maze', { inspector: true, observer: true, helpers: true })],
  ['.sheet', (site) => site.open('connect4', { tour: 3, wipe: 'flat' })],
  ['[data-screen=end]', ({ page }) => page.evaluate(openEndScreen)],
  [
    '[data-screen=pause]',
    (site) => site.open('maze').then(() => site.page.evaluate(() => (hub.resume(), dispatchEvent(new Event('blur'))))),
  ],
  ...[14, 15, 17, 19].map((tour) => ['.lab .sheet', (site) => site.open(null, { tour })]),
  ['.menu', (site) => site.open(null)],
  ...['.menu nav button:nth-child(2)', '.menu nav button:nth-child(3)', '.menu nav button:last-child'].map((button) => [
    'dialog',
    (site) => site.open(null).then(() => site.page.locator(button).dispatchEvent('click')),
  ]),
];

function leaveDialog() {
  document.querySelector('dialog header button')?.click();
  document.activeElement.blur();
}

test('thousands of random keys, clicks and panel changes raise no error on any screen', async () => {
  const site = await visitHeld(visit, 'game=maze', { viewport: { width: 200, height: 150 }, acceptDownloads: false });
  let made = 0;
  for (const [index, [selector, goThere]] of PLACES.entries()) {
    await site.page.evaluate(leaveDialog);
    await goThere(site);
    expect(await site.page.locator(selector).count(), selector).toBeGreaterThan(0);
    made += await site.page.evaluate(monkey, {
      seed: Number(process.env.SEED ?? 1) * 1000 + index * 7919,
      count: MOVES,
    });
  }
  expect(made).toBe(MOVES * PLACES.length);

  await site.open('maze', { autoplay: true, paused: false });
  await site.run(10);
  expect(await site.tick()).toBe(10);
});
