import { NO_LIFE_LOST, timedGoals, type Medals } from '../../sdk/rules';
import { levelFormat } from './level';
import type { Event, State } from './state';

/** From `npm run bench:medals`. Its stand-in never gets through the last maze untouched on `medium`. */
const GOALS = [...timedGoals([16, 17, 19, 21, 16, 20, 18, 21], 'medium'), ...timedGoals([24])];

export function medalsOf(sources: readonly string[]): Medals<State, Event> {
  return {
    goals: GOALS,
    isMistake: ({ type }) => type === 'caught',
    flawless: NO_LIFE_LOST,
    isWaiting: ({ phase }) => phase !== 'running',
    title(level) {
      const parsed = levelFormat.parse(sources[level - 1]!);
      return parsed.ok ? parsed.level.name : null;
    },
  };
}
