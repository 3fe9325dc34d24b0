import { expect, test } from 'vitest';
import { NONE } from '../../src/games/connect4/board';
import { useSite } from '../support/site';

const visit = useSite(undefined, { relay: true });
const visitStatic = useSite();

const roomOf = ({ page }) => page.evaluate(() => hub.room.status());
const click = ({ page }, name) => page.getByRole('button', { name }).first().click();
const movesOf = async (player) => (await player.state()).moves.length;

/** From the first moment at which the room has a tick, `hub.status()` has the same. */
async function playing({ page }) {
  const ticks = await page.waitForFunction(
    () => hub.room.status().confirmedTick > 0 && [hub.room.status().confirmedTick, hub.status().tick],
    null,
    { polling: 1 },
  );
  const [confirmed, shown] = await ticks.jsonValue();
  expect(shown).toBe(confirmed);
}

test('two friends meet by a link, play through a reload and a detour, watch the replay and play again', async () => {
  const host = await visit('game=snake&quality=low');
  await host.page.getByRole('button', { name: 'Play online' }).dblclick();
  const link = await host.page.getByRole('textbox', { name: 'The link' }).inputValue();
  await host.page.getByText('This link opens on this computer only').waitFor();
  await host.page.getByPlaceholder('Your name').fill('<i>{undo}');
  const guest = await visit(`${link}&lang=fr&quality=low`);
  await guest.page.locator('.roster').getByText('<i>{undo}').waitFor();
  await expect(guest.page.evaluate(() => hub.room.start())).rejects.toThrow('Only the host');

  await host.page.getByText('Change the game…').click();
  await host.page.getByRole('combobox', { name: 'Game' }).selectOption('connect4');
  await expect.poll(guest.game).toBe('connect4');
  await click(host, /^Start/);
  await Promise.all([host, guest].map(playing));
  await guest.press('ArrowLeft', 'p', 'r');
  const drop = async (player) => {
    const moves = await movesOf(player);
    await player.press('Space');
    for (const each of [host, guest]) await expect.poll(() => movesOf(each)).toBe(moves + 1);
    for (const each of [host, guest]) await expect.poll(async () => (await each.state()).falling).toBe(NONE);
  };
  await drop(host);

  await guest.page.reload();
  await playing(guest);
  await drop(guest);
  await host.press('Escape');
  await click(host, 'Back to the room');
  await playing(host);
  const watcher = await visit('quality=low');
  await watcher.page.evaluate((given) => hub.room.join(given), link);
  await watcher.page.getByText('You are watching').waitFor();
  for (const player of [host, guest, host, guest, host]) await drop(player);

  await host.page.getByRole('heading', { name: 'You win' }).waitFor();
  await guest.page.getByRole('heading', { name: '<i>{undo} gagne' }).waitFor();
  await watcher.page.getByRole('heading', { name: '<i>{undo} wins' }).waitFor();
  const { confirmedTick } = await roomOf(host);
  expect(await Promise.all([host, guest, watcher].map(roomOf))).toEqual(
    [0, 1, null].map((seat) => ({ seat, people: 3, confirmedTick, desyncs: 0 })),
  );
  await watcher.page.evaluate(() => hub.room.leave());
  expect(await watcher.game()).toBeNull();

  await click(guest, 'Revoir la partie');
  await guest.page.getByRole('button', { name: 'Revenir au salon' }).waitFor();
  await guest.page.evaluate(() => hub.seek(1e9));
  expect((await guest.state()).moves).toEqual((await host.state()).moves);
  await guest.page.goBack();
  await click(guest, 'Revanche');
  await host.press('Enter');
  await expect.poll(async () => (await roomOf(guest)).seat).toBe(0);
  await click(guest, 'Copier l’invitation');
  await guest.page.evaluate(() => hub.room.leave());
  await host.page.getByText('Bot for Player 1').waitFor();
  await expect.poll(() => movesOf(host)).toBe(1);
});

test('a wrong link, and a site without a relay, say why there is no room', async () => {
  const lost = await visit(`room=${'0'.repeat(24)}&quality=low`);
  expect(await lost.messages()).toContain('There is no such room');
  await expect(lost.page.evaluate(() => hub.room.create('maze'))).rejects.toThrow('for one player');

  const alone = await visitStatic('game=snake&quality=low');
  expect(await alone.page.getByText('Play online').count()).toBe(0);
  await expect(alone.page.evaluate(() => hub.room.create('snake'))).rejects.toThrow('no relay');
  expect(await roomOf(alone)).toEqual({ seat: null, people: 0, confirmedTick: 0, desyncs: 0 });
});
