import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launch } from 'puppeteer-core';
import { findProgram } from './browser';

const FIREFOX = findProgram(
  process.env.FIREFOX,
  ['firefox-esr', 'firefox'],
  ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
);
// On Linux, Firefox has WebGL only with a display.
const NEEDS_DISPLAY = process.platform === 'linux' && !process.env.DISPLAY;
const XVFB = findProgram(undefined, ['Xvfb']);

export const HAS_FIREFOX = Boolean(FIREFOX && (XVFB || !NEEDS_DISPLAY));

/** Playwright drives only a Firefox of its own build, so an installed one is driven by Puppeteer. */
export async function launchFirefox() {
  const screen = NEEDS_DISPLAY
    ? spawn(XVFB, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x800x24'])
    : null;
  const display = screen && { DISPLAY: `:${String((await once(screen.stdout, 'data'))[0]).trim()}` };
  const browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    headless: process.platform !== 'linux',
    env: { ...process.env, ...display },
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  }).catch((error) => {
    screen?.kill();
    throw error;
  });
  return { browser, close: () => browser.close().finally(() => screen?.kill()) };
}
