// Prints how often the stand-ins earn each medal of each level. Arguments: the number of seeds, then `GAME` or `GAME/MODE`.
import { COURSES, tryLevel } from '../medals/trials';
import { LOADED } from '../support/runs';
import { median } from './median';

const [count = 40, ...only] = process.argv.slice(2);
const SEEDS = Array.from({ length: Number(count) }, (_, index) => index + 1);
const percent = (share: number): string => `${Math.round(100 * share)}%`;

for (const [id, mode] of COURSES) {
  if (only.length > 0 && !only.some((name) => `${id}/${mode}`.startsWith(name))) continue;
  console.log(
    `\n${id}/${mode}, ${SEEDS.length} tries a level\nlevel\tbronze\tsilver\tgold\tgold s\tmedian s of silver`,
  );
  const shares = LOADED[id].modes[mode].medals.goals.map(([, , gold], index) => {
    const tries = SEEDS.map((seed) => tryLevel(id, mode, index + 1, seed));
    const atLeast = (least: number) => tries.filter(({ rank }) => rank >= least);
    const row = [1, 2, 3].map((rank) => atLeast(rank).length / tries.length);
    const usual = median(atLeast(2).map(({ seconds }) => seconds));
    console.log([index + 1, ...row.map(percent), gold.seconds, usual?.toFixed(1) ?? '-'].join('\t'));
    if (row[2] === 0) process.exitCode = 1;
    return row;
  });
  const columns = [0, 1, 2].map((rank) => shares.map((row) => row[rank]));
  console.log(['mean', ...columns.map((column) => percent(column.reduce((a, b) => a + b) / column.length))].join('\t'));
  console.log(['least', ...columns.map((column) => percent(Math.min(...column)))].join('\t'));
}
