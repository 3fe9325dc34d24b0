// Script time a frame in two built sites, side by side: `npm run bench:compare -- OLD/dist dist [menu snake …]`.
import { games } from '../../src/games';
import { openPlaying, playFrames } from './product/site';
import { median, rounded, withPages } from './product/tools';

/** One browser can run a tenth slower than another on the same site, so each round starts new ones. */
const ROUNDS = Number(process.env.ROUNDS ?? 6);
const WARM_UP_TURNS = 30;
const TURNS = 20;
const FRAMES_A_TURN = 60;

const [first, second, ...asked] = process.argv.slice(2);
if (!second) throw new Error('Name two folders that each hold a built site');

/** The sites play the same frames in turns, so that a change in the machine's load falls on both alike. */
async function playRound(scene, opens) {
  const sites = [];
  for (const open of opens) sites.push({ page: await openPlaying(open, scene === 'menu' ? null : scene), times: [] });
  for (let turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
    for (const { page, times } of sites) {
      const frames = await page.evaluate(playFrames, FRAMES_A_TURN);
      if (turn >= 0) times.push(...frames.map(({ milliseconds }) => milliseconds));
    }
  }
  await Promise.all(sites.map(({ page }) => page.close()));
  return sites.map(({ times }) => median(times));
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function playInNewBrowsers(scene, [one, other]) {
  return withPages(one, (openOne) => withPages(other, (openOther) => playRound(scene, [openOne, openOther])));
}

async function compare(scene) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const inTurn = (pair) => (round % 2 ? pair.toReversed() : pair);
    rounds.push(inTurn(await playInNewBrowsers(scene, inTurn([first, second]))));
  }
  const [before, after] = [0, 1].map((site) => mean(rounds.map((round) => round[site])));
  const ratios = rounds.map(([one, other]) => rounded(other / one, 2));
  console.log(
    `${scene}: ${rounded(before, 3)} ms, then ${rounded(after, 3)} ms (× ${rounded(after / before, 2)}; by round ${ratios.join(', ')})`,
  );
}

for (const scene of asked.length > 0 ? asked : ['menu', ...Object.keys(games)]) await compare(scene);
