import { SphereGeometry, TorusGeometry } from 'three';
import { addGhostPart, ghostAlpha, lerp, merge, type Ghost, type Stage } from '../../../sdk';
import type { State } from '../state';
import { BALL_SIZE } from './context';

/** Its ring tells it from the other balls. */
export function addGhost(stage: Stage): Ghost<State> {
  const ring = new TorusGeometry(1.7, 0.14, 6, 24).rotateX(Math.PI / 2);
  const ball = addGhostPart(stage, merge([new SphereGeometry(1, 16, 10), ring]));
  return {
    draw(rival, own, alpha) {
      ball.clear();
      if (rival?.levelIndex !== own.levelIndex || own.phase === 'finished') return;
      const { x, y, lastX, lastY } = rival.player;
      const distance = Math.hypot(x - own.player.x, y - own.player.y);
      ball.place(lerp(lastX, x, alpha), BALL_SIZE, lerp(lastY, y, alpha));
      ball.scale(BALL_SIZE).alpha(ghostAlpha(distance, 1.2));
    },
  };
}
