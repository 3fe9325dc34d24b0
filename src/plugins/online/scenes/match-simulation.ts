import { TICKS_PER_SECOND } from '../../../core/rules';
import { Simulation } from '../../../hub/scenes/simulation';
import type { View } from '../../../sdk/game';
import type { Stage } from '../../../stage/stage';
import type { MatchPlayer } from '../match/match-player';

/** Has a view show a match's prediction, at the room's pace. Once the game is over, its last moment plays out here alone. */
export class MatchSimulation extends Simulation {
  /** The view no longer fits the match, and stands still until another scene takes over. */
  private isLeftBehind = false;
  private hasEvents = false;
  private readonly player: MatchPlayer;

  constructor(player: MatchPlayer, view: View, stage: Stage) {
    super(player.shown, view, stage);
    this.player = player;
  }

  /** Takes the match on. */
  update(): void {
    const { player } = this;
    const { skips } = player;
    if (this.isLeftBehind) return;
    player.listener = { shown: (events) => this.show(events), confirmed: (events) => this.onTick(events) };
    player.update();
    this.isLeftBehind = player.skips !== skips;
  }

  override play(seconds: number): boolean {
    const { player, session } = this;
    if (player.isOver && session.isOver) return super.play(seconds);
    const hadEffects = this.stage.advance(seconds);
    this.update();
    if (this.isLeftBehind) return hadEffects;
    const { hasEvents } = this;
    this.hasEvents = this.view.draw(session.state, player.alpha, seconds);
    return hadEffects || hasEvents || this.hasEvents;
  }

  private show(events: readonly unknown[]): void {
    const { stage, view, session } = this;
    const { speaker } = stage;
    const { isCatchingUp } = this.player;
    // Hundreds of ticks in an instant would sound as one crash.
    if (isCatchingUp) stage.speaker = null;
    for (const event of events) view.react(event, session.state);
    this.hasEvents ||= events.length > 0;
    if (!isCatchingUp) return;
    stage.advance(1 / TICKS_PER_SECOND);
    view.draw(session.state, 1, 1 / TICKS_PER_SECOND);
    stage.speaker = speaker;
  }
}
