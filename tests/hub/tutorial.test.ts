import { expect, test } from 'vitest';
import tips1 from '../fixtures/tips-v1.json';
import { openHub } from '../support/hub';
import { createBrowser } from '../support/storage';
import { tinyGame } from '../support/tiny-game';

const shown = ({ hub }) => hub.scene.tutorial?.tip?.words.en;

test('each prompt goes once it is obeyed, and the last by itself', async () => {
  const page = await openHub('?game=invaders&seed=1&difficulty=easy');
  page.hub.scene.proceed();
  page.wait(2);
  expect(shown(page)).toBe('Fly left and right');
  page.press('ArrowLeft');
  page.wait(0.2);
  expect([shown(page), page.hub.scene.tutorial.isObeyed]).toEqual(['Fly left and right', true]);
  page.wait(1);
  expect(shown(page)).toBe('Fire');
  page.press('Space');
  page.wait(1);
  expect(shown(page)).toMatch(/^Dodge/);
  page.wait(9);
  expect(shown(page)).toBeUndefined();
});

test('a restart goes on where the prompts had got to, and a skip lasts for that game alone', async () => {
  const page = await openHub('?game=bomberman&seed=1');
  page.press('ArrowRight');
  page.wait(1);
  await page.hub.scene.restart();
  expect(shown(page)).toBe('Lay a bomb');
  page.hub.scene.tutorial.skip();
  await page.api.open('maze');
  expect(shown(page)).toBe('Roll');
  await page.api.open('bomberman');
  expect(shown(page)).toBeUndefined();
});

test('a game without tips teaches its controls, and what was done already is not asked for', async () => {
  const page = await openHub('?game=tiny', { games: { tiny: tinyGame() } });
  page.press('Space');
  page.wait(0.2);
  expect(shown(page)).toBe('Move');
  page.press('ArrowUp');
  page.wait(1);
  expect([shown(page), page.hub.progress.tipsSeen('tiny')]).toEqual([undefined, 2]);
});

test('somebody with a score, two at one keyboard and a demo get none', async () => {
  const page = await openHub('?game=snake&mode=duel&players=2');
  expect(shown(page)).toBeUndefined();
  await page.api.open('snake', { autoplay: true });
  expect(shown(page)).toBeUndefined();
  page.hub.scores.enter('snake', { mode: 'classic', difficulty: 'easy' }, 50, '', 1);
  await page.api.open('snake');
  page.press('ArrowUp');
  page.wait(0.1);
  expect(shown(page)).toBeUndefined();
});

test('version 1 of the stored count opens', async () => {
  expect(shown(await openHub('?game=bomberman', { browser: createBrowser(tips1) }))).toBe('Lay a bomb');
});
