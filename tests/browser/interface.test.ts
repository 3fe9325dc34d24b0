import { expect, test } from 'vitest';
import { seriousFaults } from '../support/axe';
import { GAME_IDS, useSite } from '../support/site';

const visit = useSite();

test('the menu shows every game alive, within 40 draw calls, and two keys start one', async () => {
  const site = await visit('quality=high', { viewport: { width: 480, height: 300 } });
  await expect.poll(() => site.page.locator('.game.live').count(), { timeout: 90_000 }).toBe(GAME_IDS.length);
  const calls = await site.page.evaluate(async () => {
    const seen = [];
    while (seen.length < 8) seen.push((await new Promise(requestAnimationFrame), hub.stats().drawCalls));
    return seen;
  });
  expect(Math.min(...calls)).toBeGreaterThan(10);
  expect(Math.max(...calls)).toBeLessThanOrEqual(40);
  await site.press('Enter');
  await expect.poll(site.game).toBe(GAME_IDS[0]);
  await site.press('Enter');
  await expect.poll(async () => (await site.status()).tick).toBeGreaterThan(0);
});

test('every screen works by keyboard alone, and axe finds nothing serious in any', async () => {
  const site = await visit('quality=low', { reducedMotion: 'reduce' });
  const focused = () =>
    site.page.evaluate(() => document.activeElement.dataset.game ?? document.activeElement.textContent.trim());
  await site.open(null);
  expect(await seriousFaults(site)).toEqual([]);
  await site.press('ArrowDown');
  const below = await focused();
  expect(GAME_IDS.slice(1)).toContain(below);
  expect(await site.page.evaluate(() => document.activeElement.matches(':focus-visible'))).toBe(true);

  for (const name of ['Scores', 'Settings']) {
    while ((await focused()) !== name) await site.press('Tab');
    await site.press('Enter');
    await site.page.locator('dialog[open]').waitFor();
    expect(await seriousFaults(site)).toEqual([]);
    await site.press('Escape');
    expect(await focused()).toBe(name);
  }

  await site.open('snake', { paused: false });
  while ((await focused()) !== 'Hard') await site.press('Tab');
  await site.press('Space');
  await expect.poll(() => site.link().difficulty).toBe('hard');
  expect(await seriousFaults(site)).toEqual([]);
  await site.press('KeyP', 'KeyP', 'KeyG');
  expect([await site.screen(), await seriousFaults(site)]).toEqual(['pause', []]);
  await site.press('KeyH');
  expect(await seriousFaults(site)).toEqual([]);
  await site.press('Escape');
  await site.step(900);
  expect([await site.screen(), await seriousFaults(site)]).toEqual(['end', []]);
});

test('the start screen, the mute and a rebound key are remembered', async () => {
  const site = await visit('game=invaders&quality=low');
  await site.page.getByRole('button', { name: 'Suicidal' }).click();
  await site.press('KeyM');
  await site.page.getByRole('button', { name: 'Settings' }).click();
  await site.page.getByRole('button', { name: 'Solid or wireframe: X' }).click();
  await site.press('KeyK');

  const later = await visit('game=invaders&quality=low', { beside: site });
  expect(later.link().difficulty).toBe('suicidal');
  await later.press('KeyX');
  expect(later.link().lens).toBeUndefined();
  await later.press('KeyK');
  expect(later.link().lens).toBe('wireframe');
  await later.page.getByRole('button', { name: 'Settings' }).click();
  expect(await later.page.getByRole('button', { name: 'Off', exact: true }).getAttribute('aria-pressed')).toBe('true');
});

test('it speaks the browser’s language, can be switched, and names the keys of the user’s layout', async () => {
  const azerty = () =>
    (navigator.keyboard.getLayoutMap = async () =>
      new Map([
        ['KeyW', 'z'],
        ['KeyA', 'q'],
      ]));
  const site = await visit('game=snake&quality=low', { locale: 'fr-CA', before: (page) => page.addInitScript(azerty) });
  await site.press('KeyH');
  expect(await site.page.locator('dialog').innerText()).toMatch(/Comment jouer[^]*Z\s*Q\s*S\s*D/);
  await site.press('Escape');
  await site.page.getByRole('button', { name: 'Réglages' }).click();
  await site.page.getByRole('button', { name: 'English' }).click();
  expect(await site.page.locator('html').getAttribute('lang')).toBe('en');
  expect(await site.page.locator('dialog h2').innerText()).toBe('Settings');
});

test('a pad that is plugged in late works the menu and the game', async () => {
  const site = await visit('quality=low', { reducedMotion: 'reduce' });
  await site.open(null);
  await site.page.evaluate(() => {
    window.pad = { index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
    navigator.getGamepads = () => [pad];
  });
  const tap = async (button) => {
    for (const pressed of [true, false]) {
      await site.page.evaluate(([index, down]) => (pad.buttons[index] = { pressed: down }), [button, pressed]);
      await site.frames(2);
    }
  };
  await tap(0);
  await expect.poll(site.game).toBe('connect4');
  await tap(0);
  await tap(15);
  await tap(0);
  await expect.poll(async () => (await site.state()).moves.length).toBeGreaterThan(0);
  await tap(9);
  expect(await site.screen()).toBe('pause');
  await tap(8);
  await expect.poll(site.game).toBe(null);
});

test('sound starts with the first gesture, and stops under mute', async () => {
  const countVoices = () => {
    window.voices = 0;
    OscillatorNode.prototype.start = () => window.voices++;
    OscillatorNode.prototype.stop = () => {};
  };
  const site = await visit('game=invaders&autoplay=1&quality=low', {
    before: (page) => page.addInitScript(countVoices),
  });
  const voices = () => site.page.evaluate(() => window.voices);
  await site.frames(8);
  expect(await voices()).toBe(0);
  await site.press('Space');
  await expect.poll(voices).toBeGreaterThan(3);
  await site.press('KeyM');
  const heard = await voices();
  await site.frames(8);
  expect(await voices()).toBe(heard);
});

test('a person’s score enters the list under their name; a stepped run does not', async () => {
  // Tiny, since this game is played in real time.
  const site = await visit('game=invaders&difficulty=suicidal&seed=1&quality=low', {
    viewport: { width: 480, height: 330 },
  });
  await site.page.evaluate(() => {
    const next = requestAnimationFrame;
    let frames = 0;
    window.requestAnimationFrame = (callback) => next(() => callback(1e7 + 250 * frames++));
  });
  await site.page.keyboard.down('Space');
  await expect.poll(site.screen, { timeout: 200_000 }).toBe('end');
  await site.page.keyboard.up('Space');
  const { score } = await site.status();
  await site.page.getByLabel('Your name').pressSequentially('<Rex> & P');
  await site.press('Enter', 'Enter');
  await expect.poll(async () => (await site.status()).score).toBe(0);

  await site.page.keyboard.down('Space');
  await site.step(20_000);
  expect(await site.page.locator('.card').innerText()).toMatch(/Not ranked/);
  await site.page.reload();
  await site.page.locator('.run').waitFor();
  await site.step(20_000);
  expect(await site.page.locator('.scores li').allInnerTexts()).toEqual([
    `1\n<Rex> & P\n${score.toLocaleString('en')}`,
  ]);
});
