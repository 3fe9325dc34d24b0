import { createRandom, IDLE, type Rules } from '../../sdk/rules';
import { FIRST_BONUS_TICKS, flyBonusShip } from './bonus-ship';
import { createBoss, isBeaten, runBoss } from './boss';
import { collideShips, moveMissiles } from './combat';
import { orderDives, steerDives } from './dives';
import { BOTTOM_Z } from './field';
import { createFighter, fly, startX } from './fighter';
import { createEnemies, createFormation, dropBombs, march } from './formation';
import { bossNumber, MODES, waveRank, type Mode, type ModeId } from './modes';
import { moveCapsules, WEAPON_TICKS } from './power-ups';
import { createPieces, repairShields } from './shields';
import {
  countEnemies,
  countFlying,
  frontZ,
  rememberPlace,
  type Emit,
  type Enemy,
  type Event,
  type State,
} from './state';
import {
  ARRIVAL_TICKS,
  BOSS_ARRIVAL_TICKS,
  BOSS_CLEARED_TICKS,
  CLEARED_TICKS,
  DIFFICULTIES,
  WAVE_BONUS,
  type Difficulty,
  type Tuning,
} from './tuning';

function adjusted(tuning: Tuning, mode: Mode): Tuning {
  const { marchSpeed, bombTicks, diveTicks } = tuning;
  return {
    ...tuning,
    marchSpeed: marchSpeed * mode.march,
    bombTicks: bombTicks / mode.attacks,
    diveTicks: diveTicks / mode.attacks,
  };
}

/** A boss comes alone, so its wave starts as wrecks. */
function createWave(mode: Mode, wave: number): Enemy[] {
  const enemies = createEnemies(Math.floor(waveRank(mode.marchGrowth, wave)));
  if (bossNumber(mode, wave) > 0) for (const enemy of enemies) enemy.health = 0;
  return enemies;
}

function clearWave(state: State, emit: Emit): void {
  const bonus = WAVE_BONUS * state.wave;
  state.score += bonus;
  state.phase = 'cleared';
  state.phaseTicks = state.boss ? BOSS_CLEARED_TICKS : CLEARED_TICKS;
  emit({ type: 'waveCleared', bonus });
}

function startNextWave(state: State, emit: Emit): void {
  state.wave++;
  state.phase = 'arriving';
  state.boss = createBoss(state.mode, state.wave);
  state.phaseTicks = state.boss ? BOSS_ARRIVAL_TICKS : ARRIVAL_TICKS;
  state.formation = createFormation();
  state.enemies = createWave(state.mode, state.wave);
  for (const fighter of state.fighters) {
    if (fighter.hull > 0) fighter.hull = state.tuning.hull;
    fighter.hasPod = true;
  }
  emit({ type: 'waveStarted' });
}

function passInterlude(state: State, emit: Emit): void {
  if (--state.phaseTicks > 0) return;
  if (state.phase === 'cleared') return startNextWave(state, emit);
  state.phase = 'fighting';
  // Repairs come last, so that shots fired while waiting do not spoil the new shields.
  repairShields(state);
}

/** The enemy waits for the next fighter, so that losing a life costs no ground. */
function attack(state: State, emit: Emit): void {
  const isOpposed = countFlying(state) > 0;
  if (state.boss) runBoss(state, state.boss, isOpposed, emit);
  else if (isOpposed && countEnemies(state) > 0) {
    march(state, emit);
    dropBombs(state, emit);
    if (state.mode.hasExtras) orderDives(state, emit);
  }
  steerDives(state, emit);
}

function moveLooseThings(state: State, emit: Emit): void {
  if (state.mode.hasExtras) flyBonusShip(state, emit);
  moveMissiles(state, emit);
  moveCapsules(state, emit);
}

function judgeFight(state: State, emit: Emit): void {
  collideShips(state, emit);
  if (state.outcome !== 'playing') return;
  if (state.boss ? isBeaten(state.boss) : countEnemies(state) === 0) return clearWave(state, emit);
  if (frontZ(state) < BOTTOM_Z) return;
  state.outcome = 'lost';
  state.overrun = true;
  emit({ type: 'overrun' });
}

export const rules: Rules<State, Event, never> = {
  version: 2,

  start(_levels, { mode: id, difficulty, level, bots = 0 }, seed) {
    const mode: Mode = { ...MODES[id as ModeId] };
    const tuning = adjusted(DIFFICULTIES[difficulty as Difficulty], mode);
    const fighters = Array.from({ length: mode.fighters }, (_, seat) =>
      createFighter(tuning, startX(seat, mode.fighters)),
    );
    // Whoever starts against a later formation has missed the capsules of the earlier ones.
    if (mode.hasExtras && level > 1 && bossNumber(mode, level) === 0)
      for (const { weapons } of fighters) weapons.spread = weapons.rapid = WEAPON_TICKS;
    return {
      mode,
      bots,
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
      bossesBeaten: 0,
      fighters,
      formation: createFormation(),
      enemies: createWave(mode, level),
      bolts: [],
      bombs: [],
      pieces: createPieces(),
      capsules: [],
      powersLeft: [],
      bonusShip: null,
      bonusTicks: FIRST_BONUS_TICKS,
      boss: createBoss(mode, level),
    };
  },

  step(state, commands, emit) {
    const { fighters, boss } = state;
    fighters.forEach(rememberPlace);
    state.enemies.forEach(rememberPlace);
    if (boss) rememberPlace(boss);
    boss?.sections.forEach(rememberPlace);
    if (state.outcome !== 'playing') return moveLooseThings(state, emit);

    for (const seat of fighters.keys()) fly(state, commands[seat] ?? IDLE, emit, seat);
    if (state.phase === 'fighting') attack(state, emit);
    else passInterlude(state, emit);
    moveLooseThings(state, emit);
    if (state.phase === 'fighting') judgeFight(state, emit);
  },

  status: ({ score, lives, outcome }) => ({ score, lives, outcome }),
};
