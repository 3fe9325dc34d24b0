import { BONUS_BOX, shootBonusShip } from './bonus-ship';
import { damageBoss, isBeaten } from './boss';
import { SECTIONS } from './bosses';
import { DIVE_DAMAGE } from './dives';
import { FAR_Z, FOOTPRINTS, HIT_BOXES, NEAR_Z, PIECE_BOX, SHIELD_Z } from './field';
import { canBeHurt, damageFighter } from './fighter';
import { dropCapsule, KILLS_PER_CAPSULE } from './power-ups';
import { breakPiece } from './shields';
import type { Emit, Missile, Piece, State } from './state';
import { MISS, overlaps, sweepFixed, sweepMover } from './sweep';
import { POINTS } from './tuning';

/** Resolves a missile's last move, and says whether it is spent. */
type Strike = (state: State, missile: Missile, emit: Emit) => boolean;

/** Nothing further than this from the shields' line can touch one. */
const SHIELD_REACH = 2;

/** The first intact piece that a missile met before the time `before`, or -1. */
function firstPiece(pieces: readonly Piece[], missile: Missile, before: number): number {
  const { z, lastZ } = missile;
  if (Math.min(z, lastZ) > SHIELD_Z + SHIELD_REACH || Math.max(z, lastZ) < SHIELD_Z - SHIELD_REACH) return -1;
  let first = -1;
  let earliest = before;
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index]!;
    const time = piece.intact ? sweepFixed(missile, piece, PIECE_BOX) : MISS;
    if (time >= earliest) continue;
    earliest = time;
    first = index;
  }
  return first;
}

function damageEnemy(state: State, index: number, damage: number, emit: Emit): void {
  const enemy = state.enemies[index]!;
  enemy.health -= damage;
  if (enemy.health > 0) return emit({ type: 'enemyHit', enemy: index });
  state.score += POINTS[enemy.kind] * (enemy.dive?.stage === 'diving' ? 2 : 1);
  state.kills++;
  emit({ type: 'enemyExploded', enemy: index });
  if (state.mode.hasExtras && state.kills % KILLS_PER_CAPSULE === 0) dropCapsule(state, enemy, emit);
}

/** The boss and the bonus ship fly behind everything else, so they get only the bolts that nothing stopped. */
const strikeBehind: Strike = (state, bolt, emit) => {
  const { boss, bonusShip } = state;
  if (bonusShip && sweepMover(bolt, bonusShip, BONUS_BOX) !== MISS) {
    state.hits++;
    shootBonusShip(state, emit);
    return true;
  }
  if (!boss || state.phase !== 'fighting' || isBeaten(boss)) return false;
  for (let index = 0; index < SECTIONS.length; index++) {
    const section = boss.sections[index]!;
    if (section.health === 0 || sweepMover(bolt, section, SECTIONS[index]!.box) === MISS) continue;
    state.hits++;
    damageBoss(state, index, bolt.weapon === 'pierce' ? 2 : 1, bolt.x, emit);
    return true;
  }
  return false;
};

const strikeWithBolt: Strike = (state, bolt, emit) => {
  const { pierced = 0, weapon } = bolt;
  let target = -1;
  let earliest = MISS;
  for (let index = 0; state.phase === 'fighting' && index < state.enemies.length; index++) {
    const enemy = state.enemies[index]!;
    const time = enemy.health > 0 && !(pierced & (1 << index)) ? sweepMover(bolt, enemy, HIT_BOXES[enemy.kind]) : MISS;
    if (time >= earliest) continue;
    earliest = time;
    target = index;
  }
  const piece = weapon ? -1 : firstPiece(state.pieces, bolt, earliest);
  if (piece !== -1) {
    breakPiece(state, piece, emit);
    return true;
  }
  if (target === -1) return strikeBehind(state, bolt, emit);
  if (pierced === 0) state.hits++;
  bolt.pierced = pierced | (1 << target);
  damageEnemy(state, target, 1, emit);
  return weapon !== 'pierce';
};

const strikeWithBomb: Strike = (state, bomb, emit) => {
  let target = -1;
  let earliest = MISS;
  for (let seat = 0; seat < state.fighters.length; seat++) {
    const fighter = state.fighters[seat]!;
    const time = canBeHurt(fighter) ? sweepMover(bomb, fighter, HIT_BOXES.fighter) : MISS;
    if (time >= earliest) continue;
    earliest = time;
    target = seat;
  }
  const piece = firstPiece(state.pieces, bomb, earliest);
  if (piece !== -1) breakPiece(state, piece, emit);
  else if (target !== -1) damageFighter(state, 1, emit, target);
  return piece !== -1 || target !== -1;
};

/** Missiles fly on this far past the field, which gives the view room to fade them out. */
export const RUN_OUT = 3;

function advance(state: State, missiles: Missile[], strike: Strike, emit: Emit): void {
  let kept = 0;
  for (let index = 0; index < missiles.length; index++) {
    const missile = missiles[index]!;
    missile.lastX = missile.x;
    missile.lastZ = missile.z;
    missile.x += missile.drift ?? 0;
    if (missile.driftTicks && --missile.driftTicks === 0) missile.drift = 0;
    missile.z += missile.velocity;
    const isSpent = state.outcome === 'playing' && strike(state, missile, emit);
    if (!isSpent && missile.z > FAR_Z - RUN_OUT && missile.z < NEAR_Z + RUN_OUT) missiles[kept++] = missile;
  }
  missiles.length = kept;
}

/** After the end they only fly off, so that the score stands and nothing hangs in mid-air. */
export function moveMissiles(state: State, emit: Emit): void {
  advance(state, state.bolts, strikeWithBolt, emit);
  advance(state, state.bombs, strikeWithBomb, emit);
}

/** Ships grind away shields, and take a fighter with them if they touch it. A diver hops the one and dents the other. */
export function collideShips(state: State, emit: Emit): void {
  const { enemies, pieces, fighters } = state;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index]!;
    if (enemy.health === 0 || enemy.z < SHIELD_Z - SHIELD_REACH) continue;
    const footprint = FOOTPRINTS[enemy.kind];
    const isAtShields = !enemy.dive && Math.abs(enemy.z - SHIELD_Z) < SHIELD_REACH;
    for (let piece = 0; isAtShields && piece < pieces.length; piece++) {
      if (pieces[piece]!.intact && overlaps(enemy, footprint, pieces[piece]!, PIECE_BOX))
        breakPiece(state, piece, emit);
    }
    for (let seat = 0; seat < fighters.length && enemy.health > 0; seat++) {
      const fighter = fighters[seat]!;
      if (!canBeHurt(fighter) || !overlaps(enemy, footprint, fighter, FOOTPRINTS.fighter)) continue;
      damageEnemy(state, index, enemy.health, emit);
      damageFighter(state, enemy.dive ? DIVE_DAMAGE : fighter.hull, emit, seat);
    }
  }
}
