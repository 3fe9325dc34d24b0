import { isHeld, isPressed, pointedValue, TICKS_PER_SECOND, type Command } from '../../sdk/rules';
import type { Point } from '../../navigation';
import { readStick, readTarget } from './commands';
import { distance, dropRoute, followRoute, jump, meets, ROUNDING, routeEnd, setRoute } from './geometry';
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
const PAD_BERTH = 0.01;

/** Scratch, written before each use. */
const lean: Point = { x: 0, y: 0 };
const target: Point = { x: 0, y: 0 };

/** Writes the wanted direction, at most 1 long, to `lean`, and says whether the command steers at all. */
function readLean(command: Command): boolean {
  const right = isHeld(command, 'right');
  const left = isHeld(command, 'left');
  const down = isHeld(command, 'down');
  const up = isHeld(command, 'up');
  const usesKeys = right || left || down || up;
  if (usesKeys || !readStick(pointedValue(command), lean)) {
    lean.x = Number(right) - Number(left);
    lean.y = Number(down) - Number(up);
  }
  const length = Math.sqrt(lean.x * lean.x + lean.y * lean.y);
  if (length > 1) {
    lean.x /= length;
    lean.y /= length;
  }
  return usesKeys || length > 0;
}

export function isClick(command: Command): boolean {
  return isPressed(command, 'action') && readTarget(pointedValue(command), target);
}

export function asksToStart(command: Command): boolean {
  return isPressed(command, 'action') || readLean(command);
}

function setOff(state: State, clicked: Point, emit: Emit): void {
  const router = routerOf(state);
  const from = routeEnd(router, state.player);
  const to = routeEnd(router, clicked, CLICK_REACH);
  const route = from && to && router.route(from.x, from.y, to.x, to.y);
  const isFound = route && (state.version === 1 || avoidPads(state, route, PAD_BERTH));
  if (isFound) setRoute(state.player, route.corners);
  const { x, y } = isFound ? to : clicked;
  emit({ type: isFound ? 'routed' : 'noRoute', x, y });
}

function roll(state: State): void {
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
  let nearPad = false;
  for (let index = 0; index < teleporters.length; index++) {
    const pair = teleporters[index]!;
    for (let end = 0; end < 2; end++) {
      const from = pair[end]!;
      if (distance(player, from) < PAD_CLEARED) nearPad = true;
      if (player.onTeleporter || !meets(level, player, from, TELEPORTER_RADIUS)) continue;
      const to = pair[1 - end]!;
      jump(player, to);
      player.onTeleporter = true;
      player.safeTicks = Math.max(player.safeTicks, ARRIVAL_SAFE_TICKS);
      emit({ type: 'teleported', from, to });
      return;
    }
  }
  if (!nearPad) player.onTeleporter = false;
}

export function movePlayer(state: State, command: Command, emit: Emit): void {
  const { player } = state;
  if (isClick(command)) setOff(state, target, emit);
  if (readLean(command)) dropRoute(player);
  if (player.route.length === 0) roll(state);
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
