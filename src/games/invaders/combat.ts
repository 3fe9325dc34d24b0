import { BONUS_BOX, shootBonusShip } from './bonus-ship';
import { damageBoss, isBeaten } from './boss';
import { SECTIONS } from './bosses';
import { DIVE_DAMAGE } from './dives';
import { FAR_Z, FOOTPRINTS, HIT_BOXES, NEAR_Z, PIECE_BOX, SHIELD_Z } from './field';
import { canBeHurt, damageFighter } from './fighter';
import { indexOfLeast } from './least';
import { dropCapsule, KILLS_PER_CAPSULE } from './power-ups';
import { breakPiece } from './shields';
import { rememberPlace, type Emit, type Enemy, type Missile, type Piece, type State } from './state';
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
  return indexOfLeast(pieces, (piece) => (piece.intact ? sweepFixed(missile, piece, PIECE_BOX) : MISS), before);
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
  const section = boss.sections.findIndex(
    (each, index) => each.health > 0 && sweepMover(bolt, each, SECTIONS[index]!.box) !== MISS,
  );
  if (section === -1) return false;
  state.hits++;
  damageBoss(state, section, bolt.weapon === 'pierce' ? 2 : 1, bolt.x, emit);
  return true;
};

const strikeWithBolt: Strike = (state, bolt, emit) => {
  const { pierced = 0, weapon } = bolt;
  const timeTo = (enemy: Enemy, index: number): number => {
    const isExposed = state.phase === 'fighting' && enemy.health > 0 && !(pierced & (1 << index));
    return isExposed ? sweepMover(bolt, enemy, HIT_BOXES[enemy.kind]) : MISS;
  };
  const target = indexOfLeast(state.enemies, timeTo);
  const earliest = target === -1 ? MISS : timeTo(state.enemies[target]!, target);
  const piece = weapon ? -1 : firstPiece(state.pieces, bolt, earliest);
  if (piece !== -1) {
    breakPiece(state, piece, emit);
    return true;
  }
  if (earliest === MISS) return strikeBehind(state, bolt, emit);
  if (pierced === 0) state.hits++;
  bolt.pierced = pierced | (1 << target);
  damageEnemy(state, target, 1, emit);
  return weapon !== 'pierce';
};

const strikeWithBomb: Strike = (state, bomb, emit) => {
  const times = state.fighters.map((fighter) =>
    canBeHurt(fighter) ? sweepMover(bomb, fighter, HIT_BOXES.fighter) : MISS,
  );
  const earliest = Math.min(...times);
  const piece = firstPiece(state.pieces, bomb, earliest);
  if (piece !== -1) breakPiece(state, piece, emit);
  else if (earliest !== MISS) damageFighter(state, 1, emit, times.indexOf(earliest));
  return piece !== -1 || earliest !== MISS;
};

/** Missiles fly on this far past the field, which gives the view room to fade them out. */
export const RUN_OUT = 3;

/** Moves a missile, and says whether it flies on. */
function advance(state: State, missile: Missile, strike: Strike, emit: Emit): boolean {
  rememberPlace(missile);
  missile.x += missile.drift ?? 0;
  if (missile.driftTicks && --missile.driftTicks === 0) missile.drift = 0;
  missile.z += missile.velocity;
  const isSpent = state.outcome === 'playing' && strike(state, missile, emit);
  return !isSpent && missile.z > FAR_Z - RUN_OUT && missile.z < NEAR_Z + RUN_OUT;
}

/** After the end they only fly off, so that the score stands and nothing hangs in mid-air. */
export function moveMissiles(state: State, emit: Emit): void {
  state.bolts = state.bolts.filter((bolt) => advance(state, bolt, strikeWithBolt, emit));
  state.bombs = state.bombs.filter((bomb) => advance(state, bomb, strikeWithBomb, emit));
}

/** Ships grind away shields, and take a fighter with them if they touch it. A diver hops the one and dents the other. */
export function collideShips(state: State, emit: Emit): void {
  state.enemies.forEach((enemy, index) => {
    if (enemy.health === 0 || enemy.z < SHIELD_Z - SHIELD_REACH) return;
    const footprint = FOOTPRINTS[enemy.kind];
    state.pieces.forEach((piece, at) => {
      if (!enemy.dive && piece.intact && overlaps(enemy, footprint, piece, PIECE_BOX)) breakPiece(state, at, emit);
    });
    const seat = state.fighters.findIndex(
      (each) => canBeHurt(each) && overlaps(enemy, footprint, each, FOOTPRINTS.fighter),
    );
    if (seat === -1) return;
    damageEnemy(state, index, enemy.health, emit);
    damageFighter(state, enemy.dive ? DIVE_DAMAGE : state.fighters[seat]!.hull, emit, seat);
  });
}
