import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { PUZZLES } from '../../src/games/connect4/puzzles';
import { chooseCasualMove } from '../../src/games/connect4/search';
import { holdFrames } from '../support/frame-clock';
import { useSite } from '../support/site';

const visit = useSite();
const button = ({ page }, name) => page.getByRole('button', { name });
const card = ({ page }) => page.locator('.card').innerText();
const listed = async ({ page }) =>
  (await page.locator('.scores b').allInnerTexts()).map((points) => Number(points.replace(',', '')));

/** A page whose frames come from `wait`, so that a ranked run takes no real time. */
async function play(query, options) {
  const site = await visit(`${query}&quality=low`, { before: (page) => page.addInitScript(holdFrames), ...options });
  const wait = (seconds) =>
    site.page.evaluate((frames) => {
      display.take();
      while (frames-- > 0) display.frame(4);
    }, seconds * 4);
  const until = async (isDone) => {
    do await wait(1);
    while (!isDone(await site.state(), await site.status()));
  };
  /** Under the front camera. */
  const drop = async (column) => {
    const { cursors, moves } = await site.state();
    const [across, along] = [(column % 4) - (cursors[0].column % 4), (column >> 2) - (cursors[0].column >> 2)];
    const keys = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
    await site.press(...keys(across, 'ArrowLeft', 'ArrowRight'), ...keys(along, 'ArrowUp', 'ArrowDown'), 'Space');
    await until(
      (state, { outcome }) =>
        outcome !== 'playing' ||
        (state.moves.length > moves.length && state.falling < 0 && state.moves.length % 2 !== state.computerSide),
    );
  };
  return { ...site, wait, until, drop };
}

test('each win in Connect Four is stored as its card says, takes a name, and keeps its title over a reload', async () => {
  const site = await play('game=connect4&mode=computer&difficulty=beginner&seed=1&camera=front');
  const win = async () => {
    while ((await site.status()).outcome === 'playing')
      await site.drop(chooseCasualMove({ moves: (await site.state()).moves, level: 'medium', seed: 1 }));
    await site.wait(2);
    return (await site.status()).score;
  };
  const first = await win();
  expect(await card(site)).toMatch(/You win[^]*New record/);
  await site.page.keyboard.type('Marie');
  await site.press('Enter');
  expect([await site.screen(), await site.page.evaluate(() => localStorage['facet-arcade/setting/muted'])]).toEqual([
    'end',
    undefined,
  ]);

  await site.press('KeyU');
  await site.wait(1);
  expect(await win()).toBe(first - 100);
  expect([await listed(site), /New record/.test(await card(site))]).toEqual([[first, first - 100], false]);

  await expect.poll(() => site.link().moves).toBe((await site.state()).moves);
  await site.page.reload();
  await expect.poll(() => card(site)).toMatch(/You win[^]*Marie[^]*Marie/);
  await site.press('KeyU');
  await site.wait(1);
  expect((await site.state()).computerSide).toBe(1);
});

test('unfinished games of two tabs are both kept, and undoing to the start keeps none', async () => {
  const one = await play('game=connect4&mode=classic&camera=front');
  const two = await play('game=connect4&mode=classic&camera=front', { beside: one });
  const offered = async () => {
    const { page } = await visit('game=connect4&quality=low', { beside: one });
    return (await page.locator('.unfinished').allTextContents()).map((words) => words.trim());
  };
  await one.drop(0);
  await two.drop(1);
  await two.drop(2);
  expect(await offered()).toEqual(['Continue from move 2', 'Continue from move 1']);
  await one.press('Enter', 'KeyU');
  await one.wait(1);
  expect(await offered()).toEqual(['Continue from move 2']);
});

test('a double click drops one marble', async () => {
  const site = await play('game=connect4&mode=classic');
  await site.press('Enter');
  await site.wait(2);
  const { x, y, width, height } = await site.page.locator('.play-area').boundingBox();
  await site.page.mouse.dblclick(x + width / 2, y + height * 0.7);
  await site.wait(2);
  await button(site, /Drop/).dblclick();
  await site.wait(2);
  expect((await site.state()).moves).toHaveLength(2);
});

test('a puzzle says its rule, and counts as solved after Next has skipped one', async () => {
  const site = await play('game=connect4&mode=puzzle&camera=front');
  expect(await card(site)).toContain('win in 2');
  await site.press('Enter');
  await button(site, /^Next$/).click();
  await expect.poll(site.link).toMatchObject({ level: '2' });
  await site.drop(PUZZLES[1].solution);
  await site.drop(chooseCasualMove({ moves: (await site.state()).moves, level: 'medium', seed: 1 }));
  await site.open('connect4', { mode: 'puzzle', paused: false });
  expect(await card(site)).toContain('Continue from level 3');
});

test('Esc closes the panel first, and a run that it leaves goes on where it was, still ranked', async () => {
  const site = await play('game=maze&difficulty=hard&seed=3');
  await site.press('Enter');
  await site.page.keyboard.down('ArrowRight');
  await site.until((_, { score }) => score > 0);
  await site.page.keyboard.up('ArrowRight');
  await site.press('KeyG', 'Escape');
  const before = [await site.state(), await site.status()];
  expect(before[1].game).toBe('maze');
  await site.press('Escape');
  await button(site, 'Go back to your game').click();
  await expect.poll(site.screen).toBe('pause');
  expect([await site.state(), await site.status()]).toEqual(before);

  await site.press('Enter');
  await site.until((_, { outcome }) => outcome === 'lost');
  await site.wait(2);
  const { score } = await site.status();
  expect(await listed(site)).toEqual([score]);
  await button(site, /^Watch the game/).click();
  await site.page.locator('.replay').waitFor();
  await site.page.evaluate(() => hub.seek(1e9));
  expect([(await site.status()).score, await site.messages()]).toEqual([score, '']);

  await button(site, 'Delete the stored replay').click();
  await button(site, 'Undo').click();
  await button(site, 'Delete the stored replay').waitFor();
});

test('an import leaves the settings alone, and every score in it can be shown, renamed and deleted', async () => {
  const before = (page) =>
    page.addInitScript(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  const site = await visit('game=snake&quality=low', { before, reducedMotion: 'reduce' });
  const other = await visit('quality=low', { beside: site });
  const scores = Array.from({ length: 12 }, (_, at) => ({
    id: `s${at}`,
    game: 'snake',
    mode: 'classic',
    difficulty: 'easy',
    score: at + 1,
    name: '',
    at,
  }));
  const records = [['setting/language', 'fr'], ...scores.map((score) => [`score/${score.id}`, score])];
  const buffer = gzipSync(JSON.stringify({ facetArcade: 'backup', version: 1, records }));
  await site.page
    .locator('.card [type=file]')
    .setInputFiles({ name: 'friend.backup', mimeType: 'application/gzip', buffer });
  await expect.poll(site.messages).toContain('Imported. New records: 12');
  expect(await site.page.evaluate(() => askedToPersist)).toBe(true);

  await other.page.getByText('Best 12').waitFor();
  await button(other, 'Scores').click();
  await button(other, 'Show all 12').click();
  await other.page.getByLabel('Name for 1 points').fill('Ada');
  await button(other, /^Delete the score of 2$/).click();
  await button(other, /^Delete the score of 3$/).click();
  await button(other, 'Undo').nth(1).click();
  await expect.poll(async () => (await listed(other)).slice(-3)).toEqual([4, 3, 1]);
  await other.page.reload();
  await other.page.getByText('Best 12').waitFor();
  await button(other, 'Scores').click();
  await button(other, 'Show all 11').click();
  expect(await other.page.getByLabel('Name for 1 points').inputValue()).toBe('Ada');

  await button(site, 'Use the file’s settings').click();
  await other.page.getByRole('heading', { name: 'Meilleurs scores' }).waitFor();
});

test('wrap-around outlasts a change of mode, and the maze’s overlays a restart', async () => {
  const site = await visit('game=snake&wrap=1&quality=low');
  await button(site, 'Duel').click();
  await expect.poll(site.link).toMatchObject({ mode: 'duel', wrap: '1' });
  await site.open('maze');
  await site.press('KeyG');
  await site.unfold('Overlays');
  await site.row('Rooms').locator('input').check();
  await site.step(5);
  await site.press('KeyR');
  await expect.poll(site.status).toMatchObject({ tick: 0 });
  expect(await site.row('Rooms').locator('input').isChecked()).toBe(true);
});
