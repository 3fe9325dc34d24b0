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
  if (bombs.some((bomb) => distance(bomb, player) < BOMB_REACH)) return false;
  return enemies.some((enemy) => enemy.restTicks === 0 && meets(level, enemy, player, BOMB_REACH));
}

function leanTowards(lean: Point, player: Point, next: Point): Point {
  const gap = distance(player, next);
  const x = (next.x - player.x) / gap;
  const y = (next.y - player.y) / gap;
  if (x * lean.x + y * lean.y >= STEADY) return lean;
  const steps = LEAN_STEPS / Math.max(Math.abs(x), Math.abs(y));
  const [across, down] = [Math.round(x * steps), Math.round(y * steps)];
  const size = Math.sqrt(across * across + down * down);
  return { x: across / size, y: down / size };
}

/** Steers by the stick along its planner's route, and bombs an enemy at its heels. */
export function createBot(seed: number): Player<State> {
  const planner = new Planner(seed);
  let lean: Point = { x: 0, y: 0 };
  let corners: Point[] = [];
  let corner = 0;
  return (state) => {
    if (state.phase !== 'running') {
      corner = corners.length;
      return state.phase === 'ready' && state.phaseTicks >= READY_TICKS ? press('action') : IDLE;
    }
    const { player } = state;
    const route = state.tick % THINK_TICKS === 0 && planner.think(state);
    if (route) [corners, corner] = [route, 1];
    while (corner < corners.length && distance(player, corners[corner]!) < 2 * PLAYER_SPEED) corner++;
    const bomb = needsBomb(state) ? press('action') : IDLE;
    if (corner === corners.length) return bomb;
    lean = leanTowards(lean, player, corners[corner]!);
    return bomb + pointAt(stickValue(lean.x, lean.y));
  };
}
