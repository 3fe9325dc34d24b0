// Plays each level against the one below. Name levels to run only those: npm run bench:ladder -- easy medium
import { cpus } from 'node:os';
import { chooseMove, LEVELS, type Level } from '../../src/games/connect4/opponents';
import { playMatch, type Mover } from '../../src/tools/opponents-match';

const GAMES: Partial<Record<Level, number>> = { easy: 400, medium: 400, hard: 100, master: 12 };
const TARGET = 0.75;

const wanted = process.argv.slice(2);
const times = new Map<Level, number[]>(LEVELS.map((level) => [level, []]));

function timed(level: Level): Mover {
  return (moves, seed) => {
    const start = performance.now();
    const column = chooseMove({ moves, level, seed });
    times.get(level)!.push(performance.now() - start);
    return column;
  };
}

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const [rung, level] of LEVELS.entries()) {
  const games = GAMES[level];
  if (!games || (wanted.length > 0 && !wanted.includes(level))) continue;
  const below = LEVELS[rung - 1]!;
  const { wins, draws, losses, score } = playMatch(timed(level), timed(below), games);
  console.log(
    `${level} against ${below}: ${(100 * score).toFixed(1)}% of ${games} games (+${wins} =${draws} -${losses})`,
  );
  if (score < TARGET) process.exitCode = 1;
}
for (const [level, taken] of times) {
  if (taken.length === 0) continue;
  const mean = taken.reduce((sum, ms) => sum + ms) / taken.length;
  console.log(`${level}: ${mean.toFixed(2)} ms a move, ${Math.max(...taken).toFixed(0)} ms at most`);
}
