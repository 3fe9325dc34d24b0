import { isPressed, pointedValue, pressedDirection, type Command } from '../../core/command';
import { TICKS_PER_SECOND } from '../../core/rules';
import type { Controls, Tip } from '../../sdk/game';
import type { Services } from './scene';

/** A tip that asks for no control goes after this long, obeyed or not. */
const ADVICE_TICKS = 7 * TICKS_PER_SECOND;
/** One that was obeyed stays for this long, ticked off. */
const TICKED_TICKS = 45;
/** Somebody who has played for this long without a control does not need it. */
const CONTROL_TICKS = 20 * TICKS_PER_SECOND;

function usualTips({ move, buttons: { action } }: Controls): Tip[] {
  return [{ control: 'move', words: move }, ...(action ? [{ control: 'action' as const, words: action }] : [])];
}

function uses(control: Tip['control'], command: Command): boolean {
  if (control === 'move') return pressedDirection(command) !== null || pointedValue(command) !== null;
  return control !== undefined && isPressed(command, control);
}

/** The prompts of a player's first game, one at a time. A game that is lost early goes on where they had got to. */
export class Tutorial {
  /** The one that shows. */
  tip: Tip | undefined;
  isObeyed = false;
  private readonly hub: Services;
  private readonly game: string;
  private readonly tips: readonly Tip[];
  private readonly obeyed = new Set<Tip>();
  private ticksLeft = 0;

  constructor(hub: Services, id: string, controls: Controls) {
    this.hub = hub;
    this.game = id;
    this.tips = controls.tips ?? usualTips(controls);
    hub.changed.watch<Tutorial>(this, ['tip', 'isObeyed']);
    this.show(hub.progress.tipsSeen(id));
  }

  /** Call after each tick, with the player's seat and its command. */
  update(seat: number, command: Command, events: readonly unknown[]): void {
    const { hub, tip, tips } = this;
    if (!tip) return;
    // Scores arrive a moment after the page opens, so this is asked late.
    if (tip === tips[0] && hub.scores.best(this.game)) return void (this.tip = undefined);
    for (const each of tips) {
      const { isObeyed, control } = each;
      if (isObeyed ? events.some((event) => isObeyed(event, seat)) : uses(control, command)) this.obeyed.add(each);
    }
    if (this.obeyed.has(tip) && !this.isObeyed) [this.isObeyed, this.ticksLeft] = [true, TICKED_TICKS];
    if (--this.ticksLeft > 0) return;
    const next = tips.findIndex((each, at) => at > tips.indexOf(tip) && !this.obeyed.has(each));
    this.passTo(next < 0 ? tips.length : next);
  }

  skip(): void {
    this.passTo(this.tips.length);
  }

  private passTo(index: number): void {
    this.hub.progress.seeTips(this.game, index);
    this.show(index);
  }

  private show(index: number): void {
    [this.tip, this.isObeyed] = [this.tips[index], false];
    this.ticksLeft = this.tip?.control ? CONTROL_TICKS : ADVICE_TICKS;
  }
}
