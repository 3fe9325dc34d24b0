import { IDLE, type Command } from '../../core/command';
import { DIRECTIONS } from '../../core/grid';
import { createRandom, randomItem, type Random } from '../../core/random';
import type { Options, Rules } from '../../core/rules';
import { burnFuses, loseCombo } from './bombs';
import { BOMB, CRATE, enemyStarts, START, type Level } from './level';
import { moveEnemies, moveHero, trackHeldKeys } from './movement';
import { clearingBonus } from './scoring';
import {
  DAZE_TICKS,
  DIFFICULTIES,
  ENEMY_BEAT_TICKS,
  FUSE_TICKS,
  INTERLUDE_TICKS,
  type Arena,
  type Difficulty,
  type Emit,
  type Event,
  type Hero,
  type State,
} from './state';

function heroAtStart(): Hero {
  return { cell: START, from: START, facing: 2, stride: 0, waiting: [], held: [], dazedTicks: 0, safeTicks: 0 };
}

function buildArena(level: Level, random: Random): Arena {
  const cells = [...level.cells];
  const crates = cells.filter((kind) => kind === CRATE).length;
  return {
    grid: { width: level.width, height: level.height, cells },
    clock: 0,
    hero: heroAtStart(),
    enemies: enemyStarts(level).map((cell) => ({ cell, from: cell, heading: randomItem(random, DIRECTIONS) })),
    bombs: cells.flatMap((kind, cell) => (kind === BOMB ? [{ cell, fuse: FUSE_TICKS, laid: false }] : [])),
    cratesAtStart: crates,
    cratesLeft: crates,
    timesCaught: 0,
    combo: 1,
    comboTicks: 0,
  };
}

function start(levels: readonly Level[], options: Options, seed: number): State {
  const random = createRandom(seed);
  const level = Math.min(options.level, levels.length);
  const difficulty = options.difficulty as Difficulty;
  return {
    ...buildArena(levels[level - 1]!, random),
    levels,
    level,
    difficulty,
    random,
    lives: DIFFICULTIES[difficulty].lives,
    score: 0,
    outcome: 'playing',
    interlude: 0,
  };
}

/** The enemy that shares the hero's cell or has just swapped cells with the hero, or -1. */
function findCatcher({ hero, enemies }: State, heroWas: number, enemiesMoved: boolean): number {
  for (let index = 0; index < enemies.length; index++) {
    const { cell, from } = enemies[index]!;
    if (cell === hero.cell || (enemiesMoved && cell === heroWas && from === hero.cell)) return index;
  }
  return -1;
}

function catchHero(state: State, enemy: number, emit: Emit): void {
  const { cell } = state.hero;
  state.lives--;
  state.timesCaught++;
  state.hero = {
    ...heroAtStart(),
    dazedTicks: DAZE_TICKS,
    safeTicks: DAZE_TICKS + DIFFICULTIES[state.difficulty].safeTicks,
  };
  if (state.lives === 0) state.outcome = 'lost';
  loseCombo(state, emit);
  emit({ type: 'caught', cell, enemy });
}

function clearLevel(state: State, emit: Emit): void {
  const bonus = clearingBonus(state);
  state.score += bonus;
  if (state.level === state.levels.length) state.outcome = 'won';
  else state.interlude = INTERLUDE_TICKS;
  emit({ type: 'levelCleared', bonus, flawless: state.timesCaught === 0 });
}

function startNextLevel(state: State, emit: Emit): void {
  state.level++;
  Object.assign(state, buildArena(state.levels[state.level - 1]!, state.random));
  emit({ type: 'levelStarted' });
}

function step(state: State, commands: readonly Command[], emit: Emit): void {
  if (state.outcome !== 'playing') return;
  if (state.interlude > 0) {
    if (--state.interlude === 0) startNextLevel(state, emit);
    return;
  }

  state.clock++;
  burnFuses(state, emit);
  if (state.cratesLeft === 0) return clearLevel(state, emit);

  const { hero } = state;
  const command = commands[0] ?? IDLE;
  const heroWas = hero.cell;
  trackHeldKeys(hero, command);
  if (hero.dazedTicks > 0) hero.dazedTicks--;
  else moveHero(state, command, emit);

  const onBeat = state.clock % ENEMY_BEAT_TICKS === 0;
  if (onBeat) moveEnemies(state, emit);

  if (hero.safeTicks > 0) {
    hero.safeTicks--;
    return;
  }
  const catcher = findCatcher(state, heroWas, onBeat);
  if (catcher !== -1) catchHero(state, catcher, emit);
}

export const rules: Rules<State, Event, Level> = {
  version: 1,
  start,
  step,
  status: ({ score, lives, outcome }) => ({ score, lives, outcome }),
};
