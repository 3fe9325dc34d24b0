import { IDLE, pointAt, press, type Player } from '../../sdk/rules';
import type { Point } from '../../navigation';
import { Planner } from './bots/planner';
import { stickValue } from './commands';
import { distance, meets } from './geometry';
import { PLAYER_SPEED } from './player';
import type { State } from './state';

const THINK_TICKS = 5;
const READY_TICKS = 50;
const BOMB_REACH = 1.6;
// Like a thumb, it has 48 ways to lean and holds one until it is 7° off, which keeps its replay small.
const LEAN_STEPS = 6;
const STEADY = 0.9925;

function needsBomb({ level, player, enemies, bombs, bombsLeft }: State): boolean {
  if (bombsLeft === 0 || player.safeTicks > 0) return false;
  for (let index = 0; index < bombs.length; index++) if (distance(bombs[index]!, player) < BOMB_REACH) return false;
  for (let index = 0; index < enemies.length; index++) {
    if (enemies[index]!.restTicks === 0 && meets(level, enemies[index]!, player, BOMB_REACH)) return true;
  }
  return false;
}

function leanTowards(lean: Point, player: Point, next: Point): void {
  const gap = distance(player, next);
  const x = (next.x - player.x) / gap;
  const y = (next.y - player.y) / gap;
  if (x * lean.x + y * lean.y >= STEADY) return;
  const steps = LEAN_STEPS / Math.max(Math.abs(x), Math.abs(y));
  const size = Math.sqrt(Math.round(x * steps) ** 2 + Math.round(y * steps) ** 2);
  lean.x = Math.round(x * steps) / size;
  lean.y = Math.round(y * steps) / size;
}

/** Steers by the stick along its planner's route, and bombs an enemy at its heels. */
export function createBot(seed: number): Player<State> {
  const planner = new Planner(seed);
  const lean: Point = { x: 0, y: 0 };
  let corner = 0;
  return (state) => {
    if (state.phase !== 'running') {
      corner = planner.route.corners.length;
      return state.phase === 'ready' && state.phaseTicks >= READY_TICKS ? press('action') : IDLE;
    }
    const { player } = state;
    if (state.tick % THINK_TICKS === 0 && planner.think(state)) corner = 1;
    const { corners } = planner.route;
    while (corner < corners.length && distance(player, corners[corner]!) < 2 * PLAYER_SPEED) corner++;
    const bomb = needsBomb(state) ? press('action') : IDLE;
    if (corner === corners.length) return bomb;
    leanTowards(lean, player, corners[corner]!);
    return bomb + pointAt(stickValue(lean.x, lean.y));
  };
}
