import * as v from 'valibot';
import { addDays, isDate, today } from '../links/daily';
import { readTable, type Scores } from './scores';
import type { Store } from './store';

/** What the scores cannot tell of a daily challenge that was played to its end. */
export const DAY = v.object({
  /** When it first ended, in milliseconds since 1970. */
  at: v.pipe(v.number(), v.finite()),
  /** On its own day, by the calendar where the player then was. */
  isOnTime: v.boolean(),
  isWon: v.boolean(),
});
type Day = v.InferOutput<typeof DAY>;

/** One game's challenge on one day. */
export interface Daily {
  game: string;
  mode: string;
  date: string;
}

export type DailyResult = Daily & Omit<Day, 'at'> & { score: number };

const nameOf = ({ game, mode, date }: Daily): string => `daily/${game}/${mode}/${date}`;

export function mergeDays(a: Day, b: Day): Day {
  return { at: Math.min(a.at, b.at), isOnTime: a.isOnTime || b.isOnTime, isWon: a.isWon || b.isWon };
}

export function noteDay(store: Store, daily: Daily, day: Day): void {
  store.write(nameOf(daily), DAY, mergeDays(store.read(nameOf(daily), DAY) ?? day, day));
}

/** Every daily challenge of these games that has been played, with its best score. */
export function dailyResults(store: Store, scores: Scores, games: readonly string[]): DailyResult[] {
  const results = new Map<string, DailyResult & Day>();
  for (const name of store.names('daily/')) {
    const [, game = '', mode = '', date = ''] = name.split('/');
    const day = games.includes(game) && isDate(date) && store.read(name, DAY);
    if (day) results.set(name, { game, mode, date, score: 0, ...day });
  }
  for (const game of games) {
    for (const table of scores.tables(game)) {
      const { mode, daily: date } = readTable(table);
      if (!isDate(date)) continue;
      const name = nameOf({ game, mode, date });
      const result = results.get(name) ?? { game, mode, date, score: 0, at: Infinity, isOnTime: false, isWon: false };
      const listed = scores.table(game, table);
      // A score from before days were noted has only its time, which is read in the present time zone.
      const isOnTime = result.isOnTime || listed.some(({ at }) => at < result.at && today(new Date(at)) === date);
      results.set(name, { ...result, isOnTime, score: Math.max(result.score, listed[0]!.score) });
    }
  }
  return [...results.values()];
}

/** Days in a row on which some game's challenge was played on its own day. Today's may be still to come. */
export function streaks(results: readonly DailyResult[], date = today()): { current: number; longest: number } {
  const dates = new Set(results.filter(({ isOnTime }) => isOnTime).map((result) => result.date));
  const lengths = new Map<string, number>();
  for (const each of [...dates].toSorted()) lengths.set(each, 1 + (lengths.get(addDays(each, -1)) ?? 0));
  // Whoever has flown west may have played tomorrow's on its day.
  const current = Math.max(...[-1, 0, 1].map((days) => lengths.get(addDays(date, days)) ?? 0));
  return { current, longest: Math.max(0, ...lengths.values()) };
}
