// Script time a frame in two built sites, side by side: `npm run bench:compare -- OLD/dist dist [menu snake …]`.
import { games } from '../../src/games';
import { openPlaying, playFrames } from './product/site';
import { median, quantile, rounded, withPages } from './product/tools';

const WARM_UP_TURNS = 30;
const TURNS = 30;
const FRAMES_A_TURN = 60;

const [first, second, ...asked] = process.argv.slice(2);
if (!second) throw new Error('Name two folders that each hold a built site');

/** The sites play the same frames in turns, so that a change in the machine's load falls on both alike. */
async function compare(scene, opens) {
  const sites = [];
  for (const open of opens) sites.push({ page: await openPlaying(open, scene === 'menu' ? null : scene), times: [] });
  for (let turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
    for (const { page, times } of turn % 2 ? sites : sites.toReversed()) {
      const frames = await page.evaluate(playFrames, FRAMES_A_TURN);
      if (turn >= 0) times.push(...frames.map(({ milliseconds }) => milliseconds));
    }
  }
  const [before, after] = sites.map(({ times }) => median(times));
  const tails = sites.map(({ times }) => rounded(quantile(times, 0.9), 2));
  console.log(
    `${scene}: median ${rounded(before, 3)} ms, then ${rounded(after, 3)} ms (× ${rounded(after / before, 2)}); 90th percentile ${tails.join(', then ')}`,
  );
  await Promise.all(sites.map(({ page }) => page.close()));
}

await withPages(first, (openFirst) =>
  withPages(second, async (openSecond) => {
    for (const scene of asked.length > 0 ? asked : ['menu', ...Object.keys(games)]) {
      await compare(scene, [openFirst, openSecond]);
    }
  }),
);
