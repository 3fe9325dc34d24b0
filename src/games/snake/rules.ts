import {
  createRandom,
  IDLE,
  matchResults,
  opposite,
  OUTSIDE,
  pressedDirection,
  type Command,
  type Direction,
  type Options,
  type Rules,
} from '../../sdk/rules';
import { arenaOf, isSymmetric, spareArena } from './arena';
import { nextCell } from './board';
import { cellAhead, hazardAhead } from './hazards';
import type { Spawn, Layout } from './level';
import { endRound, isRaceOver, openMatch, ROUND_TICKS } from './match';
import { DIFFICULTIES, MODES, type Difficulty, type Mode, type ModeId } from './modes';
import { movesFrom } from './paths';
import { collect, countDown, placeFrog } from './prizes';
import {
  currentLayout,
  enterPhase,
  facingOf,
  FROG_POINTS,
  modeOf,
  PAUSES,
  type Emit,
  type Hazard,
  type Snake,
  type SnakeEvent,
  type SnakeState,
} from './state';

export { currentLayout, FROG_POINTS, PAUSES } from './state';
export type { SnakeEvent, SnakeState } from './state';

const WAKE_LENGTH = 4;
const MOST_WAITING_TURNS = 2;
const SLOWING = 1.6;

/** The points to earn on a layout before the next one opens. */
export function pointsToClear(layoutIndex: number, goalScale = 1): number {
  return (8 + 2 * layoutIndex) * FROG_POINTS * goalScale;
}

function spawn({ body, heading }: Spawn): Snake {
  const powers = { magnet: 0, double: 0, slow: 0 };
  return {
    body: [...body],
    wake: [],
    heading,
    moves: 0,
    timer: 0,
    crashedInto: null,
    turns: [],
    points: 0,
    hasHelmet: false,
    powers,
  };
}

/** Duellists change ends each round in a garden that favours one. */
function spawnAll(layout: Layout, round: number): Snake[] {
  if (!layout.rival) return [spawn(layout)];
  const snakes = [spawn(layout), spawn(layout.rival)];
  const isEven = isSymmetric(layout) && layout.body[0]! + layout.rival.body[0]! === layout.cells.length - 1;
  return isEven || round % 2 === 1 ? snakes : snakes.toReversed();
}

function openLayout(state: SnakeState, layoutIndex: number): void {
  const { goalScale } = modeOf(state);
  const layout = state.layouts[layoutIndex]!;
  state.layoutIndex = layoutIndex;
  state.lawnSize = movesFrom(layout, layout.body[0]!).filter((moves) => moves >= 0).length;
  state.goal = goalScale > 0 ? state.score + pointsToClear(layoutIndex, goalScale) : null;
}

/** A file alone serves every mode. */
function gardensOf(levels: readonly Layout[], { gardens, isDuel }: Mode): Layout[] {
  const chosen = levels.length === 1 ? [...levels] : levels.slice(...gardens);
  return isDuel ? chosen.flatMap((layout) => arenaOf(layout) ?? []) : chosen;
}

function start(levels: readonly Layout[], options: Options, seed: number): SnakeState {
  const mode = Object.hasOwn(MODES, options.mode) ? (options.mode as ModeId) : 'classic';
  const difficulty = options.difficulty as Difficulty;
  const { goalScale, isDuel } = MODES[mode];
  const gardens = gardensOf(levels, MODES[mode]);
  const layouts = (gardens.length > 0 ? gardens : [spareArena()]).map((layout) =>
    options.wrap ? { ...layout, wrap: true } : layout,
  );
  const layoutIndex = Math.min(options.level, layouts.length) - 1;
  const state: SnakeState = {
    mode,
    difficulty,
    theme: String(options.theme ?? 'garden'),
    layouts,
    layoutIndex,
    lawnSize: 0,
    goal: null,
    ticksPerMove: 0,
    snakes: spawnAll(layouts[layoutIndex]!, 1),
    frog: OUTSIDE,
    meals: 0,
    bonusMeals: 0,
    bonus: null,
    gift: null,
    powersDue: [],
    match: isDuel ? openMatch(options.players ?? 1, gardens.length === 0) : null,
    phase: isDuel ? 'ready' : 'moving',
    phaseTicks: 0,
    score: 0,
    lives: goalScale > 0 ? DIFFICULTIES[difficulty].lives : 1,
    outcome: 'playing',
    random: createRandom(seed),
  };
  openLayout(state, layoutIndex);
  setPace(state);
  placeFrog(state);
  return state;
}

function crash(state: SnakeState, into: Hazard, emit: Emit): void {
  enterPhase(state, 'crashed');
  if (state.match) endRound(state, state.match);
  else if (--state.lives === 0) state.outcome = 'lost';
  emit({ type: 'crashed', into });
}

function isCleared(state: SnakeState): boolean {
  if (state.match) return isRaceOver(state, state.match);
  return state.snakes[0]!.body.length >= state.lawnSize || (state.goal !== null && state.score >= state.goal);
}

function clear(state: SnakeState, emit: Emit): void {
  enterPhase(state, 'cleared');
  if (state.match) endRound(state, state.match);
  else if (state.layoutIndex === state.layouts.length - 1) state.outcome = 'won';
  else if (state.lives < modeOf(state).mostLives) state.lives++;
  emit({ type: 'cleared' });
}

function slither(state: SnakeState, snake: Snake): void {
  const target = cellAhead(state, snake);
  snake.timer = 0;
  snake.moves++;
  snake.body.unshift(target);
  if (target !== state.frog && snake.wake.unshift(snake.body.pop()!) > WAKE_LENGTH) snake.wake.pop();
}

/** Moves every snake on by one cell, all together. If any crashes, none moves. */
function move(state: SnakeState, emit: Emit): void {
  const { snakes } = state;
  const snake = snakes[0]!;
  const headingBefore = snake.heading;
  const turned = snakes.some(({ turns }) => turns.length > 0);
  for (const each of snakes) each.heading = each.turns.shift() ?? each.heading;
  for (const [seat, each] of snakes.entries()) each.crashedInto = hazardAhead(state, seat);
  const hazard = snakes.find(({ crashedInto }) => crashedInto)?.crashedInto;
  if (hazard && snake.hasHelmet) {
    Object.assign(snake, {
      hasHelmet: false,
      crashedInto: null,
      heading: headingBefore,
      timer: state.ticksPerMove - 1,
    });
    enterPhase(state, 'ready');
    return emit({ type: 'saved', into: hazard });
  }
  if (hazard) return crash(state, hazard, emit);

  for (const each of snakes) slither(state, each);
  emit({ type: 'moved', turned });
  collect(state, emit);
  setPace(state);
  if (isCleared(state)) clear(state, emit);
  else if (state.frog === OUTSIDE) placeFrog(state);
}

function setPace(state: SnakeState): void {
  const usual = DIFFICULTIES[state.difficulty].ticksPerMove * (1 - modeOf(state).haste * state.layoutIndex);
  state.ticksPerMove = Math.round(state.snakes[0]!.powers.slow > 0 ? SLOWING * usual : usual);
}

/** Only a new press to one side is a turn. A snake that starts bent has its neck to one side, which is no turn either. */
function steer(state: SnakeState, snake: Snake, command: Command): boolean {
  const { body, turns } = snake;
  const direction: Direction | null = pressedDirection(command);
  if (direction === null) return false;
  // Before the start there is time to think again.
  if (state.phase === 'ready') turns.length = 0;
  const facing = facingOf(snake);
  if (direction === facing || direction === opposite(facing) || turns.length === MOST_WAITING_TURNS) return false;
  if (turns.length === 0 && nextCell(currentLayout(state), body[0]!, direction) === body[1]) return false;
  turns.push(direction);
  return true;
}

function getReady(state: SnakeState, emit: Emit): void {
  const { match } = state;
  const newLayout = match ? state.layouts.length > 1 : state.phase === 'cleared';
  if (newLayout) openLayout(state, (state.layoutIndex + 1) % state.layouts.length);
  if (match) Object.assign(match, { round: match.round + 1, ticksLeft: ROUND_TICKS });
  state.snakes = spawnAll(currentLayout(state), match?.round ?? 1);
  state.bonus = state.gift = null;
  setPace(state);
  placeFrog(state);
  enterPhase(state, 'ready');
  emit({ type: 'ready', newLayout });
}

function step(state: SnakeState, commands: readonly Command[], emit: Emit): void {
  if (state.outcome !== 'playing') return;
  if (state.phase === 'crashed' || state.phase === 'cleared') {
    if (++state.phaseTicks === PAUSES[state.phase]) getReady(state, emit);
    return;
  }
  const { snakes, match } = state;
  for (const [seat, snake] of snakes.entries()) {
    if (steer(state, snake, commands[seat] ?? IDLE) && match) emit({ type: 'steered', seat });
  }
  // Alone, a turn is a move of its own. Duellists keep one beat instead, or a zigzag would outrun a straight line.
  const turnsNow = !match && snakes[0]!.turns.length > 0;
  if (state.phase === 'ready') {
    if (!turnsNow && ++state.phaseTicks < PAUSES.ready) return;
    enterPhase(state, 'moving');
    emit({ type: 'go' });
  }
  countDown(state, emit);
  if (match) match.ticksLeft--;
  if (!turnsNow) for (const snake of snakes) snake.timer++;
  if (turnsNow || snakes[0]!.timer >= state.ticksPerMove) move(state, emit);
}

export const rules: Rules<SnakeState, SnakeEvent, Layout> = {
  version: 1,
  start,
  step,
  status: ({ score, lives, outcome }) => ({ score, lives, outcome }),
  results: ({ match, outcome }) => (match ? matchResults(match.wins, match.scores, outcome) : undefined),
  shared: ['layouts'],
};
