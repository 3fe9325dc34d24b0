import { expect, test } from 'vitest';
import { useSite } from '../support/site';

const visit = useSite();

function drop(site, name, content) {
  return site.page.evaluate(
    ([fileName, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], fileName));
      document
        .querySelector('canvas')
        .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, content],
  );
}

test('a level loads the same whether it is chosen clean or dropped as a spreadsheet saved it', async () => {
  const site = await visit('game=bomberman&mode=classic&seed=1&quality=low');
  const chooser = site.page.waitForEvent('filechooser');
  await site.page.getByRole('button', { name: 'Open a file' }).click();
  await (
    await chooser
  ).setFiles({ name: 'clean.txt', mimeType: 'text/plain', buffer: Buffer.from('0 0 2 0\n0 1 0 0\n2 0 0 0\n') });
  await site.page.getByRole('heading', { name: 'clean.txt' }).waitFor();
  const clean = await site.state();
  await drop(site, '<i>saved</i>.csv', '\ufeffMy level\r\n\r\n0;0;2;0\r\n0;1;0;0\r\n2;0;0;0');
  await site.page.getByRole('heading', { name: '<i>saved</i>.csv' }).waitFor();
  expect(await site.state()).toEqual(clean);
});

test('a wrong level gets its line and cause, and the running game is kept', async () => {
  const site = await visit('game=bomberman&mode=classic&quality=low');
  await site.step(30);
  const before = await site.state();
  for (const [content, cause] of [
    ['0 0 2\n0 0\n0 0 0', /line 2: this row has 2 numbers/],
    ['0 0 2\n0 0 7', /line 2: unknown number "7"/],
    ['0 1 2\n1 0 0', /line 1: .*walled in/],
    ['0 2\n'.repeat(129), /line 129: .*128 × 128/],
    ['0 '.repeat(500_001), /1 MB/],
  ]) {
    await drop(site, 'wrong.txt', content);
    await expect.poll(site.messages).toMatch(cause);
  }
  expect(await site.state()).toEqual(before);
});

test('without WebGL 2 the page says so', async () => {
  const before = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const { page } = await visit('game=snake', { before, wait: false });
  expect(await page.getByRole('alert').innerText()).toMatch(/needs WebGL 2/);
});

test.each([
  ['blocked', () => Object.defineProperty(window, 'localStorage', { get: () => document.querySelector('!') })],
  ['full', () => (Storage.prototype.setItem = () => document.querySelector('!'))],
])('with %s storage the game says so and goes on', async (_, breakStorage) => {
  const site = await visit('game=snake&quality=low', { before: (page) => page.addInitScript(breakStorage) });
  await site.press('KeyM');
  await expect.poll(site.messages).toMatch(/storage is blocked or full/);
  await site.step(5);
  expect((await site.status()).tick).toBe(5);
});

test('moves in a link may be decimal columns, and the address holds them in hex', async () => {
  const site = await visit('game=connect4&mode=classic&moves=15+0+15+4&quality=low');
  expect((await site.state()).moves).toBe('f0f4');
  await expect.poll(() => site.page.url()).toContain('moves=f0f4');
});

test('a level file in another encoding is refused, and one with an outer wall plays', async () => {
  const site = await visit('game=bomberman&mode=classic&seed=1&quality=low');
  const chooser = site.page.waitForEvent('filechooser');
  await site.page.getByRole('button', { name: 'Open a file' }).click();
  const buffer = Buffer.from('0 0 2\nname Café\n', 'latin1');
  await (await chooser).setFiles({ name: 'old.txt', mimeType: 'text/plain', buffer });
  await site.page.getByText('not UTF-8').waitFor();
  await drop(site, 'walled.txt', '111111\n100201\n101001\n111111\n');
  await site.page.getByRole('heading', { name: 'walled.txt' }).waitFor();
  expect((await site.state()).heroes[0].cell).toBe(7);
});
