import type { Stamped } from '../../../core/session';

/** A rollback moves an event by about as much as the prediction was long. */
const SHIFT_TICKS = 15;

const exactly = (event: unknown): string => JSON.stringify(event);
/** The same kind of event for the same seat, whatever its place and points. */
const roughly = (event: unknown): string =>
  JSON.stringify(event, (name, value: unknown) =>
    Array.isArray(value) || (typeof value === 'number' && name !== 'seat') ? 0 : value,
  );

/** The events that have been seen and heard on a prediction, so that none is played again after a rollback. */
export class PlayedEvents {
  private played: Stamped<unknown>[] = [];
  /** Played, but taken back by a rollback. They may yet come, a little later. */
  private withdrawn: Stamped<unknown>[] = [];

  withdrawAfter(tick: number): void {
    this.withdrawn.push(...this.played.filter((each) => each.tick > tick));
    this.played = this.played.filter((each) => each.tick <= tick);
  }

  /** Notes events as played, and returns for each whether it is new. */
  admit(events: readonly Stamped<unknown>[]): boolean[] {
    const areNew = events.map(() => true);
    for (const keyOf of [exactly, roughly]) {
      events.forEach(({ tick, event }, index) => {
        if (!areNew[index]) return;
        const at = this.withdrawn.findIndex(
          (each) => Math.abs(each.tick - tick) <= SHIFT_TICKS && keyOf(each.event) === keyOf(event),
        );
        if (at < 0) return;
        this.withdrawn.splice(at, 1);
        areNew[index] = false;
      });
    }
    this.played.push(...events);
    return areNew;
  }

  /** No rollback will reach this tick again. */
  confirm(tick: number): void {
    this.played = this.played.filter((each) => each.tick > tick);
    this.withdrawn = this.withdrawn.filter((each) => each.tick + SHIFT_TICKS > tick);
  }
}
