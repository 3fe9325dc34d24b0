import { expect, test } from 'vitest';
import { PUZZLES } from '../../src/games/connect4/puzzles';
import { differingPixels, useSite } from '../support/site';

const visit = useSite();
const button = ({ page }, name) => page.getByRole('button', { name, exact: true });
const sidebar = ({ page }) => page.locator('.sidebar').innerText();

test('the coach hints, marks threats, and calls a value proven only when it is', async () => {
  const site = await visit('game=connect4&quality=low');
  await site.open('connect4', { mode: 'classic', moves: '171717' });
  const plain = await site.picture();
  await button(site, 'Threats').click();
  expect(differingPixels(await site.picture(), plain)).toBeGreaterThan(30);
  await button(site, 'Hint').click();
  await button(site, 'Values').click();
  await expect.poll(() => sidebar(site)).toMatch(/Try b1/);
  expect(await site.page.getByLabel('b1:').innerText()).toBe('proven win');
  expect(await site.page.getByLabel('a1:').innerText()).toBe('proven loss');

  await site.open('connect4', { mode: 'classic' });
  await button(site, 'Values').click();
  await expect.poll(async () => (await sidebar(site)).match(/\d+%/g)?.length).toBe(16);
  expect(await sidebar(site)).not.toMatch(/proven/);
  await button(site, 'Spread').click();
  expect(site.link().camera).toBe('top');
});

test('a link to a finished game opens its review, and an illegal one names the move', async () => {
  const site = await visit('game=connect4&mode=classic&moves=17 27 4E 8E 03 C&quality=low');
  await expect.poll(() => sidebar(site)).toMatch(/move 11 \/ 11[^]*Teal lost by force/i);
  await site.press('ArrowLeft');
  await expect.poll(() => sidebar(site)).toMatch(/move 10 \/ 11/i);
  await button(site, 'Show the mistake').click();
  await expect.poll(async () => (await site.state()).rewound).toBeGreaterThan(2);
  await site.open('connect4', { moves: '00000' });
  expect(await site.messages()).toMatch(/move 5 .* full column/);
});

test('a game survives a reload, is offered as Continue, and undo stops the master’s search', async () => {
  const site = await visit('game=connect4&mode=second&difficulty=easy&quality=low', {
    viewport: { width: 560, height: 400 },
  });
  await site.press('Enter');
  await expect.poll(() => site.link().moves?.length).toBe(1);
  await site.press('Space');
  await expect.poll(() => site.link().moves?.length).toBe(3);
  const { moves } = site.link();
  await site.page.reload();
  await site.page.getByRole('button', { name: 'Continue' }).waitFor();
  expect(await site.state()).toMatchObject({ moves, computerSide: 0 });

  await site.open('connect4', { paused: false });
  await button(site, 'Continue from move 3').click();
  await expect.poll(site.state).toMatchObject({ moves, computerSide: 0 });

  await site.open('connect4', { mode: 'computer', difficulty: 'master', moves: '0f3c' });
  await site.press('Space');
  await site.step(3);
  await expect.poll(() => site.page.workers().length).toBe(1);
  await site.press('KeyU');
  await site.step(2);
  await expect.poll(() => site.page.workers().length).toBe(0);
  expect((await site.state()).moves).toBe('0f3c');
});

test('a puzzle is solved with the coach’s help, and Enter goes on to the next', async () => {
  const site = await visit('game=connect4&mode=puzzle&quality=low');
  await site.press('Enter');
  await button(site, 'Values').click();
  for (let move = 0; move < PUZZLES[0].winIn; move++) {
    await button(site, 'Hint').click();
    const [place] = (await site.page.getByText(/^Try [a-d]/).innerText()).match(/[a-d][1-4]/);
    await site.page.getByLabel(`${place}:`).click();
    await site.press('Space');
    await expect
      .poll(async () => (await site.state()).moves.length)
      .toBe(PUZZLES[0].moves.length + Math.min(2 * move + 2, 2 * PUZZLES[0].winIn - 1));
  }
  await site.page.getByRole('heading', { name: 'Solved', exact: true }).waitFor();
  await site.press('Enter');
  await expect.poll(async () => (await site.state()).moves).toBe(PUZZLES[1].moves);
});
