// Measures the built product. `npm run bench -- play passes` runs only those tables; docs/performance.md has the method.
import { execSync } from 'node:child_process';
import { games as REGISTRY } from '../../src/games';
import { measureScaling } from './measure-scaling';
import { measureParticles, measurePasses, measureTenfold } from './product/lab';
import { measureLoading, measurePlay } from './product/site';

const GAMES = Object.keys(REGISTRY);

const TABLES = {
  play: ['In play, under the bot', () => measurePlay([null, ...GAMES])],
  loading: ['Loading and switching', () => measureLoading([null, ...GAMES])],
  particles: ['Invaders beside the baseline', measureParticles],
  tenfold: ['With ten times the objects', () => measureTenfold(GAMES)],
  scaling: ['With ten times the cells, and ten times the length', measureScaling],
  passes: ['Milliseconds to paint each pass, at 1280 × 720', () => measurePasses(GAMES, 1)],
  dense: ['The same on a display with two pixels to the point', () => measurePasses(GAMES, 2)],
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TABLES);
const unknown = asked.find((name) => !Object.hasOwn(TABLES, name));
if (unknown) throw new Error(`"${unknown}" is none of ${Object.keys(TABLES).join(', ')}`);

execSync('npm run build');
for (const name of asked) {
  const [title, measure] = TABLES[name];
  const rows = await measure();
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const heads = Object.keys(rows[0]);
  console.log(
    [`\n${title}\n`, line(heads), line(heads.map(() => '---')), ...rows.map((row) => line(Object.values(row)))].join(
      '\n',
    ),
  );
}
