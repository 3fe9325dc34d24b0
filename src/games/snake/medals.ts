import { NO_LIFE_LOST, text, timedGoals, type Medals } from '../../sdk/rules';
import type { SnakeEvent, SnakeState } from './state';

/** From `npm run bench:medals`. */
const GOLD_SECONDS = {
  levels: [16, 21, 24, 28, 35, 42, 49, 53, 60],
  arcade: [24, 29, 34, 32, 45, 47, 55, 57, 67, 70],
};

export function medalsOf(mode: keyof typeof GOLD_SECONDS): Medals<SnakeState, SnakeEvent> {
  return {
    goals: timedGoals(GOLD_SECONDS[mode], 'medium'),
    isMistake: ({ type }) => type === 'crashed',
    flawless: NO_LIFE_LOST,
    isWaiting: ({ phase }) => phase !== 'moving',
    name: (level) => text(`Garden ${level}`, `Jardin ${level}`),
  };
}
