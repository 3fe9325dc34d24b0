import { IDLE } from '../../core/command';
import { createRandom } from '../../core/random';
import type { Rules } from '../../core/rules';
import { collideShips, moveMissiles } from './combat';
import { BOTTOM_Z, PIECE_SIZE, SHIELD_PLAN, SHIELD_XS, SHIELD_Z } from './field';
import { createFighter, fly } from './fighter';
import { createEnemies, createFormation, dropBombs, march } from './formation';
import { countEnemies, type Emit, type Event, type Mover, type Piece, type State } from './state';
import { ARRIVAL_TICKS, CLEARED_TICKS, DIFFICULTIES, WAVE_BONUS, type Difficulty } from './tuning';

function createPieces(): Piece[] {
  const pieces: Piece[] = [];
  for (const centre of SHIELD_XS) {
    SHIELD_PLAN.forEach((line, row) => {
      const z = SHIELD_Z + (row - (SHIELD_PLAN.length - 1) / 2) * PIECE_SIZE;
      for (let column = 0; column < line.length; column++) {
        const x = centre + (column - (line.length - 1) / 2) * PIECE_SIZE;
        if (line[column] === '#') pieces.push({ x, z, intact: true });
      }
    });
  }
  return pieces;
}

function rememberPlace(mover: Mover): void {
  mover.lastX = mover.x;
  mover.lastZ = mover.z;
}

function clearWave(state: State, emit: Emit): void {
  const bonus = WAVE_BONUS * state.wave;
  state.score += bonus;
  state.phase = 'cleared';
  state.phaseTicks = CLEARED_TICKS;
  emit({ type: 'waveCleared', bonus });
}

function startNextWave(state: State, emit: Emit): void {
  state.wave++;
  state.phase = 'arriving';
  state.phaseTicks = ARRIVAL_TICKS;
  state.formation = createFormation();
  state.enemies = createEnemies(state.wave);
  if (state.fighter.hull > 0) state.fighter.hull = state.tuning.hull;
  emit({ type: 'waveStarted' });
}

function passInterlude(state: State, emit: Emit): void {
  if (--state.phaseTicks > 0) return;
  if (state.phase === 'cleared') return startNextWave(state, emit);
  state.phase = 'fighting';
  // Repairs come last, so that shots fired while waiting do not spoil the new shields.
  for (const piece of state.pieces) piece.intact = true;
}

function hasLanded({ enemies }: State): boolean {
  for (const { health, z } of enemies) if (health > 0 && z >= BOTTOM_Z) return true;
  return false;
}

function judgeFight(state: State, emit: Emit): void {
  collideShips(state, emit);
  if (state.outcome !== 'playing') return;
  if (countEnemies(state) === 0) return clearWave(state, emit);
  if (!hasLanded(state)) return;
  state.outcome = 'lost';
  state.overrun = true;
  emit({ type: 'overrun' });
}

export const rules: Rules<State, Event, never> = {
  version: 1,

  start(_levels, { difficulty, level }, seed) {
    const tuning = { ...DIFFICULTIES[difficulty as Difficulty] };
    return {
      tuning,
      random: createRandom(seed),
      outcome: 'playing',
      overrun: false,
      score: 0,
      lives: tuning.lives,
      wave: level,
      phase: 'fighting',
      phaseTicks: 0,
      shots: 0,
      hits: 0,
      kills: 0,
      fighter: createFighter(tuning),
      formation: createFormation(),
      enemies: createEnemies(level),
      bolts: [],
      bombs: [],
      pieces: createPieces(),
    };
  },

  step(state, commands, emit) {
    rememberPlace(state.fighter);
    state.enemies.forEach(rememberPlace);
    if (state.outcome !== 'playing') return moveMissiles(state, emit);

    fly(state, commands[0] ?? IDLE, emit);
    if (state.phase !== 'fighting') passInterlude(state, emit);
    // The formation waits for the next fighter, so that losing a life costs no ground.
    else if (state.fighter.hull > 0 && countEnemies(state) > 0) {
      march(state, emit);
      dropBombs(state, emit);
    }
    moveMissiles(state, emit);
    if (state.phase === 'fighting') judgeFight(state, emit);
  },

  status: ({ score, lives, outcome }) => ({ score, lives, outcome }),
};
