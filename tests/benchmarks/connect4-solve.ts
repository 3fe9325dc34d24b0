// Solves every position of the shared sets, each with an empty table: npm run bench:solve -- [STONES...]
import { existsSync, readFileSync } from 'node:fs';
import { Engine } from '../../src/games/connect4/engine';
import { digitOf } from '../../src/games/connect4/notation';

const sets = process.argv.length > 2 ? process.argv.slice(2) : ['44', '40', '36', '32', '28'];
console.log('stones\tright\tmean nodes\tmost nodes\tmean processor seconds\tbaseline mean nodes');
for (const stones of sets) {
  const file = `../shared/data/connect4/solved-${stones}.tsv`;
  if (!existsSync(file)) {
    console.log(`Skipped: ${file} is missing.`);
    continue;
  }
  const rows = readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((row) => row.split('\t'));
  const counts: number[] = [];
  let right = 0;
  let baseline = 0;
  const start = process.cpuUsage();
  for (const [moves, , value, bestColumns, baselineNodes] of rows) {
    const { result, column, nodes } = new Engine(64).solve(moves!);
    if (result === value && bestColumns!.includes(digitOf(column))) right++;
    else console.log(`Wrong: ${moves} is a ${value} by ${bestColumns}, not a ${result} by ${digitOf(column)}`);
    counts.push(nodes);
    baseline += Number(baselineNodes);
  }
  const { user, system } = process.cpuUsage(start);
  const meanNodes = Math.round(counts.reduce((sum, nodes) => sum + nodes) / rows.length);
  const seconds = ((user + system) / 1e6 / rows.length).toFixed(3);
  console.log(
    [
      stones,
      `${right}/${rows.length}`,
      meanNodes,
      Math.max(...counts),
      seconds,
      Math.round(baseline / rows.length),
    ].join('\t'),
  );
  if (right < rows.length) process.exitCode = 1;
}
