import { OUTSIDE, randomInt, TICKS_PER_SECOND } from '../../sdk/rules';
import { cellsApart } from './board';
import { START_LENGTH } from './level';
import { DIFFICULTIES, type Power } from './modes';
import { chooseFairCell, chooseFrogCell } from './placement';
import { addPoints, currentLayout, FROG_POINTS, modeOf, type Emit, type Snake, type SnakeState } from './state';

export const POWER_TICKS = 12 * TICKS_PER_SECOND;
export const MAGNET_REACH = 3;
/** A bonus frog comes with every fourth meal, and a gift half-way between. */
const PRIZE_PERIOD = 4;
/** A bonus frog stays for about this many moves, and a gift twice as long. */
const BONUS_MOVES = 36;

export function placeFrog(state: SnakeState): void {
  const { body, heading } = state.snakes[0]!;
  state.frog =
    modeOf(state).bonusPoints > 0
      ? chooseFairCell(state, false)
      : chooseFrogCell(currentLayout(state), body, heading, state.random);
}

function nextPower(state: SnakeState): Power {
  if (state.powersDue.length === 0) state.powersDue = [...modeOf(state).powers];
  return state.powersDue.splice(randomInt(state.random, state.powersDue.length), 1)[0]!;
}

/** Brings the bonus frog or the gift that the latest meal has earned. */
function offerPrize(state: SnakeState, emit: Emit): void {
  const turn = state.meals % PRIZE_PERIOD;
  const isBonusDue = turn === 0 && !state.bonus;
  if (!isBonusDue && (turn !== PRIZE_PERIOD / 2 || state.gift)) return;
  const cell = chooseFairCell(state, true);
  if (cell === OUTSIDE) return;
  const seconds = Math.ceil((BONUS_MOVES * DIFFICULTIES[state.difficulty].ticksPerMove) / TICKS_PER_SECOND);
  const lifetime = seconds * TICKS_PER_SECOND * (isBonusDue ? 1 : 2);
  if (isBonusDue) state.bonus = { cell, lifetime, ticksLeft: lifetime };
  else state.gift = { cell, lifetime, ticksLeft: lifetime, power: nextPower(state) };
  emit({ type: isBonusDue ? 'bonusCame' : 'giftCame', cell });
}

/** The seat of the nearest snake that has a cell within reach, or null. When two pull alike, neither gets it. */
function takerOf(state: SnakeState, cell: number): number | null {
  if (cell === OUTSIDE) return null;
  let taker: number | null = null;
  let least = MAGNET_REACH + 1;
  for (const [seat, { body, powers }] of state.snakes.entries()) {
    const apart = cellsApart(currentLayout(state), body[0]!, cell);
    if (apart > (powers.magnet > 0 ? MAGNET_REACH : 0) || apart > least) continue;
    taker = apart === least ? null : seat;
    least = apart;
  }
  return taker;
}

function award(state: SnakeState, seat: number, worth: number): number {
  const snake = state.snakes[seat]!;
  const points = snake.powers.double > 0 ? 2 * worth : worth;
  snake.points += points;
  addPoints(state, seat, points);
  return points;
}

function empower(snake: Snake, power: Power): void {
  if (power === 'helmet') snake.hasHelmet = true;
  else if (power !== 'trim') snake.powers[power] = POWER_TICKS;
  // What is cut off joins the wake, along which the picture draws the tail in.
  else snake.wake.unshift(...snake.body.splice(Math.max(START_LENGTH, Math.ceil(snake.body.length / 2))));
}

/** Hands out all that the snakes have just reached. */
export function collect(state: SnakeState, emit: Emit): void {
  const { frog, bonus, gift } = state;
  const eater = takerOf(state, frog);
  const catcher = takerOf(state, bonus?.cell ?? OUTSIDE);
  const finder = takerOf(state, gift?.cell ?? OUTSIDE);
  if (bonus && catcher !== null) {
    state.bonus = null;
    state.bonusMeals++;
    emit({
      type: 'ateBonus',
      cell: bonus.cell,
      seat: catcher,
      points: award(state, catcher, modeOf(state).bonusPoints),
    });
  }
  if (gift && finder !== null) {
    state.gift = null;
    empower(state.snakes[finder]!, gift.power);
    emit({ type: 'powered', cell: gift.cell, seat: finder, power: gift.power });
  }
  if (eater === null) return;
  state.frog = OUTSIDE;
  state.meals++;
  emit({ type: 'ate', cell: frog, seat: eater, points: award(state, eater, FROG_POINTS) });
  if (modeOf(state).bonusPoints > 0) offerPrize(state, emit);
}

/** Runs every countdown on by a tick. */
export function countDown(state: SnakeState, emit: Emit): void {
  for (const { powers } of state.snakes) {
    if (powers.magnet > 0) powers.magnet--;
    if (powers.double > 0) powers.double--;
    if (powers.slow > 0) powers.slow--;
  }
  if (state.gift && --state.gift.ticksLeft === 0) state.gift = null;
  const { bonus } = state;
  if (!bonus || --bonus.ticksLeft % TICKS_PER_SECOND !== 0) return;
  if (bonus.ticksLeft === 0) state.bonus = null;
  emit({ type: state.bonus ? 'bonusTicked' : 'bonusLeft', cell: bonus.cell });
}
