// Returning to a game already played, in two built sites side by side: `npm run bench:switching -- OLD/dist dist`.
// QUALITY, SIZE (such as 1280x720) and ROUNDS change the run, and FROM=menu goes by way of the menu.
import { games } from '../../src/games';
import { hasDrawn, switchTo } from './product/site';
import { median, rounded, withPages } from './product/tools';

const { QUALITY = 'high', SIZE = '320x180', ROUNDS = 3, FROM = 'game' } = process.env;
const [width, height] = SIZE.split('x').map(Number);
const IDS = Object.keys(games);

const folders = process.argv.slice(2);
if (folders.length !== 2) throw new Error('Name two folders that each hold a built site');

async function start(open) {
  const page = await open(`quality=${QUALITY}&game=${IDS.at(-1)}&paused=1`, {
    paints: true,
    viewport: { width, height },
  });
  await hasDrawn(page, IDS.at(-1));
  await page.evaluate(() => display.take());
  const browser = await page.context().browser().newBrowserCDPSession();
  // Of all the browser's processes. Other programs on the machine disturb it less than they do the clock.
  const processorTime = async () =>
    1000 * (await browser.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const links = () => page.evaluate(() => gl.links);
  return async (id) => {
    if (FROM === 'menu') await page.evaluate(switchTo, null);
    const [linked, used] = [await links(), await processorTime()];
    const clock = await page.evaluate(switchTo, id);
    return { id, clock, processor: (await processorTime()) - used, links: (await links()) - linked };
  };
}

/** The sites take turns, so that a change in the machine's load falls on both alike. The first round is not counted. */
async function measure(opens) {
  const sites = [];
  for (const open of opens) sites.push({ visit: await start(open), visits: [] });
  for (let round = 0; round <= Number(ROUNDS); round++)
    for (const id of IDS) for (const { visit, visits } of sites) visits.push(await visit(id));
  return sites.map(({ visits }) => visits.slice(IDS.length));
}

const sites = await withPages(folders[0], (one) => withPages(folders[1], (other) => measure([one, other])));

function row(ids) {
  const total = (visits, figure) =>
    ids.reduce((sum, id) => sum + median(visits.filter((visit) => visit.id === id).map((visit) => visit[figure])), 0);
  const pair = (figure) => {
    const [before, after] = sites.map((visits) => total(visits, figure));
    return `${rounded(before)}, then ${rounded(after)}${figure === 'links' ? '' : ` (× ${rounded(after / before, 2)})`}`;
  };
  return { ms: pair('clock'), 'processor ms': pair('processor'), 'shaders compiled': pair('links') };
}

console.table({ ...Object.fromEntries(IDS.map((id) => [id, row([id])])), 'all five': row(IDS) });
