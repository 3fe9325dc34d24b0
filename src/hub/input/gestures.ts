import type { Button } from '../../core/command';

/** In CSS pixels, with y down. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

export function distanceBetween(a: Place, b: Place): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

const across = (x: number): Button => (x > 0 ? 'right' : 'left');
const upOrDown = (y: number): Button => (y > 0 ? 'down' : 'up');
const isAcross = (button: Button | undefined): boolean => button === 'left' || button === 'right';

const FIRST_SWIPE_PIXELS = 14;
const LATER_SWIPE_PIXELS = 20;
/** A thumb draws arcs, so a stroke goes on while it strays by less than this slope, about 55 degrees. */
const STRAYING = 1.4;

/** Finds the turns in one stroke. */
export class Swipe {
  /** Where the stroke last went the way of its latest turn. */
  private from: Place;
  private latest: Button | undefined;

  constructor(from: Place) {
    this.from = from;
  }

  /** The new direction, if the stroke has just taken one. */
  moveTo(to: Place): Button | null {
    const { latest } = this;
    const [x, y] = [to.x - this.from.x, to.y - this.from.y];
    const bias = !latest ? 1 : isAcross(latest) ? STRAYING : 1 / STRAYING;
    const [way, length] = Math.abs(x) * bias > Math.abs(y) ? [across(x), x] : [upOrDown(y), y];
    const needed = way === latest ? 4 : latest ? LATER_SWIPE_PIXELS : FIRST_SWIPE_PIXELS;
    if (Math.abs(length) < needed) return null;
    [this.from, this.latest] = [to, way];
    return way === latest ? null : way;
  }
}

export const STICK_RADIUS = 40;
const STICK_DEAD_ZONE = 9;
const STICK_FULL_LEAN = 32;
// Each threshold is harder to cross than to stay beyond, or a trembling thumb would chatter.
const MAIN_CHANGE = 1.2;
const SECOND_PRESS = 0.62;
const SECOND_RELEASE = 0.45;

/** A stick whose centre is where the finger landed. The centre trails a finger that goes on, so the way back is short. */
export class FloatingStick {
  centre: Place;
  knob: Place;
  /** As keys: none, the main direction, or on a slant that and a second. */
  directions: readonly Button[] = [];

  constructor(at: Place) {
    this.centre = this.knob = at;
  }

  /** To the right and down, at most 1 long. */
  get lean(): Place {
    const { centre, knob } = this;
    const length = distanceBetween(centre, knob);
    const scale = length < STICK_DEAD_ZONE ? 0 : 1 / Math.max(length, STICK_FULL_LEAN);
    return { x: (knob.x - centre.x) * scale, y: (knob.y - centre.y) * scale };
  }

  moveTo(to: Place): void {
    const { centre } = this;
    const length = distanceBetween(centre, to);
    const [x, y] = [to.x - centre.x, to.y - centre.y];
    const share = STICK_RADIUS / length;
    this.knob = to;
    if (share < 1) this.centre = { x: to.x - x * share, y: to.y - y * share };

    const [main, second] = this.directions;
    if (length < STICK_DEAD_ZONE * (main ? 1 : 1.4)) return void (this.directions = []);
    const bias = !main ? 1 : isAcross(main) ? MAIN_CHANGE : 1 / MAIN_CHANGE;
    const leadsAcross = Math.abs(x) * bias > Math.abs(y);
    const ways = leadsAcross ? [across(x), upOrDown(y)] : [upOrDown(y), across(x)];
    const slant = Math.abs(leadsAcross ? y / x : x / y);
    this.directions = ways.slice(0, slant > (second ? SECOND_RELEASE : SECOND_PRESS) ? 2 : 1);
  }
}

/** What two fingers do when one of them moves: their middle shifts, their gap grows by a factor, and they twist clockwise. */
export function pairChange(still: Place, from: Place, to: Place): { shift: Place; spread: number; twist: number } {
  const turn = Math.atan2(to.y - still.y, to.x - still.x) - Math.atan2(from.y - still.y, from.x - still.x);
  return {
    shift: { x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 },
    spread: Math.max(1, distanceBetween(still, to)) / Math.max(1, distanceBetween(still, from)),
    twist: Math.atan2(Math.sin(turn), Math.cos(turn)),
  };
}
