import { eitherOf, NO_LIFE_LOST, timedGoals, type Medals } from '../../sdk/rules';
import { levelFormat } from './level';
import { levelsOf } from './modes';
import type { Event, State } from './state';

/** From `npm run bench:medals`. */
const GOLD_SECONDS = {
  campaign: [40, 56, 49, 49, 89, 36, 46, 32, 50, 75, 28, 70],
  classic: [52, 45, 33, 48, 57, 48, 63, 89],
};

export function medalsOf(mode: keyof typeof GOLD_SECONDS, sources: readonly string[]): Medals<State, Event> {
  return {
    goals: timedGoals(GOLD_SECONDS[mode], 'medium'),
    isMistake: ({ type }) => type === 'caught',
    flawless: NO_LIFE_LOST,
    isWaiting: ({ interlude }) => interlude > 0,
    title(level) {
      const parsed = levelFormat.parse(levelsOf(mode, sources)[level - 1]!);
      return parsed.ok ? eitherOf(parsed.level.name, parsed.level.nameFr) : null;
    },
  };
}
