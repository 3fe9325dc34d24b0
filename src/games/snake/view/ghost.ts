import { SphereGeometry } from 'three';
import {
  addGhostPart,
  cellsApart,
  clamp,
  ghostAlpha,
  lerp,
  worldX,
  worldZ,
  type Ghost,
  type Stage,
} from '../../../sdk';
import { currentLayout, type SnakeState } from '../state';

const HEAD_RADIUS = 0.45;
const BODY_RADIUS = 0.3;
const BEADS_A_CELL = 3;

/** The rival's snake as a trail of mist, too faint to be taken for something that can be hit. */
export function addGhost(stage: Stage): Ghost<SnakeState> {
  const beads = addGhostPart(stage, new SphereGeometry(1, 10, 6));
  return {
    draw(rival, own, alpha) {
      beads.clear();
      if (rival?.layoutIndex !== own.layoutIndex) return;
      const layout = currentLayout(rival);
      const { body, wake, timer, moves } = rival.snakes[0]!;
      const trail = [...body, ...wake];
      const lag = rival.phase === 'moving' && moves > 0 ? 1 - clamp((timer + alpha) / rival.ticksPerMove, 0, 1) : 0;
      const ownHead = own.snakes[0]!.body[0]!;
      const last = (body.length - 1) * BEADS_A_CELL;
      for (let bead = last; bead >= 0; bead--) {
        const behind = lag + bead / BEADS_A_CELL;
        const cell = trail[Math.floor(behind)] ?? trail.at(-1)!;
        const next = trail[Math.floor(behind) + 1] ?? cell;
        // A bead jumps across a joined edge.
        const way = cellsApart(layout, cell, next) > 1 ? 0 : behind % 1;
        const x = lerp(worldX(layout, cell), worldX(layout, next), way);
        const z = lerp(worldZ(layout, cell), worldZ(layout, next), way);
        const radius = bead === 0 ? HEAD_RADIUS : BODY_RADIUS * lerp(1, 0.6, bead / last);
        const distance = Math.hypot(x - worldX(layout, ownHead), z - worldZ(layout, ownHead));
        beads.place(x, radius, z).scale(radius);
        beads.alpha((bead === 0 ? 1 : 0.6) * ghostAlpha(distance, 1.5));
      }
    },
  };
}
