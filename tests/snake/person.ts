import { IDLE, pressedDirection, type Command } from '../../src/core/command';
import { OUTSIDE } from '../../src/core/grid';
import { createRandom, randomUnit } from '../../src/core/random';
import type { Player } from '../../src/core/rules';
import { createBot } from '../../src/games/snake/bot';
import type { Skill } from '../../src/games/snake/bots/duellist';
import { cellAhead } from '../../src/games/snake/hazards';
import type { Snake, SnakeState } from '../../src/games/snake/state';

const REACTION_TICKS = 15;
/** The standard deviation of the timing of a key press: 27 ms. */
const TIMING_TICKS = 1.6;
/** The share of turns that come a cell late at any speed. */
const LAPSES = 0.01;
const SKILL: Skill = { daydream: 0, dawdle: 0.05, rashness: 0.05, hemming: 0, shyness: 1.5, wantsPrizes: true };

type Sight = Pick<SnakeState, 'frog' | 'bonus' | 'gift'> & { rival: Snake | undefined };

/** Where a rival that was seen a moment ago would be by now, had it gone straight on. */
function carriedOn(state: SnakeState, seen: Snake, moves: number): Snake {
  const rival = { ...seen, body: [...seen.body] };
  for (let move = seen.moves; move < moves && cellAhead(state, rival) !== OUTSIDE; move++) {
    rival.body.unshift(cellAhead(state, rival));
    rival.body.pop();
  }
  return rival;
}

/**
 * A stand-in for a person in the first seat. It knows its own snake, but sees frogs, gifts and the rival's turns a
 * quarter of a second late, and a key press that misses its cell takes effect in the next.
 */
export function createPerson(seed: number): Player<SnakeState> {
  const bot = createBot(seed, 0, SKILL);
  const random = createRandom(~seed);
  const sights: Sight[] = [];
  const timingError = (): number =>
    2 * TIMING_TICKS * (randomUnit(random) + randomUnit(random) + randomUnit(random) - 1.5);
  let latePress: Command | null = null;
  return (state) => {
    const {
      frog,
      bonus,
      gift,
      snakes: [snake],
    } = state;
    const [, rival] = state.snakes;
    sights.push({ frog, bonus, gift, rival: rival && { ...rival, body: [...rival.body] } });
    const seen = sights.length > REACTION_TICKS ? sights.shift()! : sights[0]!;
    if (state.phase === 'crashed' || state.phase === 'cleared') latePress = null;
    if (snake.timer < state.ticksPerMove - 1) return IDLE;

    const snakes = seen.rival ? [snake, carriedOn(state, seen.rival, snake.moves)] : [snake];
    const command = bot({
      ...state,
      snakes,
      frog: seen.frog === frog ? frog : OUTSIDE,
      bonus: seen.bonus === bonus ? bonus : null,
      gift: seen.gift === gift ? gift : null,
    });
    const late = latePress;
    latePress = null;
    if (late !== null) return late;
    if (pressedDirection(command) === null) return IDLE;
    if (timingError() < state.ticksPerMove / 2 && randomUnit(random) >= LAPSES) return command;
    latePress = command;
    return IDLE;
  };
}
