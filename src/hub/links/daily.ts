import { hashOf } from '../../core/hash';

const DAY_MILLISECONDS = 86_400_000;
/** The first clocks to reach a new day are at UTC+14. */
const EARLIEST_ZONE_MILLISECONDS = 14 * 3_600_000;

/** The player's own date, as `2026-12-25`. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function isDate(date: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date);
}

/** Days since 1970. Dates are counted in UTC, where no day is longer or shorter for daylight saving. */
export function dayNumber(date: string): number {
  return Math.round(Date.parse(date) / DAY_MILLISECONDS);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

/** Whether a day has begun anywhere on Earth. */
export function hasCome(date: string, now = Date.now()): boolean {
  return Date.parse(date) <= now + EARLIEST_ZONE_MILLISECONDS;
}

export function dailySeed(date: string): number {
  return hashOf(date);
}

/** The games take turns to be the menu's challenge. */
export function dailyGame(date: string, ids: readonly string[]): string {
  return ids.at(dayNumber(date) % ids.length)!;
}
