import { TICKS_PER_SECOND } from '../../core/rules';
import type { Button } from '../../core/command';
import { LiveScene } from './live-scene';

const REST_TICKS = 8 * TICKS_PER_SECOND;

/** Bots play, and start again some time after the end. */
export class DemoScene extends LiveScene {
  readonly session = this.start(
    Array.from({ length: this.setup.options.players }, (_, seat) => this.game.bot(this.plan.seed, seat)),
    true,
  );

  override press(button: Button): boolean {
    if (button === 'action' && this.phase === 'pause') this.resume();
    return false;
  }

  protected override play(seconds: number): boolean {
    if (this.simulation.ticksSinceEnd > REST_TICKS) void this.restart();
    return super.play(seconds);
  }
}
