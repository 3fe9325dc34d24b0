import { createRandom, IDLE, matchResults, type Command, type Options, type Rules } from '../../sdk/rules';
import { buildArena, type Loadout } from './arena';
import { moveBombs } from './bomb-moves';
import { burnFuses, isBurning, loseCombo } from './bombs';
import { glideHero } from './gliding';
import { addPower, heroAt, noPowers } from './heroes';
import { startOf, THEMES, type Level } from './level';
import { levelsOf, MODES, MOST_SEATS, type Mode } from './modes';
import { glideEnemies, touches } from './monsters';
import { moveEnemies, moveHero, trackHeldKeys } from './movement';
import { refereeRound } from './rounds';
import { award, clearingBonus, peopleOf } from './scoring';
import {
  DAZE_TICKS,
  DIFFICULTIES,
  ENEMY_BEAT_TICKS,
  INTERLUDE_TICKS,
  type Difficulty,
  type Emit,
  type Event,
  type Hero,
  type State,
} from './state';

/** A level's hint comes once its name has been read. */
const HINT_AT = 100;

/** Whoever starts on a later level brings what the earlier ones held. */
function loadoutFrom(skipped: readonly Level[]): Loadout {
  const powers = noPowers();
  for (const { kind } of skipped.flatMap(({ powerUps }) => powerUps ?? [])) addPower(powers, kind);
  return { powers, wins: 0 };
}

function start(all: readonly Level[], options: Options, seed: number): State {
  const mode = options.mode as Mode;
  const difficulty = options.difficulty as Difficulty;
  const { goal } = MODES[mode];
  const levels = levelsOf(mode, all);
  const level = Math.min(options.level, levels.length);
  const isBattle = goal === 'survival';
  const players = isBattle ? Math.min(MOST_SEATS, options.players ?? 1) : 1;
  const seats = isBattle ? Math.min(MOST_SEATS, Math.max(2, players + (options.bots ?? 0))) : 1;
  const loadouts = Array.from({ length: seats }, () => loadoutFrom(levels.slice(0, goal === 'exit' ? level - 1 : 0)));
  const run = { mode, random: createRandom(seed), round: 1 };
  return {
    ...buildArena(levels[level - 1]!, run, loadouts),
    ...run,
    levels,
    level,
    difficulty,
    lives: isBattle ? 1 : DIFFICULTIES[difficulty].lives,
    score: 0,
    scores: loadouts.map(() => 0),
    outcome: 'playing',
    interlude: 0,
    theme: THEMES.find((theme) => theme === options.theme) ?? null,
    players,
    winner: -1,
  };
}

/** The enemy that touches the hero, or -1. Stepping, that is one on the hero's cell or that has just swapped with it. */
function findCatcher({ grid, heroes, enemies, mode }: State, heroWas: number, enemiesMoved: boolean): number {
  const hero = heroes[0]!;
  return enemies.findIndex((enemy) =>
    MODES[mode].glides
      ? enemy.mood !== 'gone' && touches(grid, enemy, hero)
      : enemy.cell === hero.cell || (enemiesMoved && enemy.cell === heroWas && enemy.from === hero.cell),
  );
}

function catchHero(state: State, enemy: number, emit: Emit): void {
  const { cell, powers } = state.heroes[0]!;
  state.lives--;
  state.timesCaught++;
  state.heroes[0] = {
    ...heroAt(state.grid, startOf(state.levels[state.level - 1]!), 0, powers, 0),
    dazedTicks: DAZE_TICKS,
    safeTicks: DAZE_TICKS + DIFFICULTIES[state.difficulty].safeTicks,
    isOut: state.lives === 0,
  };
  if (state.lives === 0) state.outcome = 'lost';
  loseCombo(state, emit);
  emit({ type: 'caught', cell, enemy });
}

function clearLevel(state: State, emit: Emit): void {
  const bonus = clearingBonus(state);
  const flawless = state.timesCaught === 0;
  award(state, peopleOf(state), bonus);
  if (flawless && MODES[state.mode].goal === 'exit') {
    state.lives = Math.min(state.lives + 1, DIFFICULTIES[state.difficulty].lives);
  }
  if (state.level === state.levels.length) state.outcome = 'won';
  else state.interlude = INTERLUDE_TICKS;
  emit({ type: 'levelCleared', bonus, flawless });
}

function startNextLevel(state: State, emit: Emit): void {
  const isBattle = MODES[state.mode].goal === 'survival';
  state.level = (state.level % state.levels.length) + 1;
  if (isBattle) {
    state.round++;
    state.lives = 1;
  }
  const loadouts = state.heroes.map(({ powers, wins }) => ({ powers: isBattle ? noPowers() : powers, wins }));
  Object.assign(state, buildArena(state.levels[state.level - 1]!, state, loadouts));
  emit({ type: 'levelStarted' });
}

function steer(state: State, hero: Hero, command: Command, emit: Emit): void {
  hero.pastX = hero.x;
  hero.pastY = hero.y;
  if (hero.isOut) return;
  trackHeldKeys(hero, command);
  if (hero.dazedTicks > 0) hero.dazedTicks--;
  else if (MODES[state.mode].glides) glideHero(state, hero, command, emit);
  else moveHero(state, hero, command, emit);
}

function step(state: State, commands: readonly Command[], emit: Emit): void {
  if (state.outcome !== 'playing') return;
  if (state.interlude > 0) {
    if (--state.interlude === 0) startNextLevel(state, emit);
    return;
  }

  const { goal, glides } = MODES[state.mode];
  if (++state.clock === 1 && goal !== 'crates') emit({ type: 'briefed' });
  if (state.clock === HINT_AT && goal === 'exit') emit({ type: 'hinted' });
  moveBombs(state, emit);
  burnFuses(state, emit);
  if (goal === 'crates' && state.cratesLeft === 0) return clearLevel(state, emit);

  const { heroes } = state;
  const hero = heroes[0]!;
  const heroWas = hero.cell;
  // The seats take turns to go first, so that none always wins a tie for a power-up.
  for (let turn = 0; turn < heroes.length; turn++) {
    const seat = (turn + state.clock) % heroes.length;
    steer(state, heroes[seat]!, commands[seat] ?? IDLE, emit);
  }
  if (goal === 'survival') return refereeRound(state, emit);

  const onBeat = !glides && state.clock % ENEMY_BEAT_TICKS === 0;
  if (onBeat) moveEnemies(state, emit);
  if (glides) glideEnemies(state, emit);
  if (hero.cell === state.exit && state.enemiesLeft === 0) return clearLevel(state, emit);

  if (hero.safeTicks > 0) {
    hero.safeTicks--;
    return;
  }
  const catcher = findCatcher(state, heroWas, onBeat);
  if (catcher !== -1 || isBurning(state, hero.cell)) catchHero(state, catcher, emit);
}

export const rules: Rules<State, Event, Level> = {
  version: 1,
  start,
  step,
  status: ({ score, lives, outcome }) => ({ score, lives, outcome }),
  results: ({ mode, heroes, scores, outcome }) =>
    mode === 'battle'
      ? matchResults(
          heroes.map(({ wins }) => wins),
          scores,
          outcome,
        )
      : undefined,
  shared: ['levels', 'closing'],
};
