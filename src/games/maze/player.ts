import { isHeld, isPressed, pointedValue, TICKS_PER_SECOND, type Command } from '../../sdk/rules';
import type { Point } from '../../navigation';
import { readStick, readTarget } from './commands';
import { distance, dropRoute, followRoute, jump, meets, ROUNDING, routeBetween, routeEnd, setRoute } from './geometry';
import { avoidPads } from './pads';
import {
  BALL_RADIUS,
  BOMB_RADIUS,
  hasTightGaps,
  navigationOf,
  routerOf,
  TELEPORTER_RADIUS,
  type Emit,
  type State,
} from './state';

/** Units a tick. */
export const PLAYER_SPEED = 6 / TICKS_PER_SECOND;
/** Full speed, or a stop, in four ticks: enough to round a turn off, too little to feel like ice. */
const ACCELERATION = PLAYER_SPEED / 4;
/** A click on a wall means the floor beside it. */
const CLICK_REACH = 1.5;
/** Long enough to look round after a jump, and not to lose a life to an enemy on the far pad. */
const ARRIVAL_SAFE_TICKS = 30;
const PAD_CLEARED = TELEPORTER_RADIUS + 0.2;
const PAD_CLEARANCE = 0.01;

const STILL: Point = { x: 0, y: 0 };
const DIRECTIONS = ['right', 'left', 'down', 'up'] as const;

/** The wanted direction, at most 1 long, or null if the command does not steer. */
function readLean(command: Command): Point | null {
  const [right, left, down, up] = DIRECTIONS.map((button) => isHeld(command, button));
  const usesKeys = right || left || down || up;
  const { x, y } = usesKeys
    ? { x: Number(right) - Number(left), y: Number(down) - Number(up) }
    : (readStick(pointedValue(command)) ?? STILL);
  const length = Math.sqrt(x * x + y * y);
  if (length > 1) return { x: x / length, y: y / length };
  return usesKeys || length > 0 ? { x, y } : null;
}

export function readClick(command: Command): Point | null {
  return isPressed(command, 'action') ? readTarget(pointedValue(command)) : null;
}

export function asksToStart(command: Command): boolean {
  return isPressed(command, 'action') || readLean(command) !== null;
}

function setOff(state: State, clicked: Point, emit: Emit): void {
  const router = routerOf(state);
  const to = routeEnd(router, clicked, CLICK_REACH);
  const direct = routeBetween(router, routeEnd(router, state.player), to);
  const route = direct && state.version > 1 ? avoidPads(state, direct, PAD_CLEARANCE) : direct;
  if (route) setRoute(state.player, route.corners);
  emit(route ? { type: 'routed', ...to! } : { type: 'noRoute', ...clicked });
}

function roll(state: State, lean: Point): void {
  const { level, player } = state;
  const changeX = lean.x * PLAYER_SPEED - player.velocityX;
  const changeY = lean.y * PLAYER_SPEED - player.velocityY;
  const change = Math.sqrt(changeX * changeX + changeY * changeY);
  const share = change > ACCELERATION ? ACCELERATION / change : 1;
  player.velocityX += changeX * share;
  player.velocityY += changeY * share;
  // A gap exactly as wide as the ball is closed, as it is to routes.
  const radius = hasTightGaps(state) ? BALL_RADIUS + ROUNDING / 100 : BALL_RADIUS;
  navigationOf(level).exact.slide(player, radius, player.velocityX, player.velocityY);
}

function teleport({ level, player, teleporters }: State, emit: Emit): void {
  if (player.onTeleporter) {
    player.onTeleporter = teleporters.flat().some((pad) => distance(player, pad) < PAD_CLEARED);
    return;
  }
  const isEntered = (pad: Point): boolean => meets(level, player, pad, TELEPORTER_RADIUS);
  const pair = teleporters.find((pads) => pads.some(isEntered));
  if (!pair) return;
  const [from, to] = isEntered(pair[0]) ? pair : [pair[1], pair[0]];
  jump(player, to);
  player.onTeleporter = true;
  player.safeTicks = Math.max(player.safeTicks, ARRIVAL_SAFE_TICKS);
  emit({ type: 'teleported', from, to });
}

export function movePlayer(state: State, command: Command, emit: Emit): void {
  const { player } = state;
  const clicked = readClick(command);
  const lean = readLean(command);
  if (clicked) setOff(state, clicked, emit);
  if (lean) dropRoute(player);
  if (player.route.length === 0) roll(state, lean ?? STILL);
  else {
    followRoute(player, PLAYER_SPEED);
    // Keys take over from this velocity; at the route's end there is none, so the ball stops where it was sent.
    const rolling = player.route.length > 0;
    player.velocityX = rolling ? player.x - player.lastX : 0;
    player.velocityY = rolling ? player.y - player.lastY : 0;
  }
  teleport(state, emit);
}

export function layBomb(state: State, emit: Emit): void {
  const { player, bombs } = state;
  if (state.bombsLeft === 0 || bombs.some((bomb) => distance(bomb, player) < 2 * BOMB_RADIUS)) {
    emit({ type: 'bombRefused' });
    return;
  }
  state.bombsLeft--;
  bombs.push({ x: player.x, y: player.y });
  emit({ type: 'bombLaid', x: player.x, y: player.y });
}
