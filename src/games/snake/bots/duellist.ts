import { randomUnit, turned, type Direction, type Random } from '../../../sdk/rules';
import { cellsApart, nextCell } from '../board';
import { isLawn } from '../level';
import type { Difficulty } from '../modes';
import { currentLayout, type Snake, type SnakeState } from '../state';
import { isInTime } from './hunter';
import { BENDS, movedOn, survey, type Survey } from './survey';

export interface Skill {
  /** Moves before it notices a new frog. */
  daydream: number;
  /** The chance, on each move, that it forgets the frog and glides on. */
  dawdle: number;
  /** The chance, on each move, that it does not look out for traps or for the other head. */
  rashness: number;
  /** In moves: what it would give for all the lawn being nearer to it than to its rival. */
  hemming: number;
  /** In moves: what it would give for each cell of room between the two heads, while they are close. */
  shyness: number;
  wantsPrizes: boolean;
}

export const SKILLS: Readonly<Record<Difficulty, Skill>> = {
  easy: { daydream: 6, dawdle: 0.4, rashness: 0.3, hemming: 0, shyness: 4, wantsPrizes: false },
  medium: { daydream: 3, dawdle: 0.08, rashness: 0.08, hemming: 0, shyness: 0.7, wantsPrizes: true },
  hard: { daydream: 3, dawdle: 0, rashness: 0, hemming: 3, shyness: 0.7, wantsPrizes: true },
};

/** All in moves. */
const TRAP_COST = 1000;
const HEAD_ON_COST = 200;
const TURN_COST = 0.6;
const SEARCH_COST = 60;
const ELBOW_ROOM = 5;

function isCovered({ body }: Snake, cell: number): boolean {
  return cell !== body.at(-1) && body.includes(cell);
}

/** Plays one side of a duel. It sees what a person sees, and so not the turn that its rival has asked for. */
export class Duellist {
  private readonly seat: number;
  private readonly skill: Skill;
  private readonly random: Random;
  private frog = -1;
  private sinceFrog = 0;

  constructor(seat: number, skill: Skill, random: Random) {
    this.seat = seat;
    this.skill = skill;
    this.random = random;
  }

  choose(state: SnakeState): Direction {
    const { skill, random } = this;
    const layout = currentLayout(state);
    const snake = state.snakes[this.seat]!;
    const rival = state.snakes[1 - this.seat]!;
    this.sinceFrog = state.frog === this.frog ? this.sinceFrog + 1 : 0;
    this.frog = state.frog;
    const theirs = survey(layout, rival.body, rival.heading, snake.body);
    const isHungry = this.sinceFrog >= skill.daydream && randomUnit(random) >= skill.dawdle;
    const target = isHungry
      ? this.pickTarget(state, survey(layout, snake.body, snake.heading, rival.body), theirs)
      : null;
    const isWary = randomUnit(random) >= skill.rashness;

    let best = snake.heading;
    let leastCost = Infinity;
    for (const bend of BENDS) {
      const direction = turned(snake.heading, bend);
      const next = nextCell(layout, snake.body[0]!, direction);
      if (!isLawn(layout, next) || isCovered(snake, next) || isCovered(rival, next)) continue;
      const own = survey(layout, movedOn(snake.body, next, state.frog), direction, rival.body);
      const { steps } = own;
      let cost = (bend === 0 ? 0 : TURN_COST) + 0.2 * randomUnit(random);
      if (target !== null)
        cost += steps[target]! >= 0 ? steps[target]! : SEARCH_COST + cellsApart(layout, next, target);
      cost += skill.shyness * Math.max(0, ELBOW_ROOM - cellsApart(layout, next, rival.body[0]!));
      if (isWary) cost += this.danger(state, next, own, theirs);
      if (cost >= leastCost) continue;
      best = direction;
      leastCost = cost;
    }
    return best;
  }

  private pickTarget(state: SnakeState, { steps }: Survey, theirs: Survey): number {
    const { bonus, gift, frog } = state;
    if (!this.skill.wantsPrizes) return frog;
    if (isInTime(state, bonus, steps) && bonus.lifetime - bonus.ticksLeft > this.skill.daydream * state.ticksPerMove) {
      return bonus.cell;
    }
    const isFrogLost = theirs.steps[frog]! < steps[frog]!;
    return isInTime(state, gift, steps) && (isFrogLost || steps[gift.cell]! < steps[frog]!) ? gift.cell : frog;
  }

  /** Weighs the move that `own` was surveyed from. */
  private danger(state: SnakeState, next: number, own: Survey, theirs: Survey): number {
    const snake = state.snakes[this.seat]!;
    const rival = state.snakes[1 - this.seat]!;
    const isOurs = (steps: number, rivalSteps: number): boolean =>
      steps >= 0 && (rivalSteps < 0 || steps + 1 < rivalSteps);
    const ground = own.steps.reduce((sum, steps, cell) => sum + Number(isOurs(steps, theirs.steps[cell]!)), 0);
    let cost = (-this.skill.hemming * ground) / state.lawnSize;
    if (own.escape === null) cost += TRAP_COST - own.room / state.lawnSize;
    // A lane that the rival can close in time is a trap too.
    cost += 10 * Math.max(0, Math.min(snake.body.length, 8) - ground);
    if (theirs.steps[next] === 1) cost += theirs.entries[next] === rival.heading ? HEAD_ON_COST : HEAD_ON_COST / 4;
    return cost;
  }
}
