import type { Button } from '../../core/command';
import { ACTIONS, DEFAULT_BINDINGS, type Action, type Bindings } from './bindings';

export const PARTY_BUTTONS = ['up', 'left', 'down', 'right', 'action'] as const satisfies Button[];
export type SeatKeys = Readonly<Record<(typeof PARTY_BUTTONS)[number], readonly string[]>>;

const LATER_SEATS: readonly SeatKeys[] = [
  { up: ['KeyI'], left: ['KeyJ'], down: ['KeyK'], right: ['KeyL'], action: ['KeyO'] },
  { up: ['Numpad8'], left: ['Numpad4'], down: ['Numpad5', 'Numpad2'], right: ['Numpad6'], action: ['Numpad0'] },
];

const SECOND_ACTION = ['Enter', 'ShiftRight'];
/** By seat, the keys that Settings does not change. */
const FIXED_KEYS = [[], SECOND_ACTION, ...LATER_SEATS.map((keys) => Object.values(keys).flat())];
const SPARE_KEYS = [...[...'EQTVBNYZ'].map((letter) => `Key${letter}`), ...Object.values(DEFAULT_BINDINGS).flat()];

/** The seat that has this key whatever the bindings, or -1. */
export function fixedSeatOf(code: string): number {
  return FIXED_KEYS.findIndex((keys) => keys.includes(code));
}

/** The bindings while so many play. An action on another player's key goes back to its default, or else to a free key. */
export function partyBindings(bindings: Bindings, players: number): Bindings {
  if (players < 2) return bindings;
  const theirs = FIXED_KEYS.slice(0, players).flat();
  const taken = new Set([...theirs, ...Object.values(bindings).flat()]);
  const keysOf = (action: Action): string[] =>
    bindings[action].map((code, place) => {
      if (!theirs.includes(code)) return code;
      const spare = [DEFAULT_BINDINGS[action][place], ...SPARE_KEYS].find((each) => each && !taken.has(each)) ?? '';
      taken.add(spare);
      return spare;
    });
  return Object.fromEntries(ACTIONS.map((action) => [action, keysOf(action)])) as Record<Action, string[]>;
}

/** People who share the keyboard sit as their keys lie: the first has the letters, and the second the arrows. */
export function seatKeys(bindings: Bindings, seat: number): SeatKeys {
  if (seat > 1) return LATER_SEATS[seat - 2]!;
  const keys = (button: Button): string[] => bindings[button].slice(1 - seat, 2 - seat);
  const action = seat === 0 ? bindings.action : SECOND_ACTION;
  return { up: keys('up'), left: keys('left'), down: keys('down'), right: keys('right'), action };
}

export function partyKey(bindings: Bindings, players: number, code: string): { seat: number; button: Button } | null {
  for (let seat = 0; seat < players; seat++) {
    const keys = seatKeys(bindings, seat);
    const button = PARTY_BUTTONS.find((each) => keys[each].includes(code));
    if (button) return { seat, button };
  }
  return null;
}

/** Which pad plays which seat. Pads take the last seats, so that the keyboard is shared by as few as possible. */
export class PadSeats {
  /** By seat, a pad's index. */
  pads: (number | undefined)[] = [];

  /** Returns whether anything changed. */
  deal(connected: readonly number[], players: number): boolean {
    const dealt = Array.from(
      { length: players },
      (_, seat) => connected[seat - Math.max(0, players - connected.length)],
    );
    const isChanged = dealt.join() !== this.pads.join();
    this.pads = dealt;
    return isChanged;
  }

  /** In play nobody changes seat: a new pad takes one whose pad has gone, or else the last that never had one. */
  seatOf(pad: number, connected: readonly number[]): number {
    const { pads } = this;
    if (pads.length === 1) return 0;
    if (pads.includes(pad)) return pads.indexOf(pad);
    const deserted = pads.findIndex((each) => each !== undefined && !connected.includes(each));
    const seat = deserted === -1 ? pads.lastIndexOf(undefined) : deserted;
    if (seat !== -1) pads[seat] = pad;
    return seat;
  }
}
