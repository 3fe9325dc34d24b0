import { IDLE, pressedDirection, type Command } from '../../core/command';
import { neighbour, opposite, OUTSIDE, stepsFrom, type Direction } from '../../core/grid';
import { createRandom, type Random } from '../../core/random';
import type { Options, Outcome, Rules } from '../../core/rules';
import { chooseFrogCell } from './frog';
import { HEDGE, isLawn, LAWN, POND, type Layout } from './level';

export const DIFFICULTIES = {
  easy: { ticksPerMove: 13, lives: 5 },
  medium: { ticksPerMove: 9, lives: 3 },
  hard: { ticksPerMove: 6, lives: 2 },
} as const;

export const FROG_POINTS = 10;
/** How long each pause lasts, in ticks. */
export const PAUSES = { ready: 110, crashed: 110, cleared: 90 } as const;
const WAKE_LENGTH = 4;

export type Phase = 'moving' | keyof typeof PAUSES;
export type Hazard = 'wall' | 'hedge' | 'pond' | 'urn' | 'itself';

export interface Snake {
  /** Head first. */
  body: number[];
  /** The last cells that the tail left, latest first, for a picture that runs behind the rules. */
  wake: number[];
  heading: Direction;
  /** Cells travelled in this life. */
  moves: number;
  /** Ticks since the last move. */
  timer: number;
  crashedInto: Hazard | null;
}

export interface SnakeState {
  layouts: Layout[];
  layoutIndex: number;
  /** How many cells the snake must cover to fill this layout. */
  lawnSize: number;
  /** The score that completes this layout, or null where play is endless. */
  goal: number | null;
  ticksPerMove: number;
  snake: Snake;
  /** A cell, or `OUTSIDE` while there is no frog. */
  frog: number;
  phase: Phase;
  /** Ticks spent in the current pause. */
  phaseTicks: number;
  score: number;
  lives: number;
  outcome: Outcome;
  random: Random;
}

export type SnakeEvent =
  | { type: 'moved'; turned: boolean }
  | { type: 'ate'; cell: number }
  | { type: 'crashed'; into: Hazard }
  | { type: 'cleared' }
  | { type: 'ready'; newLayout: boolean }
  | { type: 'go' };

type Emit = (event: SnakeEvent) => void;

const WENT_STRAIGHT: SnakeEvent = { type: 'moved', turned: false };
const TURNED: SnakeEvent = { type: 'moved', turned: true };

export function currentLayout(state: SnakeState): Layout {
  return state.layouts[state.layoutIndex]!;
}

/** The points to earn on a layout before the next one opens. */
export function pointsToClear(layoutIndex: number): number {
  return (8 + 2 * layoutIndex) * FROG_POINTS;
}

function hatch({ body, heading }: Layout): Snake {
  return { body: [...body], wake: [], heading, moves: 0, timer: 0, crashedInto: null };
}

function measureLawn(layout: Layout): number {
  return stepsFrom(layout, layout.body[0]!, (cell) => isLawn(layout, cell)).filter((steps) => steps >= 0).length;
}

function placeFrog(state: SnakeState): void {
  state.frog = chooseFrogCell(currentLayout(state), state.snake.body, state.snake.heading, state.random);
}

function enterPhase(state: SnakeState, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

/** The first built-in layout is the open lawn of classic, and the rest are the levels. A file alone serves both. */
function start(levels: readonly Layout[], options: Options, seed: number): SnakeState {
  const endless = options.mode !== 'levels';
  const layouts = endless || levels.length === 1 ? levels.slice(0, 1) : levels.slice(1);
  const layoutIndex = Math.min(options.level, layouts.length) - 1;
  const layout = layouts[layoutIndex]!;
  const { ticksPerMove, lives } = DIFFICULTIES[options.difficulty as keyof typeof DIFFICULTIES];
  const state: SnakeState = {
    layouts,
    layoutIndex,
    lawnSize: measureLawn(layout),
    goal: endless ? null : pointsToClear(layoutIndex),
    ticksPerMove,
    snake: hatch(layout),
    frog: OUTSIDE,
    phase: 'moving',
    phaseTicks: 0,
    score: 0,
    lives: endless ? 1 : lives,
    outcome: 'playing',
    random: createRandom(seed),
  };
  placeFrog(state);
  return state;
}

function hazardAt(layout: Layout, { body }: Snake, cell: number): Hazard | null {
  if (cell === OUTSIDE) return 'wall';
  const ground = layout.cells[cell];
  if (ground !== LAWN) return ground === HEDGE ? 'hedge' : ground === POND ? 'pond' : 'urn';
  // The tail leaves its cell as the head comes in.
  return cell !== body.at(-1) && body.includes(cell) ? 'itself' : null;
}

function crash(state: SnakeState, into: Hazard, emit: Emit): void {
  state.snake.crashedInto = into;
  state.lives--;
  if (state.lives === 0) state.outcome = 'lost';
  enterPhase(state, 'crashed');
  emit({ type: 'crashed', into });
}

function eat(state: SnakeState, emit: Emit): void {
  state.score += FROG_POINTS;
  emit({ type: 'ate', cell: state.frog });
  state.frog = OUTSIDE;
  if (state.snake.body.length < state.lawnSize && state.score !== state.goal) return;
  if (state.layoutIndex === state.layouts.length - 1) state.outcome = 'won';
  enterPhase(state, 'cleared');
  emit({ type: 'cleared' });
}

function move(state: SnakeState, direction: Direction, emit: Emit): void {
  const { snake } = state;
  const layout = currentLayout(state);
  const target = neighbour(layout, snake.body[0]!, direction);
  const turning = direction !== snake.heading;
  snake.heading = direction;
  const hazard = hazardAt(layout, snake, target);
  if (hazard) return crash(state, hazard, emit);

  snake.timer = 0;
  snake.moves++;
  snake.body.unshift(target);
  emit(turning ? TURNED : WENT_STRAIGHT);
  if (target === state.frog) eat(state, emit);
  else if (snake.wake.unshift(snake.body.pop()!) > WAKE_LENGTH) snake.wake.pop();
  if (state.frog === OUTSIDE && state.phase === 'moving') placeFrog(state);
}

/** Only a new press to one side is a turn. A snake that starts bent has its neck to one side, which is no turn either. */
function requestedTurn(state: SnakeState, command: Command): Direction | null {
  const { heading, body } = state.snake;
  const direction = pressedDirection(command);
  if (direction === null || direction === heading || direction === opposite(heading)) return null;
  return neighbour(currentLayout(state), body[0]!, direction) === body[1] ? null : direction;
}

function getReady(state: SnakeState, emit: Emit): void {
  const newLayout = state.phase === 'cleared';
  if (newLayout) {
    state.layoutIndex++;
    state.lawnSize = measureLawn(currentLayout(state));
    state.goal = state.score + pointsToClear(state.layoutIndex);
  }
  state.snake = hatch(currentLayout(state));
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
  const turn = requestedTurn(state, commands[0] ?? IDLE);
  if (state.phase === 'ready') {
    if (turn === null && ++state.phaseTicks < PAUSES.ready) return;
    enterPhase(state, 'moving');
    emit({ type: 'go' });
  }
  // A turn is a move of its own, so the next one starts from the new cell and cannot fold back onto the neck.
  if (turn !== null) move(state, turn, emit);
  else if (++state.snake.timer >= state.ticksPerMove) move(state, state.snake.heading, emit);
}

export const rules: Rules<SnakeState, SnakeEvent, Layout> = {
  version: 1,
  start,
  step,
  status: ({ score, lives, outcome }) => ({ score, lives, outcome }),
};
