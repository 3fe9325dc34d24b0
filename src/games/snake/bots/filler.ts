import { opposite, OUTSIDE, type Direction, type Random } from '../../../sdk/rules';
import { directionTo } from '../board';
import type { Layout } from '../level';
import { currentLayout, type SnakeState } from '../state';
import { Tour } from './tour';

/** Up to this share of the lawn there is room to go straight for each frog, and no need of a tour. */
const OPENING_SHARE = 0.15;
/** Beyond this share, a short cut strands more frogs behind the head than it saves moves. */
const SHORT_CUT_SHARE = 0.3;
/** Meals that the snake may come upon while it joins the tour. */
const SPARE_MEALS = 4;
/** In moves: what a turn on the way to the frog costs, and what a bend anywhere in the tour does. */
const TURN_COST = 0.6;
const BEND_COST = 0.5;
/** Tries at reweaving before each move, times the cells of the lawn. */
const EFFORT = 50_000;
const WAYS = [1, -1] as const;

/**
 * Fills an open lawn. Once it has joined the tour it cannot fail: the body lies in order along a tour of every cell, so the next cell of the
 * tour is free or is the tail's. Short cuts that do not overtake the tail keep that order, and so does reweaving the
 * part ahead of the head; together they take the snake almost straight to each frog.
 */
export class Filler {
  private readonly random: Random;
  private tour: Tour;
  private draft: Tour;
  /** By place on the tour, for the cheapest way there. */
  private readonly costs: Float64Array;
  private readonly moves: Int32Array;
  private readonly entries: Uint8Array;

  constructor(layout: Layout, random: Random) {
    this.random = random;
    this.tour = new Tour(layout);
    this.draft = new Tour(layout);
    this.costs = new Float64Array(layout.cells.length);
    this.moves = new Int32Array(layout.cells.length);
    this.entries = new Uint8Array(layout.cells.length);
  }

  /** Null in the opening, and for as long as the snake's own body bars it from joining the tour. */
  choose(state: SnakeState): Direction | null {
    const { body } = state.snakes[0]!;
    if (state.frog === OUTSIDE || body.length < OPENING_SHARE * state.lawnSize || !this.join(body)) return null;
    if (!this.tour.carries(body)) return directionTo(currentLayout(state), body[0]!, this.tour.cells[1]!);
    let cost = this.plan(this.tour, state);
    for (let tries = EFFORT / this.costs.length; tries > 0; tries--) {
      if (!this.draft.reweave(this.tour, this.tour.places[body.at(-1)!]!, this.random)) continue;
      const draftCost = this.plan(this.draft, state);
      if (draftCost > cost) continue;
      cost = draftCost;
      this.adoptDraft();
    }
    this.plan(this.tour, state);
    const { places, links } = this.tour;
    let direction = state.snakes[0]!.heading;
    for (let cell = state.frog; cell !== body[0]; cell = links[4 * cell + opposite(direction)]!) {
      direction = this.entries[places[cell]!] as Direction;
    }
    return direction;
  }

  /** Starts the tour at the head, whichever way round the snake can follow it. */
  private join(body: readonly number[]): boolean {
    for (const way of WAYS) {
      this.draft.copy(this.tour, body[0]!, way);
      if (!this.draft.carries(body) && !this.draft.isClearOf(body, SPARE_MEALS)) continue;
      this.adoptDraft();
      return true;
    }
    return false;
  }

  private adoptDraft(): void {
    [this.tour, this.draft] = [this.draft, this.tour];
  }

  /** Finds the cheapest way to the frog that only goes forwards on a tour, and returns the tour's cost. */
  private plan(tour: Tour, { snakes, frog }: SnakeState): number {
    const { body, heading } = snakes[0]!;
    const { costs, moves, entries } = this;
    const { cells, places, links } = tour;
    const goal = places[frog]!;
    const cutsCorners = body.length < SHORT_CUT_SHARE * cells.length;
    costs.fill(Infinity, 1, goal + 1);
    entries[0] = heading;
    for (let place = 0; place < goal; place++) {
      const tail = body.length - 1 - moves[place]!;
      const furthest = !cutsCorners ? place + 1 : tail > 0 ? Math.min(goal, places[body[tail]!]!) : goal;
      for (let direction = 0; direction < 4; direction++) {
        const link = links[4 * cells[place]! + direction]!;
        const next = link === OUTSIDE ? 0 : places[link]!;
        if (next <= place || next > furthest) continue;
        const cost = costs[place]! + 1 + (direction === entries[place] ? 0 : TURN_COST);
        if (cost >= costs[next]!) continue;
        costs[next] = cost;
        moves[next] = moves[place]! + 1;
        entries[next] = direction;
      }
    }
    return costs[goal]! + BEND_COST * tour.bends();
  }
}
