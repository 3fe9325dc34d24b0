import type { Replay } from '../../core/replay';
import type { Player, Status } from '../../core/rules';
import type { Session } from '../../core/session';
import { Tape } from '../../core/tape';
import { isContest } from '../links/setup';
import type { Score } from '../storage/scores';
import { GameScene, type RunPlan } from './game-scene';
import { startSession } from './simulation';

/** The first `length` ticks of a run. */
export function replayOf(plan: RunPlan, tapes: readonly Tape[], length: number, end: Status, name: string): Replay {
  const { id, game, setup, seed, ownLevel } = plan;
  return {
    game: id,
    rules: game.rules.version,
    options: setup.options,
    seed,
    level: ownLevel && { name: ownLevel.name, source: game.levels!.format.print(ownLevel.level) },
    length,
    tapes: tapes.map((tape) => tape.cut(length)),
    end,
    name,
    ...(setup.daily && { daily: setup.daily }),
  };
}

/** A run that is being played now, by people or by bots, and is recorded as it goes. */
export abstract class LiveScene extends GameScene {
  /** Every seat's commands, the computer's too. */
  tapes: Tape[] = [];

  /** Whether its score may enter the list. */
  get isRanked(): boolean {
    return false;
  }

  /** Its place in the high scores, once it has ended and earned one. */
  get entry(): Score | null {
    return null;
  }

  get isContest(): boolean {
    return isContest(this.mode, this.setup.options);
  }

  replay(name: string): Replay {
    const { tick, status } = this.session;
    return replayOf(
      this.plan,
      this.tapes,
      Math.max(0, tick - Math.max(0, this.simulation.ticksSinceEnd - 1)),
      status,
      name,
    );
  }

  protected start(people: readonly Player<unknown>[], unattended: boolean): Session {
    const { seed, ownLevel } = this.plan;
    const context = { options: this.setup.options, seed, signal: this.signal, unattended };
    const session = startSession(this.game, people, context, ownLevel ? [ownLevel.level] : undefined);
    this.tapes = session.players.map(() => new Tape());
    return session;
  }

  protected override onTick(events: readonly unknown[]): void {
    const { tick, commands } = this.session;
    this.tapes.forEach((tape, seat) => tape.record(tick - 1, commands[seat]!));
    super.onTick(events);
  }
}
