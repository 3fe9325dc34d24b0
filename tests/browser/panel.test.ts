import { expect, test } from 'vitest';
import { differingPixels, useSite } from '../support/site';

const visit = useSite();

test('the panel starts folded, and stays in step with the shortcuts', async () => {
  const site = await visit('game=bomberman&mode=classic&quality=low');
  expect(await site.row('Wireframe').count()).toBe(0);
  await site.press('KeyG', 'KeyX', 'KeyC');
  expect(await site.row('Wireframe').locator('input').isChecked()).toBe(true);
  expect(
    await site
      .row('Camera')
      .locator('select')
      .evaluate((select) => select.selectedIndex),
  ).toBe(1);
  await site.row('Wireframe').locator('input').click();
  expect(site.link().lens).toBeUndefined();

  const before = await site.picture();
  await site.row('Field of view').locator('input').fill('80');
  expect(differingPixels(await site.picture(), before)).toBeGreaterThan(20_000);
  await site.unfold('Time');
  await site.row('Single step').click();
  expect((await site.status()).tick).toBe(1);
  await site.unfold('Counts');
  await expect
    .poll(() => site.row('Draw calls').locator('input').inputValue())
    .toBe(String((await site.stats()).drawCalls));

  await site.row('Game').locator('select').selectOption('Snake');
  await expect.poll(site.game).toBe('snake');
});

test('a clicked control leaves the keys to the game, and a text field keeps them', async () => {
  const site = await visit('game=connect4&quality=low');
  await site.open('connect4', { mode: 'classic' });
  await site.press('KeyG');
  await site.row('Wireframe').locator('input').click();
  await site.press('Space');
  await site.row('Camera').locator('select').focus();
  await site.press('ArrowDown', 'Space');
  await site.row('Field of view').locator('input').click();
  await site.press('Space', 'KeyX');
  await site.step(300);
  expect((await site.state()).moves).toHaveLength(2);
  expect(site.link()).toMatchObject({ lens: 'wireframe' });
  expect(site.link().camera).toBeUndefined();
});
