import { expect, test } from 'vitest';
import { fingersOn } from '../support/fingers';
import { useSite } from '../support/site';
import { visitHeld } from './support/probes';

const visit = useSite();

test('two thumbs play Bomberman to its end, and the hints follow them', async () => {
  const phone = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true };
  const site = await visit('game=bomberman&seed=1&quality=low', phone);
  const { page } = site;
  const fingers = await fingersOn(page);
  const box = (selector) => page.locator(selector).boundingBox();
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const hero = async () => (await site.state()).heroes[0];

  await fingers.tap(middle(await box('.play-area')));
  expect(await site.screen()).toBe('play');
  await site.step(1);
  expect(await page.locator('.hints').innerText()).toMatch(/^Drag\s+Walk\s*$/);
  const [area, button, { cell }] = [await box('.play-area'), await box('.touch-pad button'), await hero()];
  expect(button.y).toBeGreaterThanOrEqual(area.y + area.height);

  await fingers.down({ 0: [60, 600] });
  await fingers.move({ 0: [100, 600] });
  await fingers.down({ 1: middle(button) });
  await site.step(20);
  expect((await site.state()).bombs).toHaveLength(1);
  expect(await hero()).toMatchObject({ cell: expect.not.closeTo(cell), held: [1] });
  await fingers.up();

  for (let left = 12; left > 0 && (await site.status()).outcome === 'playing'; left--) {
    await fingers.tap(middle(button));
    await site.step(400);
  }
  await site.step(80);
  expect([await site.screen(), await page.locator('kbd:visible').count()]).toEqual(['end', 0]);
  await site.press('KeyQ');
  expect(await page.locator('.card .primary kbd').innerText()).toBe('Enter');
});

test('a pad works the coach, and every control of a dialog that scrolls', async () => {
  const before = (page) =>
    page.addInitScript(() => {
      window.pad = { index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
      navigator.getGamepads = () => [pad];
    });
  const site = await visitHeld(visit, 'game=connect4&mode=classic', { before, viewport: { width: 800, height: 300 } });
  const { page } = site;
  const [A, B, LB, LT, DOWN, LEFT, RIGHT] = [0, 1, 4, 6, 13, 14, 15];
  const push = async (...buttons) => {
    for (const button of buttons)
      await page.evaluate((index) => {
        for (const pressed of [true, false]) {
          pad.buttons[index] = { pressed };
          run(2);
        }
      }, button);
  };
  const focused = () => page.evaluate(() => document.activeElement.textContent.trim());

  await push(A, LT, RIGHT, A);
  expect(await page.locator('.hints').innerText()).toMatch(/Stick.*\sA\s+Drop\s+B\s+Undo/s);
  expect(await page.getByRole('button', { name: 'Threats' }).getAttribute('aria-pressed')).toBe('true');
  expect(await site.state()).toMatchObject({ moves: '', cursors: [{ column: 9 }, {}] });
  await push(B, A);
  expect((await site.state()).moves).toHaveLength(1);

  // Each kind of control that a dialog may hold, with more text than the window has room for.
  await push(LB);
  await page.locator('dialog').evaluate((dialog) => {
    const make = (tag, fields, ...children) => {
      const element = Object.assign(document.createElement(tag), fields);
      element.append(...children);
      return element;
    };
    const options = ['one', 'two', 'three'].map((name) => make('option', { disabled: name === 'two' }, name));
    const kinds = make(
      'div',
      { className: 'kinds' },
      make('details', {}, make('summary', {}, 'More'), make('input', { type: 'checkbox' })),
      make('p', {}, make('input', { type: 'range', max: 10, value: 5 })),
      make('p', {}, make('select', {}, ...options)),
      ...Array.from({ length: 40 }, () => make('p', {}, 'A line')),
    );
    dialog.append(kinds);
    kinds.querySelector('summary').focus();
  });
  expect(await focused()).toBe('More');
  await push(A, DOWN, A, DOWN, LEFT, DOWN, A, ...Array(8).fill(DOWN));
  const seen = await page.locator('dialog').evaluate((dialog) => ({
    values: [...dialog.querySelectorAll('.kinds :is(input, select)')].map((each) => each.checked || each.value),
    unread: dialog.scrollHeight - dialog.clientHeight - dialog.scrollTop,
  }));
  expect(seen).toEqual({ values: [true, '4', 'three'], unread: expect.closeTo(0, -1) });
  await push(B);
  expect(await page.locator('dialog').count()).toBe(0);
});
