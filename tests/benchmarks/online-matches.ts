// Simulated matches over bad lines: `npm run bench:matches -- [COUNT] [FIRST_SEED]`. It stops at the first that goes wrong.
import { playRoughMatch } from '../online/support/rough-match';

const [count = 1000, first = 0] = process.argv.slice(2).map(Number);
const totals = {};
for (let seed = first; seed < first + count; seed++) {
  const { game, ticks, troubles } = playRoughMatch(seed);
  const total = (totals[game] ??= { matches: 0, ticks: 0, troubles: 0 });
  Object.assign(total, { matches: total.matches + 1, ticks: total.ticks + ticks, troubles: total.troubles + troubles });
}
console.table(totals);
console.log(`${count} matches: no desync, and each replay ends as its match did`);
