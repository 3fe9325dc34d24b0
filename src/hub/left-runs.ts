import { TICKS_PER_SECOND } from '../core/rules';
import { text } from '../core/text';
import type { Hub } from './scenes/manager';
import type { Run } from './scenes/play-scene';

const WORTH_KEEPING_TICKS = 10 * TICKS_PER_SECOND;
export const GO_BACK = text('Go back to your game', 'Revenir à votre partie');

/** The unfinished run that the player last left in each game, so that leaving by mistake costs nothing. */
export class LeftRuns {
  private readonly hub: Hub;
  private readonly runs = new Map<string, Run>();

  constructor(hub: Hub) {
    this.hub = hub;
  }

  of(game: string): Run | undefined {
    return this.runs.get(game);
  }

  /** Returns whether it was worth keeping. */
  keep(run: Run): boolean {
    const { plan, session } = run.visit;
    if (!run.isPlayed || session.isOver || (session.status.score === 0 && session.tick < WORTH_KEEPING_TICKS))
      return false;
    this.runs.set(plan.id, run);
    return true;
  }

  offer(run: Run): void {
    const { id, game } = run.visit.plan;
    const words = text(
      `You left ${game.title.en} unfinished.`,
      `Vous avez quitté une partie en cours de ${game.title.fr}.`,
    );
    this.hub.messages.offer(words, GO_BACK, () => void this.resume(id));
  }

  /** Opens it at the pause screen, as it stood. */
  async resume(game: string): Promise<void> {
    const old = this.runs.get(game);
    if (!old) return;
    const { plan, session, tapes } = old.visit;
    const { setup, seed, ownLevel } = plan;
    const arrive = (run: Run): void => {
      this.runs.delete(game);
      Object.assign(run, { hasStarted: true, pause: 'player', wasAssisted: old.wasAssisted, saved: old.saved });
    };
    const options = { ...setup, ...setup.dials, tick: 0, blast: 0, seed: setup.seed ?? undefined };
    await this.hub.enter(game, options, {
      ownLevel,
      resumed: { seed, state: session.state, tick: session.tick, tapes },
      arrive,
    });
  }
}
