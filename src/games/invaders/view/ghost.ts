import { addGhostPart, ghostAlpha, lerp, type Ghost, type Stage } from '../../../sdk';
import { FIGHTER_Z } from '../field';
import { fighterModel } from '../models';
import type { State } from '../state';

export function addGhost(stage: Stage): Ghost<State> {
  const ship = addGhostPart(stage, fighterModel());
  return {
    draw(rival, own, alpha) {
      ship.clear();
      const fighter = rival?.fighters[0];
      if (!fighter || fighter.hull === 0) return;
      const x = lerp(fighter.lastX, fighter.x, alpha);
      // Fainter than the others, since bombs must be seen through it.
      ship.place(x, 0, FIGHTER_Z).alpha(0.35 * ghostAlpha(Math.abs(x - own.fighters[0]!.x), 2.5));
    },
  };
}
