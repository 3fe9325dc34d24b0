import { expect, test } from 'vitest';
import { Prover } from '../../src/games/connect4/search';
import { useSite } from '../support/site';

const visit = useSite();

test('a solved puzzle’s medal is announced, and shows on the picker and the records after a reload', async () => {
  const site = await visit('game=connect4&mode=puzzle&camera=front&quality=low');
  const { page } = site;
  const drop = async (column) => {
    const [{ column: from }] = (await site.state()).cursors;
    const keys = (steps, back, on) => Array(Math.abs(steps)).fill(steps < 0 ? back : on);
    const across = keys((column % 4) - (from % 4), 'ArrowLeft', 'ArrowRight');
    await site.press(...across, ...keys((column >> 2) - (from >> 2), 'ArrowUp', 'ArrowDown'), 'Space');
  };
  await drop(14);
  await page.waitForFunction(() => hub.state().moves.length === 24);
  await drop(new Prover((await site.state()).moves).winningColumn(0));
  await page.getByRole('status').getByText('New medal').waitFor({ state: 'attached' });
  // Which of the two depends on the machine's speed.
  await page.getByRole('button', { name: /Puzzle 1 · (Gold|Silver)/ }).click();
  await page.getByRole('button', { name: /^Puzzle 3 / }).click();
  await expect.poll(site.link).toMatchObject({ level: '3' });

  await page.reload();
  await page.getByRole('button', { name: /^Level 3 of 36/ }).click();
  await page.getByRole('button', { name: /^Puzzle 1 (Gold|Silver)/ }).waitFor();
  await page.evaluate(() => hub.open(null));
  await page.getByRole('button', { name: 'Scores' }).click();
  await page.getByRole('img', { name: /^Puzzle 1, (Gold|Silver)/ }).waitFor();
});
