import { launchBrowser, serveSite } from '../../support/browser';
import { holdFrames } from '../../support/frame-clock';
import { watchGl } from '../../support/gl-watch';

/** An isolated page's clock counts in steps of 5 µs instead of 100. */
const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
export const median = (values) => quantile(values, 0.5);
export const rounded = (value, digits = 0) => Number(value.toFixed(digits));

/** Serves a built folder, and opens its pages in a browser of their own, so that no compiled shader carries over. */
export async function withPages(folder, use) {
  const [server, browser] = await Promise.all([serveSite(folder, ISOLATED), launchBrowser()]);
  async function open(query, { paints = false, before, ...options } = {}) {
    const page = await browser.newPage({ viewport: { width: 320, height: 180 }, serviceWorkers: 'block', ...options });
    page.setDefaultTimeout(300_000);
    page.on('pageerror', (error) => {
      throw error;
    });
    await page.addInitScript(watchGl, paints);
    await page.addInitScript(holdFrames);
    await before?.(page);
    await page.goto(`${server.url}?${query}`);
    return page;
  }
  try {
    return await use(open);
  } finally {
    await browser.close();
    server.close();
  }
}
