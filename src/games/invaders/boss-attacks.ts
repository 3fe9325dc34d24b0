import { ATTACKS, BEAM_HALF_WIDTH, BEND_Z, MUZZLE_Z, ROUNDS } from './bosses';
import { beginDive } from './dives';
import { COLUMNS, ENEMY_COUNT, FIGHTER_Z, FOOTPRINTS, HALF_WIDTH } from './field';
import { canBeHurt, chooseTarget, damageFighter } from './fighter';
import { breakPiece } from './shields';
import { createMover, type Attack, type Boss, type Emit, type State } from './state';

/** A beam cannot be seen coming as a bomb can, so its warning is this much longer. */
const BEAM_NOTICE = 20;
const DRONE_HEALTH = 2;
const DRONE_GAP = 1.9;

/** Where a beam to `mark`, in the fighters' row, crosses `z`. */
export function lineX(fromX: number, mark: number, z: number): number {
  return fromX + ((mark - fromX) * (z - MUZZLE_Z)) / (FIGHTER_Z - MUZZLE_Z);
}

/** How far a beam has moved from its mark. */
export function travelled({ kind, ticks, travel }: Attack): number {
  return (travel * Math.max(0, ticks)) / ATTACKS[kind].ticks;
}

/** Drones are the wrecks of the front row, put back in the air. */
function launchDrones({ enemies }: State, boss: Boss, marks: readonly number[]): void {
  const free = enemies.slice(ENEMY_COUNT - COLUMNS).filter(({ health }) => health === 0);
  free.slice(0, marks.length).forEach((drone, index) => {
    const x = boss.x + (index - (marks.length - 1) / 2) * DRONE_GAP;
    Object.assign(drone, createMover(x, MUZZLE_Z + 0.9), { health: DRONE_HEALTH, fullHealth: DRONE_HEALTH });
    beginDive(drone, marks[index]!);
  });
}

/** The marks are fixed from the first tick of the warning, so that whoever leaves them is safe. */
export function planAttack(state: State, boss: Boss, emit: Emit): void {
  const round = ROUNDS[boss.kind][boss.phase]!;
  const kind = round[boss.attacksMade++ % round.length]!;
  const { weapon, marks: offsets, travel = 0 } = ATTACKS[kind];
  const aim = chooseTarget(state).x;
  // A lopsided pattern has its way out towards the middle, where there is room.
  const inwards = aim > 0 ? -1 : 1;
  const marks = offsets
    .map((offset) => aim + offset * inwards)
    .filter((mark) => Math.abs(mark) < HALF_WIDTH)
    .sort((left, right) => left - right);
  const warningTicks = state.tuning.warningTicks + (weapon === 'beams' ? BEAM_NOTICE : 0);
  const reach = Math.max(-HALF_WIDTH - marks[0]!, Math.min(HALF_WIDTH - marks[0]!, travel * inwards));
  boss.attack = { kind, marks, travel: reach, ticks: -warningTicks, warningTicks };
  if (weapon === 'drones') launchDrones(state, boss, marks);
  emit({ type: 'attackWarned', attack: kind });
}

function dropSalvo({ bombs, tuning }: State, { x }: Boss, { marks }: Attack): void {
  const velocity = tuning.bombSpeed * 1.25;
  const driftTicks = Math.round((BEND_Z - MUZZLE_Z) / velocity);
  for (const mark of marks) {
    bombs.push({ x, z: MUZZLE_Z, lastX: x, lastZ: MUZZLE_Z, velocity, drift: (mark - x) / driftTicks, driftTicks });
  }
}

function burn(state: State, fromX: number, mark: number, emit: Emit): void {
  state.pieces.forEach(({ x, z, intact }, index) => {
    if (intact && Math.abs(x - lineX(fromX, mark, z)) < BEAM_HALF_WIDTH) breakPiece(state, index, emit);
  });
  state.fighters.forEach((fighter, seat) => {
    const isInBeam = Math.abs(fighter.x - mark) < BEAM_HALF_WIDTH + FOOTPRINTS.fighter.halfWidth;
    if (isInBeam && canBeHurt(fighter)) damageFighter(state, 1, emit, seat);
  });
}

/** Takes an attack one tick further, and says whether it goes on. */
export function fireAttack(state: State, boss: Boss, attack: Attack, emit: Emit): boolean {
  const { weapon, ticks, every = ticks } = ATTACKS[attack.kind];
  if (++attack.ticks < 0) return true;
  if (attack.ticks >= ticks) return false;
  if (weapon === 'beams') for (const mark of attack.marks) burn(state, boss.x, mark + travelled(attack), emit);
  if (attack.ticks % every !== 0) return true;
  if (weapon === 'bombs') dropSalvo(state, boss, attack);
  emit({ type: 'attackFired', attack: attack.kind });
  return true;
}
