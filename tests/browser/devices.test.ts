import { expect, test } from 'vitest';
import { useSite } from '../support/site';
import { visitHeld } from './support/probes';

const visit = useSite();
const WIDE = { viewport: { width: 900, height: 600 } };

/** Tabs to a control, as someone without a mouse does. */
async function tabTo(site, control) {
  for (let left = 80; left > 0; left--) {
    await site.press('Tab');
    if (await control.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error('Tab does not reach it');
}

/** Which way the fighter flies: -1, 0 or 1. */
async function drift(site) {
  const place = async () => (await site.run(4), (await site.state()).fighters[0].x);
  await site.run(8);
  const before = await place();
  const way = (await place()) - before;
  return Math.abs(way) < 0.02 ? 0 : Math.sign(way);
}

test('a control that was worked by keyboard gives Space and the arrows back to the game', async () => {
  const site = await visitHeld(visit, 'game=connect4&mode=classic', WIDE);
  const button = (name) => site.page.getByRole('button', { name }).first();
  await site.press('Enter');
  const columns = [];
  const plays = async (arrow) => {
    await site.press(arrow, 'Space');
    await site.page.evaluate(() => run(8, 4));
    const { moves } = await site.state();
    expect(moves).toHaveLength(columns.length + 1);
    expect(moves.at(-1)).not.toBe(columns.at(-1));
    columns.push(moves.at(-1));
  };

  await tabTo(site, button('Spread'));
  await site.press('Enter', 'Enter');
  await plays('ArrowLeft');
  await tabTo(site, button('Solid or wireframe'));
  await site.press('Space');
  await plays('ArrowRight');
  expect(site.link().lens).toBe('wireframe');
  await site.press('Enter');
  expect(site.link().lens).toBeUndefined();

  await tabTo(site, button('Help'));
  await site.press('Enter', 'Tab', 'Escape');
  await plays('ArrowUp');

  await site.press('KeyG');
  await site.page.getByText('Projection').first().waitFor();
  await tabTo(site, site.row('Camera').locator('select'));
  const { camera } = site.link();
  await site.press('ArrowDown', 'Enter');
  expect(site.link().camera).not.toBe(camera);
  await site.set({ camera: 'default' });
  await plays('ArrowDown');
  await tabTo(site, site.row('Wireframe').locator('input'));
  await site.press('Enter');
  await plays('ArrowRight');
  expect(site.link().lens).toBe('wireframe');

  const field = site.row('Field of view').locator('input');
  await tabTo(site, field);
  await site.press('5', '0', 'Enter');
  await plays('ArrowUp');
  expect(await field.inputValue()).toBe('50');
  await field.fill('45');
  await site.press('Space');
  await site.page.evaluate(() => run(8, 4));
  expect((await site.state()).moves).toHaveLength(columns.length + 1);
});

test('a key counts for as long as it is down, and no longer', async () => {
  const site = await visitHeld(visit, 'game=invaders&seed=1&difficulty=easy');
  const { keyboard } = site.page;
  await keyboard.down('ArrowLeft');
  await site.press('KeyP', 'KeyP');
  expect(await drift(site), 'through a pause').toBe(-1);
  await site.press('KeyH');
  await keyboard.up('ArrowLeft');
  await keyboard.down('ArrowRight');
  await site.press('Escape');
  expect(await drift(site), 'changed in a dialog').toBe(1);
  await site.press('KeyR');
  await expect.poll(site.tick).toBe(0);
  expect(await drift(site), 'through a restart').toBe(1);
  await site.open('invaders', { seed: 1, paused: false });
  await site.run(2);
  expect(await site.screen()).toBe('start');
  await site.press('Enter');
  expect(await drift(site), 'through the start screen').toBe(1);
  await keyboard.up('ArrowRight');

  await keyboard.down('ArrowLeft');
  await site.page.evaluate(() => dispatchEvent(new Event('blur')));
  await site.press('Enter');
  expect(await drift(site), 'perhaps released in another window').toBe(0);
  await keyboard.down('ArrowLeft');
  expect(await drift(site), 'repeating').toBe(-1);
  await site.press('Meta');
  expect(await drift(site), 'perhaps released under Cmd').toBe(0);
});

test('Back closes a dialog, and barred gamepads cost no ticks', async () => {
  const before = (page) =>
    page.addInitScript(() => {
      navigator.getGamepads = () => {
        throw new DOMException('Barred', 'SecurityError');
      };
    });
  const site = await visitHeld(visit, 'game=snake', { before });
  await site.open('invaders', { paused: false });
  await site.press('Enter');
  await site.run(20);
  expect(await site.tick()).toBe(20);
  await site.press('KeyH');
  await site.page.goBack();
  await expect.poll(site.game).toBe('snake');
  expect([await site.page.locator('dialog').count(), await site.screen()]).toEqual([0, 'start']);
});

test('a click may travel; a right click, a lost release and a light scroll leave the camera be', async () => {
  const site = await visitHeld(visit, 'game=maze', WIDE);
  const { mouse } = site.page;
  const goalOf = async (gesture) => {
    await site.open('maze', { seed: 1, camera: 'top' });
    await site.press('Space');
    await site.step(5);
    await gesture();
    await site.step(1);
    await mouse.click(520, 330);
    await site.step(1);
    return (await site.state()).player.route.at(-1);
  };
  const send = (type, init) => site.page.locator('canvas').first().dispatchEvent(type, init);
  const still = await goalOf(() => {});
  const travelling = async () => {
    await mouse.move(520, 330);
    await mouse.down();
    await mouse.move(528, 334);
    await mouse.up();
    await site.step(1);
    expect((await site.state()).player.route.at(-1)).toEqual(still);
  };
  const unreleased = (button) => async () => {
    await send('pointerdown', { pointerId: 1, button, clientX: 300, clientY: 200 });
    await mouse.move(500, 300);
  };
  const scroll = async () => {
    for (let left = 10; left > 0; left--) await send('wheel', { deltaY: 1 });
  };
  expect(still).toBeDefined();
  for (const gesture of [travelling, unreleased(2), unreleased(0)]) expect(await goalOf(gesture)).toEqual(still);
  const scrolled = await goalOf(scroll);
  expect(Math.hypot(scrolled.x - still.x, scrolled.y - still.y)).toBeLessThan(0.1);
});

test('rebinding says what it refuses and what it swaps, and stops at a click elsewhere', async () => {
  const site = await visitHeld(visit, 'game=maze', WIDE);
  const click = (name) => site.page.getByRole('button', { name, exact: true }).click();
  const note = () => site.page.locator('dialog [role=status]').last().innerText();
  await click('Settings');
  await click('Action: Space');
  for (const [key, cause] of [
    ['Enter', /menus/],
    ['Control', /browser/],
    ['PageDown', /tour/],
  ]) {
    await site.press(key);
    expect(await note()).toMatch(cause);
  }
  await site.press('KeyP');
  expect(await note()).toBe('“Action” is now P. “Pause” had that key, and gets Space in exchange.');
  await click('Action: P');
  await site.press('KeyO');
  expect(await note()).toMatch(/player 3 keeps O, and “Action” is E/);
  await click('Action: O');
  await site.page.locator('dialog h2').click();
  await site.press('KeyB', 'Escape', 'Enter');
  expect(await site.page.locator('.hints').innerText()).toMatch(/O\s+Lay a bomb/);

  await site.open('bomberman', { mode: 'battle', players: 3 });
  expect((await site.page.locator('.hints').innerText()).replace(/\s/g, '')).toMatch(/P1WASDE.*P3IJKLO/);
});
