import { resolve } from 'node:path';
import { build } from 'vite';
import { median, quantile, rounded, withPages } from './tools';

const FOLDER = resolve('node_modules/.cache/bench/lab');
let built;

async function withLab(use) {
  const root = 'tests/benchmarks/product/lab';
  await (built ??= build({
    configFile: false,
    root,
    base: './',
    logLevel: 'error',
    build: { outDir: FOLDER, emptyOutDir: true },
  }));
  return withPages(FOLDER, use);
}

const SCENES = [
  ['baseline, 2,100 particles', true, 2100],
  ['ours, 2,100 particles', false, 2100],
  ['ours, 100,000 particles', false, 100_000],
];

/** The three scenes take turns, so that a change in the machine's load falls on each alike. */
export function measureParticles() {
  return withLab(async (open) => {
    const scenes = [];
    for (const [name, isPlain, particles] of SCENES) {
      const page = await open('');
      await page.evaluate((given) => lab.fill(...given), [isPlain, particles]);
      await page.evaluate(() => void lab.frames(1200));
      scenes.push({ name, page, times: [], calls: 0 });
    }
    for (let turn = 0; turn < 20; turn++) {
      for (const scene of scenes) {
        const { times, calls } = await scene.page.evaluate(() => lab.frames(60));
        scene.times.push(...times);
        scene.calls = Math.max(scene.calls, calls);
      }
    }
    return scenes.map(({ name, times, calls }) => ({
      scene: name,
      'draw calls': calls,
      'script ms': rounded(median(times), 3),
      '99th percentile': rounded(quantile(times, 0.99), 2),
      'share of the baseline': rounded(median(times) / median(scenes[0].times), 3),
    }));
  });
}

export function measureTenfold(ids) {
  return withLab(async (open) => {
    const page = await open('');
    const rows = [];
    for (const id of ids) {
      const [before, after] = await page.evaluate((game) => lab.tenfold(game), id);
      rows.push({
        game: id,
        objects: before.objects,
        'draw calls': before.calls,
        'more objects': after.objects,
        'their draw calls': after.calls,
      });
    }
    return rows;
  });
}

export function measurePasses(ids, deviceScaleFactor) {
  return withLab(async (open) => {
    const page = await open('', { paints: true, viewport: { width: 1280, height: 720 }, deviceScaleFactor });
    const rows = [];
    for (const id of ids) {
      const wholes = [];
      for (const quality of ['high', 'low']) {
        const samples = await page.evaluate(
          (given) => lab.passes(...given),
          [id, quality, deviceScaleFactor > 1 ? 3 : 5],
        );
        const of = (pass) => Math.max(0, rounded(median(samples.map((sample) => sample[pass]))));
        wholes.push(of('whole'));
        rows.push({
          game: id,
          quality,
          shadows: of('shadows'),
          scene: of('scene'),
          bloom: of('bloom'),
          'last pass': of('lastPass'),
          whole: of('whole'),
          'times cheaper': rounded(wholes[0] / wholes.at(-1), 1),
        });
      }
    }
    return rows;
  });
}
