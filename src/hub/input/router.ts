import { isDirection, type Button } from '../../core/command';
import type { Seat } from './seat';

/** What a key or pad button does in the game. */
export interface Meaning {
  seat: Seat;
  button: Button;
}

interface Held {
  source: string;
  /** Asked anew each time, since the game and the bindings may change while it is down. */
  meaning(): Meaning | null;
  /** The seat that has had its press. */
  pressedAt: Seat | null;
}

/** The keys and pad buttons that are down, which outlast a pause, a dialog and a restart. */
export class HeldInputs {
  private list: Held[] = [];

  has(source: string): boolean {
    return this.list.some((each) => each.source === source);
  }

  add(source: string, meaning: () => Meaning | null): void {
    if (!this.has(source)) this.list.push({ source, meaning, pressedAt: null });
  }

  /** Gives its press to the game now. */
  press(source: string): void {
    const held = this.list.find((each) => each.source === source);
    const meaning = held?.meaning();
    if (!held || !meaning) return;
    meaning.seat.down(source, meaning.button);
    held.pressedAt = meaning.seat;
  }

  release(isGone: (source: string) => boolean): void {
    for (const { source, pressedAt } of this.list) if (isGone(source)) pressedAt?.up(source);
    this.list = this.list.filter(({ source }) => !isGone(source));
  }

  /**
   * Call while play goes on. A direction that the game has not yet heard of is pressed. All else is only held, so that
   * the key that resumes drops no marble, and an old turn is not made again.
   */
  restore(seats: readonly Seat[]): void {
    for (let at = 0; at < this.list.length; at++) {
      const held = this.list[at]!;
      if (held.pressedAt?.holds(held.source) && seats.includes(held.pressedAt)) continue;
      const meaning = held.meaning();
      if (!meaning) continue;
      const { seat, button } = meaning;
      if (seat !== held.pressedAt && isDirection(button)) seat.down(held.source, button);
      else seat.hold(held.source, button);
      held.pressedAt = seat;
    }
  }
}
