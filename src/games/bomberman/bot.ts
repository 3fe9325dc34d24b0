import type { Player } from '../../sdk/rules';
import { createCrateClearer } from './bots/crate-clearer';
import { SKILLS, type Skill } from './bots/skills';
import { Tactician } from './bots/tactician';
import { MODES } from './modes';
import type { State } from './state';

/** Plays one seat in any mode. */
export function createBot(seed: number, seat = 0, skill: Skill = SKILLS.hard): Player<State> {
  const clearCrates = createCrateClearer(seed);
  let tactician: Tactician | null = null;
  return (state) => {
    if (!MODES[state.mode].lethal) return clearCrates(state);
    if (tactician?.cellCount !== state.grid.cells.length) {
      tactician = new Tactician(state.grid.cells.length, seed, seat, skill);
    }
    return tactician.play(state);
  };
}
