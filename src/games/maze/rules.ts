import {
  createRandom,
  IDLE,
  isPressed,
  TICKS_PER_SECOND,
  type Command,
  type Random,
  type Rules,
} from '../../sdk/rules';
import { moveEnemies, sendHome } from './enemies';
import { ballAt, distance, dropRoute, meets } from './geometry';
import { placePieces } from './placement';
import { asksToStart, layBomb, movePlayer, readClick } from './player';
import { BLAST_POINTS, BONUS_POINTS, finishPoints, multiple, nearMissPoints, STREAK_TICKS } from './scoring';
import {
  BALL_RADIUS,
  BOMB_RADIUS,
  COLLECT_REACH,
  FINISHED_TICKS,
  SAFE_TICKS,
  type Ball,
  type Emit,
  type Event,
  type Level,
  type Phase,
  type State,
} from './state';

/** `pace` scales every enemy's speed. */
export const DIFFICULTIES = {
  easy: { lives: 5, pace: 0.75 },
  medium: { lives: 3, pace: 1 },
  hard: { lives: 3, pace: 1.15 },
} as const;
export type Difficulty = keyof typeof DIFFICULTIES;

/** A flawless level earns a life, up to this many. */
const MOST_LIVES = 5;
/** A little under two radii, so that a graze is a near miss. */
const TOUCH_REACH = 1.7 * BALL_RADIUS;
const CLOSE = 1.2;
const AWAY = 1.5;

/** The part of the state that each level starts afresh. */
type Layout = Omit<State, 'version' | 'levels' | 'difficulty' | 'random' | 'tick' | 'score' | 'lives'>;

function layOut(levels: readonly Level[], levelIndex: number, difficulty: string, random: Random): Layout {
  const level = levels[levelIndex]!;
  const { player, enemies, bonuses, teleporters, bombs } = level.pieces ?? placePieces(level, random);
  const { pace } = DIFFICULTIES[difficulty as Difficulty];
  return {
    levelIndex,
    level,
    phase: 'ready',
    phaseTicks: 0,
    player: ballAt(player),
    enemies: enemies.map(({ x, y, habit, speed }) => ({
      x,
      y,
      lastX: x,
      lastY: y,
      route: [],
      corner: 0,
      start: { x, y },
      habit,
      speed: (speed * pace) / TICKS_PER_SECOND,
      restTicks: 0,
      hunting: habit !== 'guard',
      planTick: 0,
      close: false,
    })),
    bonuses: bonuses.map(({ x, y }) => ({ x, y, collected: false })),
    bonusesLeft: bonuses.length,
    teleporters,
    bombs: [],
    bombsLeft: bombs,
    streak: 0,
    streakTicks: 0,
    nearMisses: 0,
    flawless: true,
    planCredit: 0,
  };
}

function enter(state: State, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

function halt(state: State, phase: Phase): void {
  enter(state, phase);
  state.player.velocityX = state.player.velocityY = state.player.safeTicks = 0;
  dropRoute(state.player);
  for (const enemy of state.enemies) dropRoute(enemy);
}

function collect(state: State, emit: Emit): void {
  if (state.streakTicks > 0 && --state.streakTicks === 0) {
    state.streak = 0;
    emit({ type: 'streakEnded' });
  }
  state.bonuses.forEach((bonus, index) => {
    if (bonus.collected || !meets(state.level, state.player, bonus, COLLECT_REACH)) return;
    const points = BONUS_POINTS * multiple(state.streak);
    bonus.collected = true;
    state.bonusesLeft--;
    state.score += points;
    state.streak++;
    state.streakTicks = STREAK_TICKS;
    emit({ type: 'collected', bonus: index, x: bonus.x, y: bonus.y, streak: state.streak, points });
  });
}

function finish(state: State, emit: Emit): void {
  const points = finishPoints(state);
  const extraLife = state.flawless && state.lives < MOST_LIVES && state.levelIndex + 1 < state.levels.length;
  state.score += points;
  if (extraLife) state.lives++;
  halt(state, 'finished');
  emit({ type: 'finished', points, extraLife });
}

function meetBombs(state: State, index: number, emit: Emit): void {
  const enemy = state.enemies[index]!;
  const place = state.bombs.findIndex((bomb) => meets(state.level, enemy, bomb, BALL_RADIUS + BOMB_RADIUS));
  if (place === -1 || enemy.restTicks > 0) return;
  const { x, y } = state.bombs.splice(place, 1)[0]!;
  state.score += BLAST_POINTS;
  sendHome(enemy);
  emit({ type: 'blasted', enemy: index, x, y, points: BLAST_POINTS });
}

function meetPlayer(state: State, index: number, emit: Emit): void {
  const { level, player } = state;
  const enemy = state.enemies[index]!;
  const { x, y } = enemy;
  if (enemy.restTicks > 0 || player.safeTicks > 0) enemy.close = false;
  else if (meets(level, enemy, player, TOUCH_REACH)) {
    state.lives--;
    state.flawless = false;
    state.streak = state.streakTicks = 0;
    player.safeTicks = SAFE_TICKS;
    sendHome(enemy);
    emit({ type: 'caught', enemy: index, x, y });
  } else if (!enemy.close) enemy.close = meets(level, enemy, player, CLOSE);
  else if (distance(enemy, player) > AWAY) {
    const points = nearMissPoints(state);
    enemy.close = false;
    state.nearMisses++;
    state.score += points;
    emit({ type: 'nearMiss', enemy: index, x, y, points });
  }
}

function run(state: State, command: Command, mayBomb: boolean, emit: Emit): void {
  if (state.player.safeTicks > 0) state.player.safeTicks--;
  if (mayBomb && isPressed(command, 'action') && !readClick(command)) layBomb(state, emit);
  movePlayer(state, command, emit);
  collect(state, emit);
  if (state.bonusesLeft === 0) return finish(state, emit);
  moveEnemies(state, emit);
  for (const index of state.enemies.keys()) {
    meetBombs(state, index, emit);
    meetPlayer(state, index, emit);
  }
  if (state.lives === 0) {
    halt(state, 'over');
    emit({ type: 'over' });
  }
}

function advance(state: State, emit: Emit): void {
  if (state.levelIndex + 1 === state.levels.length) {
    enter(state, 'victory');
    emit({ type: 'victory' });
    return;
  }
  Object.assign(state, layOut(state.levels, state.levelIndex + 1, state.difficulty, state.random));
  emit({ type: 'ready' });
}

function rememberPlace(ball: Ball): void {
  ball.lastX = ball.x;
  ball.lastY = ball.y;
}

export const rulesOf = (version: number): Rules<State, Event, Level> => ({
  version,

  start(levels, { difficulty, level }, seed) {
    const random = createRandom(seed);
    const { lives } = DIFFICULTIES[difficulty as Difficulty];
    const first = layOut(levels, Math.min(level, levels.length) - 1, difficulty, random);
    return { version, levels, difficulty, random, tick: 0, score: 0, lives, ...first };
  },

  step(state, commands, emit) {
    const command = commands[0] ?? IDLE;
    state.tick++;
    state.phaseTicks++;
    rememberPlace(state.player);
    state.enemies.forEach(rememberPlace);

    if (state.phase === 'running') run(state, command, true, emit);
    else if (state.phase === 'finished' && state.phaseTicks >= FINISHED_TICKS) advance(state, emit);
    // The hub's start screen has already waited for the first level's key.
    else if (state.phase === 'ready' && (state.tick === 1 || asksToStart(command))) {
      enter(state, 'running');
      emit({ type: 'started' });
      run(state, command, false, emit);
    }
  },

  status: ({ score, lives, phase }) => ({
    score,
    lives,
    outcome: phase === 'victory' ? 'won' : phase === 'over' ? 'lost' : 'playing',
  }),

  shared: ['levels', 'level', 'teleporters'],
});

export const rules = rulesOf(2);
