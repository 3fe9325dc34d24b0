import type { Session } from '../../core/session';
import { text } from '../../core/text';
import { hasCome, today } from '../links/daily';
import { packReplay } from '../links/formats';
import type { OpenOptions } from '../links/option-parser';
import { toCode } from '../links/packing';
import { positionIn, positionOption } from '../links/setup';
import { noteDay } from '../storage/days';
import type { SavedGame } from '../storage/saved-games';
import { tableOf, type Score } from '../storage/scores';
import type { RunPlan } from './game-scene';
import type { LiveScene } from './live-scene';
import type { Services } from './scene';

type Run = Pick<LiveScene, 'isRanked' | 'replay'>;

/** Stores what a person's run has earned so far: its position, its progress and, at each end, its score and replay. */
export class AutoSave {
  /** Undefined until the run ends, null if it earned no place. */
  entry: Score | null | undefined;
  /** When its first tick was played. */
  begunAt: number | undefined;
  private readonly hub: Services;
  private readonly plan: RunPlan;
  /** Undefined until a move is made, null while there is nothing to continue. */
  private saved: SavedGame | null | undefined;
  private levelReached: number;

  constructor(hub: Services, plan: RunPlan) {
    this.hub = hub;
    this.plan = plan;
    // A link may open any level, but only clearing one counts.
    this.levelReached = plan.setup.options.level;
  }

  get hasPositions(): boolean {
    return positionOption(this.plan.game) !== undefined;
  }

  /** Its name among the saved games. */
  get record(): string | undefined {
    return this.saved?.record;
  }

  /** The options that open a session's position again, in a game that has positions. */
  positionOf({ state }: Session): OpenOptions {
    const [name, option] = positionOption(this.plan.game) ?? [];
    if (!option) return {};
    const { position, ...rest } = option.of(state);
    return { ...rest, [name!]: position || null };
  }

  update(session: Session, hadEvents: boolean, run: Run): void {
    this.begunAt ??= Date.now();
    if (hadEvents && this.hasPositions) this.savePosition(session);
    this.saveProgress(session);
    if (session.isOver && this.entry === undefined) this.saveDay(session, run);
    // An end can be undone, and the next one is a result of its own.
    if (!session.isOver) this.entry = undefined;
    else if (this.entry === undefined) this.entry = run.isRanked ? this.saveScore(session, run) : null;
  }

  /** The player has given this game up. */
  discard(): void {
    if (this.saved) this.hub.savedGames.remove(this.saved);
    this.saved = null;
  }

  private savePosition(session: Session): void {
    const { savedGames } = this.hub;
    const { id, game, setup } = this.plan;
    const { mode, difficulty } = setup.options;
    const [start, now] = [positionIn(game, setup.options), positionIn(game, this.positionOf(session))];
    if (this.saved === undefined) {
      if (now === start) return;
      this.saved = savedGames.find(id, { mode, difficulty, position: start }) ?? null;
    }
    if (session.isOver || now === '') this.discard();
    else if (now !== this.saved?.position)
      this.saved = savedGames.save(id, { mode, difficulty, position: now }, this.saved);
  }

  private saveProgress({ state }: Session): void {
    const { id, game, setup, ownLevel } = this.plan;
    const { lastLevel = 1, levelOf } = game.modes[setup.options.mode]!;
    const level = levelOf?.(state) ?? 1;
    if (level <= this.levelReached || ownLevel) return;
    this.levelReached = level;
    this.hub.progress.reach(id, setup.options.mode, Math.min(level, lastLevel));
  }

  /** A run that crosses midnight belongs to both days. */
  private saveDay({ status }: Session, { isRanked }: Run): void {
    const { id: game, setup } = this.plan;
    const [date, at] = [setup.daily, Date.now()];
    if (date === '' || !hasCome(date, this.begunAt)) return;
    const isOnTime = [today(new Date(this.begunAt!)), today()].includes(date);
    const isWon = isRanked && status.outcome === 'won';
    noteDay(this.hub.store, { game, mode: setup.options.mode, date }, { at, isOnTime, isWon });
  }

  private saveScore({ status }: Session, run: Run): Score | null {
    const { scores, settings, messages } = this.hub;
    const { id, game, setup } = this.plan;
    const { name } = settings.values;
    const entry = scores.enter(id, tableOf(game, setup), status.score, name, Date.now());
    if (!entry) return null;
    void packReplay(run.replay(name))
      .then(toCode)
      .then((code) => scores.saveReplay(entry.id, code))
      .catch((error: unknown) => messages.addRefusal(text('No replay was stored.', 'Pas de rediffusion.'), error));
    return entry;
  }
}
