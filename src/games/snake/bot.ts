import { createRandom, directionButton, hold, IDLE, press, type Direction, type Player } from '../../sdk/rules';
import { Tour } from './bots/tour';
import { Duellist, SKILLS, type Skill } from './bots/duellist';
import { Filler } from './bots/filler';
import { hunt } from './bots/hunter';
import { currentLayout, type SnakeState } from './state';

type Strategy = (state: SnakeState) => Direction;

function strategyFor(first: SnakeState, seed: number, seat: number, skill: Skill): Strategy {
  const layout = currentLayout(first);
  const random = createRandom(seed + 7919 * seat);
  if (first.match) {
    const duellist = new Duellist(seat, skill, random);
    return (state) => duellist.choose(state);
  }
  const filler = first.mode === 'classic' && Tour.fits(layout) ? new Filler(layout, random) : null;
  return (state) => filler?.choose(state) ?? hunt(state, random);
}

/** Plays any mode. In a duel it is as strong as the difficulty says, unless it is given a skill. */
export function createBot(seed: number, seat = 0, skill?: Skill): Player<SnakeState> {
  let strategy: Strategy | null = null;
  let held = IDLE;
  return (state) => {
    const snake = state.snakes[seat];
    // Turning just as the timer runs out keeps an even pace. A snake that a helmet has saved waits at that point.
    const canMove = state.phase === 'moving' || state.phase === 'ready';
    if (!snake || !canMove || snake.timer < state.ticksPerMove - 1) return held;
    strategy ??= strategyFor(state, seed, seat, skill ?? SKILLS[state.difficulty]);
    const direction = strategy(state);
    if (direction === snake.heading) return held;
    // A key that stays down until the next turn costs a replay one entry instead of two.
    held = hold(directionButton(direction));
    return press(directionButton(direction));
  };
}
