import type { Player } from '../../sdk/rules';
import { createCrateClearer } from './bots/crate-clearer';
import { SKILLS, type Skill } from './bots/skills';
import { Tactician } from './bots/tactician';
import { MODES } from './modes';
import type { State } from './state';

/** Plays one seat in any mode. */
export function createBot(seed: number, seat = 0, skill: Skill = SKILLS.hard): Player<State> {
  const clearCrates = createCrateClearer(seed);
  const tactician = new Tactician(seed, seat, skill);
  return (state) => (MODES[state.mode].lethal ? tactician.play(state) : clearCrates(state));
}
