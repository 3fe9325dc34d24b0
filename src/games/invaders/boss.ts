import { fireAttack, planAttack } from './boss-attacks';
import { BOSS_KINDS, BOSS_Z, CORE, SECTIONS } from './bosses';
import { bossNumber, type Mode } from './modes';
import { dropCapsule } from './power-ups';
import type { Boss, Emit, State } from './state';

const TURRET_POINTS = 250;
const BOSS_POINTS = 1000;
const PATROL_REACH = 6;
const PATROL_SPEED = 0.05;
const PATROL_GRIP = 0.06;
/** The pause between attacks in each phase, in mean waits between bombs. */
const RESTS = [1.8, 1.3, 0.8];
const FIRST_CAPSULE_HIT = 8;
const HITS_PER_CAPSULE = 32;
const ENRAGED_BELOW = 0.5;

export function createBoss(mode: Mode, wave: number): Boss | null {
  const number = bossNumber(mode, wave);
  if (number === 0) return null;
  const armour = mode.armour * (0.8 + 0.2 * number);
  return {
    x: 0,
    z: BOSS_Z,
    lastX: 0,
    lastZ: BOSS_Z,
    kind: BOSS_KINDS[(number - 1) % BOSS_KINDS.length]!,
    number,
    velocity: 0,
    heading: 1,
    phase: 0,
    sections: SECTIONS.map(({ x, health }) => {
      const fullHealth = Math.round(health * armour);
      return { x, z: BOSS_Z, lastX: x, lastZ: BOSS_Z, health: fullHealth, fullHealth };
    }),
    restTicks: 60,
    attacksMade: 0,
    hitsTaken: 0,
    attack: null,
  };
}

export function isBeaten({ sections }: Boss): boolean {
  return sections[CORE]!.health === 0;
}

/** From 1, untouched, to 0. */
export function bossHealth({ sections }: Boss): number {
  const left = sections.reduce((sum, { health }) => sum + health, 0);
  return left / sections.reduce((sum, { fullHealth }) => sum + fullHealth, 0);
}

/** It brakes to attack, which is the moment to hit it. */
function patrol(boss: Boss): void {
  if (boss.x * boss.heading > PATROL_REACH) boss.heading = -boss.heading;
  const wanted = boss.attack ? 0 : boss.heading * PATROL_SPEED * (1 + boss.phase / 2);
  boss.velocity += (wanted - boss.velocity) * PATROL_GRIP;
  boss.x += boss.velocity;
  for (const [index, section] of boss.sections.entries()) section.x = boss.x + SECTIONS[index]!.x;
}

export function runBoss(state: State, boss: Boss, mayAttack: boolean, emit: Emit): void {
  patrol(boss);
  if (!boss.attack) {
    if (mayAttack && --boss.restTicks <= 0) planAttack(state, boss, emit);
  } else if (!fireAttack(state, boss, boss.attack, emit)) {
    boss.attack = null;
    boss.restTicks = (state.tuning.bombTicks * RESTS[boss.phase]!) / (0.8 + 0.2 * boss.number);
  }
}

function phaseOf({ sections }: Boss): number {
  const core = sections[CORE]!;
  if (sections[0]!.health + sections[1]!.health > 0) return 0;
  return core.health > core.fullHealth * ENRAGED_BELOW ? 1 : 2;
}

/** Nothing that a beaten boss launched can still do harm. */
function defeat(state: State, boss: Boss, emit: Emit): void {
  const points = BOSS_POINTS * boss.number;
  boss.attack = null;
  state.bombs.length = 0;
  state.enemies.forEach((drone, enemy) => {
    if (drone.health > 0) emit({ type: 'enemyExploded', enemy });
    drone.health = 0;
  });
  state.score += points;
  state.lives++;
  state.bossesBeaten++;
  emit({ type: 'bossBeaten', points });
}

export function damageBoss(state: State, index: number, damage: number, x: number, emit: Emit): void {
  const boss = state.boss!;
  const section = boss.sections[index]!;
  if (index === CORE && boss.phase === 0) return emit({ type: 'bossDeflected', section: index, x });
  section.health = Math.max(0, section.health - damage);
  emit({ type: 'bossHit', section: index, x });
  if (isBeaten(boss)) return defeat(state, boss, emit);
  if (++boss.hitsTaken % HITS_PER_CAPSULE === FIRST_CAPSULE_HIT) dropCapsule(state, section, emit);
  if (section.health === 0) {
    state.score += TURRET_POINTS;
    emit({ type: 'turretExploded', section: index, x: section.x });
  }
  if (phaseOf(boss) === boss.phase) return;
  boss.phase = phaseOf(boss);
  boss.attacksMade = 0;
  emit({ type: 'bossPhase' });
}
