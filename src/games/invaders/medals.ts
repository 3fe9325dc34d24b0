import { NO_LIFE_LOST, text, timedGoals, type Medals } from '../../sdk/rules';
import type { Event, State } from './state';

/** From `npm run bench:medals`. Past classic's wave 7, its stand-in always loses a life, even on `easy`. */
const GOALS = {
  classic: [...timedGoals([29, 35, 39, 42], 'medium'), ...timedGoals([46, 54, 57])],
  arcade: timedGoals([19, 7, 7, 7, 46, 6, 6, 8, 8, 60, 8, 8, 8, 8, 69, 9, 9, 8, 9, 64], 'medium'),
};

export function medalsOf(mode: keyof typeof GOALS): Medals<State, Event> {
  return {
    goals: GOALS[mode],
    // With capsules and a moment's safety after each hit, a whole life is seldom lost.
    isMistake: ({ type }) => type === 'fighterExploded' || (mode === 'arcade' && type === 'fighterHit'),
    flawless: mode === 'arcade' ? text('never hit', 'sans être touché') : NO_LIFE_LOST,
    isWaiting: ({ phase }) => phase !== 'fighting',
    name: (level) => text(`Wave ${level}`, `Vague ${level}`),
  };
}
