import type { Player } from '../../sdk/rules';
import { createCrateClearer } from './bots/crate-clearer';
import { SKILLS, type Skill } from './bots/skills';
import { Planner } from './bots/planner';
import { MODES } from './modes';
import type { State } from './state';

/** Plays one seat in any mode. */
export function createBot(seed: number, seat = 0, skill: Skill = SKILLS.hard): Player<State> {
  const clearCrates = createCrateClearer(seed);
  const planner = new Planner(seed, seat, skill);
  return (state) => (MODES[state.mode].lethal ? planner.play(state) : clearCrates(state));
}
