import { readdirSync, readFileSync } from 'node:fs';
import { TICKS_PER_SECOND, type Player } from '../../src/core/rules';
import { Session } from '../../src/core/session';
import { createBot } from '../../src/games/snake/bot';
import { levelFormat } from '../../src/games/snake/level';
import { DIFFICULTIES } from '../../src/games/snake/modes';
import { rules, type SnakeState } from '../../src/games/snake/rules';
import { createPerson } from '../snake/person';
import { median } from './median';

const RUNS = Number(process.argv[2] ?? 60);
const MOST_TICKS = 60 * 60 * TICKS_PER_SECOND;
const LEVELS = readdirSync('assets/snake')
  .sort()
  .flatMap((name) => {
    const parsed = levelFormat.parse(readFileSync(`assets/snake/${name}`, 'utf8'));
    return parsed.ok ? [parsed.level] : [];
  });

type Run = Session<SnakeState, unknown>;

function playAll(mode: string, difficulty: string, seats: (seed: number) => Player<SnakeState>[]): Run[] {
  return Array.from({ length: RUNS }, (_, seed) => {
    const state = rules.start(LEVELS, { mode, difficulty, level: 1, moves: '' }, seed);
    const session: Run = new Session(rules, state, seats(seed));
    while (!session.isOver && session.tick < MOST_TICKS) session.step();
    return session;
  });
}

function summary(runs: Run[], figures: Record<string, (run: Run) => number>): Record<string, number> {
  const medianOf = (of: (run: Run) => number): number => median(runs.map(of));
  return {
    won: runs.filter(({ status }) => status.outcome === 'won').length,
    seconds: medianOf(({ tick }) => Math.round(tick / TICKS_PER_SECOND)),
    ...Object.fromEntries(Object.entries(figures).map(([name, of]) => [name, medianOf(of)])),
  };
}

const table: Record<string, Record<string, number>> = {};
for (const difficulty of Object.keys(DIFFICULTIES)) {
  const arcade = playAll('arcade', difficulty, (seed) => [createPerson(seed)]);
  table[`stand-in, arcade, ${difficulty}`] = summary(arcade, { garden: ({ state }) => state.layoutIndex + 1 });
  const duel = playAll('duel', difficulty, (seed) => [createPerson(seed), createBot(seed, 1)]);
  table[`stand-in, duel, ${difficulty}`] = summary(duel, { rounds: ({ state }) => state.match!.round });
}
// The bot turns on the last tick before a move, so its moves are the same at every speed.
const classic = playAll('classic', 'hard', (seed) => [createBot(seed)]);
table['bot, classic, hard'] = summary(classic, { moves: ({ state }) => state.snakes[0].moves });
console.log(`Medians of ${RUNS} seeded runs`);
console.table(table);
