import { TICKS_PER_SECOND, type Player } from '../../core/rules';
import { Session } from '../../core/session';
import type { Game, RivalContext, View } from '../../sdk/game';
import type { Stage } from '../../stage/stage';
import { builtInLevels } from '../links/editions';
import { TickClock } from './clock';

/** A session at the start of a game. The `people` take the first seats, and the computer the rest. */
export function startSession(
  game: Game,
  people: readonly Player<unknown>[],
  context: RivalContext,
  levels = builtInLevels(game),
): Session {
  const { options, seed } = context;
  const rivals =
    game.modes[options.mode]!.rivals?.(context) ??
    Array.from({ length: options.bots ?? 0 }, (_, bot) => game.bot(seed, people.length + bot));
  return new Session(game.rules, game.rules.start(levels, options, seed), [...people, ...rivals]);
}

/** Turns time into ticks of a session, and has its view show them on a stage. */
export class Simulation {
  readonly session: Session;
  readonly view: View;
  ticksSinceEnd = 0;
  /** Called after each tick, once the view has seen its events. */
  onTick = (_events: readonly unknown[]): void => {};
  /** Called each time that the view has placed its parts. */
  onDraw = (_alpha: number): void => {};
  /** The rules take no tick past this one. */
  lastTick = Infinity;
  protected readonly stage: Stage;
  private readonly clock = new TickClock();
  private isMoving = true;

  constructor(session: Session, view: View, stage: Stage) {
    this.session = session;
    this.view = view;
    this.stage = stage;
    this.redraw();
  }

  /** Plays on for some game seconds, and returns whether the picture changed. */
  play(seconds: number): boolean {
    const hadEffects = this.stage.advance(seconds);
    for (let due = this.clock.advance(seconds); due > 0; due--) this.tick();
    const wasMoving = this.isMoving;
    this.isMoving = this.draw(seconds);
    return wasMoving || this.isMoving || hadEffects;
  }

  /** Takes whole ticks at once, effects included. */
  step(ticks: number): void {
    for (let taken = 0; taken < ticks; taken++) {
      this.stage.advance(1 / TICKS_PER_SECOND);
      this.tick();
      this.clock.alpha = 1;
      this.draw(1 / TICKS_PER_SECOND);
    }
  }

  /** Has the view place everything again, with no time passed. */
  redraw(): void {
    this.draw(0);
  }

  private draw(seconds: number): boolean {
    const isMoving = this.view.draw(this.session.state, this.clock.alpha, seconds);
    this.onDraw(this.clock.alpha);
    return isMoving;
  }

  private tick(): void {
    const { session, view } = this;
    if (session.tick >= this.lastTick) return;
    const events = session.step().map(({ event }) => event);
    for (const event of events) view.react(event, session.state);
    this.isMoving ||= events.length > 0;
    this.ticksSinceEnd = session.isOver ? this.ticksSinceEnd + 1 : 0;
    this.onTick(events);
  }
}
