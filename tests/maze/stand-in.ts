import { IDLE, isPressed, pointAt, pointedValue, press } from '../../src/core/command';
import { createRandom, randomInt } from '../../src/core/random';
import type { Player } from '../../src/core/rules';
import { createBot } from '../../src/games/maze/bot';
import { distance } from '../../src/games/maze/geometry';
import type { State } from '../../src/games/maze/state';

const REACTION_TICKS = 15;
/** It lets go of the stick to look about, for a reaction's time, this many ticks apart on average. */
const LOOK_EVERY = 120;
const CALM_DISTANCE = 5;

/**
 * A stand-in for a person. It sees the enemies as they were 250 ms ago and expects them to have gone straight on,
 * moves the stick up to 50 ms late, and stops now and then while no enemy is near.
 */
export function createStandIn(seed: number): Player<State> {
  const bot = createBot(seed);
  const random = createRandom(~seed);
  const seen: State['enemies'][] = [];
  let held = IDLE;
  let late = 0;
  let looking = 0;

  return (state) => {
    if (state.phase !== 'running') {
      seen.length = 0;
      return bot(state);
    }
    seen.push(state.enemies.map((enemy) => ({ ...enemy })));
    const age = seen.length - 1;
    const past = age === REACTION_TICKS ? seen.shift()! : seen[0]!;
    const enemies = past.map((enemy) => {
      const ticks = enemy.restTicks > 0 ? 0 : age;
      return { ...enemy, x: enemy.x + (enemy.x - enemy.lastX) * ticks, y: enemy.y + (enemy.y - enemy.lastY) * ticks };
    });
    const wanted = bot({ ...state, enemies });
    const bomb = isPressed(wanted, 'action') ? press('action') : IDLE;
    const isCalm = enemies.every((enemy) => distance(enemy, state.player) > CALM_DISTANCE);
    if (isCalm && looking === 0 && randomInt(random, LOOK_EVERY) === 0) looking = REACTION_TICKS;
    if (looking > 0 && looking--) return bomb;
    if (late-- === 0) {
      const lean = pointedValue(wanted);
      [held, late] = [lean === null ? IDLE : pointAt(lean), randomInt(random, 4)];
    }
    return held + bomb;
  };
}
