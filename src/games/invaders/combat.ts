import { FAR_Z, FOOTPRINTS, HIT_BOXES, NEAR_Z, PIECE_BOX, SHIELD_Z } from './field';
import { canBeHurt, damageFighter } from './fighter';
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

function breakPiece(state: State, piece: number, emit: Emit): void {
  state.pieces[piece]!.intact = false;
  emit({ type: 'pieceBroken', piece });
}

function damageEnemy(state: State, index: number, damage: number, emit: Emit): void {
  const enemy = state.enemies[index]!;
  enemy.health -= damage;
  if (enemy.health > 0) return emit({ type: 'enemyHit', enemy: index });
  state.score += POINTS[enemy.kind];
  state.kills++;
  emit({ type: 'enemyExploded', enemy: index });
}

const strikeWithBolt: Strike = (state, bolt, emit) => {
  let target = -1;
  let earliest = MISS;
  for (let index = 0; state.phase === 'fighting' && index < state.enemies.length; index++) {
    const enemy = state.enemies[index]!;
    const time = enemy.health > 0 ? sweepMover(bolt, enemy, HIT_BOXES[enemy.kind]) : MISS;
    if (time >= earliest) continue;
    earliest = time;
    target = index;
  }
  const piece = firstPiece(state.pieces, bolt, earliest);
  if (piece !== -1) breakPiece(state, piece, emit);
  else if (target !== -1) {
    state.hits++;
    damageEnemy(state, target, 1, emit);
  }
  return piece !== -1 || target !== -1;
};

const strikeWithBomb: Strike = (state, bomb, emit) => {
  const time = canBeHurt(state.fighter) ? sweepMover(bomb, state.fighter, HIT_BOXES.fighter) : MISS;
  const piece = firstPiece(state.pieces, bomb, time);
  if (piece !== -1) breakPiece(state, piece, emit);
  else if (time !== MISS) damageFighter(state, 1, emit);
  return piece !== -1 || time !== MISS;
};

/** Missiles fly on this far past the field, which gives the view room to fade them out. */
export const RUN_OUT = 3;

function advance(state: State, missiles: Missile[], strike: Strike, emit: Emit): void {
  let kept = 0;
  for (const missile of missiles) {
    missile.lastZ = missile.z;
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

/** Ships grind away the shields they fly through, and take the fighter with them if they touch it. */
export function collideShips(state: State, emit: Emit): void {
  const { enemies, pieces, fighter } = state;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index]!;
    if (enemy.health === 0) continue;
    const footprint = FOOTPRINTS[enemy.kind];
    for (let piece = 0; Math.abs(enemy.z - SHIELD_Z) < SHIELD_REACH && piece < pieces.length; piece++) {
      if (pieces[piece]!.intact && overlaps(enemy, footprint, pieces[piece]!, PIECE_BOX))
        breakPiece(state, piece, emit);
    }
    if (canBeHurt(fighter) && overlaps(enemy, footprint, fighter, FOOTPRINTS.fighter)) {
      damageEnemy(state, index, enemy.health, emit);
      damageFighter(state, fighter.hull, emit);
    }
  }
}
