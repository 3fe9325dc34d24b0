import { isDirection, type Button } from '../../core/command';
import type { Settings } from '../storage/settings';
import { actionOf, isButton, type Bindings } from './bindings';
import { PadSeats, partyBindings, partyKey } from './party';
import type { Seat } from './seat';

/** Which screen a scene shows. */
export type Phase = 'start' | 'play' | 'pause' | 'end';

/** A scene, as input sees it. */
export interface InputTarget {
  /** One for each person at the controls. */
  readonly seats: readonly Seat[];
  readonly phase: Phase;
  /** A button has gone down. Returns whether it goes on to the seat. */
  press(button: Button): boolean;
}

/** What a key, a pad's button or a finger does in the game. */
export interface Meaning {
  seat: number;
  button: Button;
}

interface Held {
  /** Asked anew each time, since the game and the bindings may change while it is down. */
  meaning(): Meaning | null;
  /** The seat that holds it. */
  seat?: Seat;
}

/**
 * The one way from keys, pads, the pointer and touch to a scene's seats. What is held down outlasts a pause, a dialog
 * and a restart.
 */
export class InputRouter {
  readonly padSeats = new PadSeats();
  private readonly settings: Pick<Settings, 'values'>;
  private readonly target: () => InputTarget | null;
  /** By source: a key's code, or a name that starts with `pad` or `touch`. */
  private readonly held = new Map<string, Held>();

  constructor(settings: Pick<Settings, 'values'>, target: () => InputTarget | null) {
    this.settings = settings;
    this.target = target;
  }

  get players(): number {
    return this.target()?.seats.length ?? 0;
  }

  /** The bindings in force, which leave each player of the current game their keys. */
  get keys(): Bindings {
    return partyBindings(this.settings.values.keys, this.players);
  }

  /** What a key does as one of several players' own. */
  sharedKey(code: string): Meaning | null {
    return this.players > 1 ? partyKey(this.keys, this.players, code) : null;
  }

  isHeld(source: string): boolean {
    return this.held.has(source);
  }

  /** Notes that something is down, whether or not the game is to hear of it yet. */
  hold(source: string, meaning: () => Meaning | null): void {
    if (!this.held.has(source)) this.held.set(source, { meaning });
  }

  holdKey(code: string): void {
    this.hold(code, () => {
      const action = actionOf(this.keys, code);
      return this.sharedKey(code) ?? (action && isButton(action) ? { seat: 0, button: action } : null);
    });
  }

  /** Gives the press of something that is held to the scene. */
  press(source: string): void {
    const held = this.held.get(source);
    const meaning = held?.meaning();
    if (!meaning || !this.target()?.press(meaning.button)) return;
    held!.seat = this.seatFor(meaning);
    held!.seat?.down(source, meaning.button);
  }

  /** Holds and presses what has one meaning for as long as it is down. */
  down(source: string, meaning: Meaning): void {
    this.hold(source, () => meaning);
    this.press(source);
  }

  /** The game sees it held, but never pressed. */
  holdUnpressed(source: string, meaning: Meaning): void {
    const seat = this.seatFor(meaning);
    this.held.set(source, { meaning: () => meaning, seat });
    seat?.hold(source, meaning.button);
  }

  /** Leaves the start screen without a move. */
  begin(): void {
    if (this.target()?.phase === 'start') this.target()!.press('action');
  }

  /** A finger drags the hero to the right, or with null lets go. */
  pull(right: number | null): void {
    this.target()?.seats[0]?.pull(right);
  }

  release(isGone: (source: string) => boolean): void {
    for (const [source, { seat }] of this.held) {
      if (!isGone(source)) continue;
      seat?.up(source);
      this.held.delete(source);
    }
  }

  /** A button on screen. */
  tap(button: Button): void {
    if (this.target()?.press(button)) this.target()!.seats[0]?.tap(button);
  }

  /** The pointer passes over what the view has picked. */
  hover(value: number): void {
    if (this.target()?.phase === 'play') this.target()!.seats[0]?.hover(value);
  }

  /** As `hover`, but on purpose, so it also begins the game and counts after its end. */
  point(value: number): void {
    if (this.target()?.press('action')) this.target()!.seats[0]?.hover(value);
  }

  /** A click on the picture, on something that the view has picked or on nothing. */
  click(value: number | null): void {
    const target = this.target();
    // What nobody plays is not paused by a click.
    if (!target || (target.seats.length === 0 && target.phase !== 'pause')) return;
    if (target.press('action') && value !== null) target.seats[0]!.click(value);
  }

  /** An analogue stick. Returns whether it steers; if not, it should count as four keys. */
  lean(right: number, down: number): boolean {
    const target = this.target();
    const seat = target?.seats[0];
    const isSteering = target?.phase === 'play' && seat?.isAnalogue === true;
    seat?.lean(isSteering ? right : 0, isSteering ? down : 0);
    return isSteering;
  }

  /**
   * Call while no dialog is open. A direction that the game has not yet heard of is pressed. All else is only held, so
   * that the key that resumes drops no marble, and an old turn is not made again.
   */
  update(): void {
    const target = this.target();
    // The button on screen is gone, and so will never be let go.
    if (target?.phase !== 'play') return this.release((source) => source.startsWith('touch'));
    for (const [source, held] of this.held) {
      const meaning = held.seat && target.seats.includes(held.seat) ? null : held.meaning();
      if (!meaning) continue;
      held.seat = this.seatFor(meaning);
      if (isDirection(meaning.button)) held.seat?.down(source, meaning.button);
      else held.seat?.hold(source, meaning.button);
    }
  }

  private seatFor({ seat, button }: Meaning): Seat | undefined {
    const found = this.target()?.seats[seat];
    return found?.uses(button) ? found : undefined;
  }
}
