import { hashOf } from '../../core/hash';

const DAY_MILLISECONDS = 86_400_000;

/** The player's own date, as `2026-12-25`. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function isDate(date: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date);
}

export function dailySeed(date: string): number {
  return hashOf(date);
}

/** The games take turns to be the menu's challenge. */
export function dailyGame(date: string, ids: readonly string[]): string {
  return ids[Math.round(Date.parse(date) / DAY_MILLISECONDS) % ids.length]!;
}
