import { html, nothing, type TemplateResult } from 'lit-html';
import type { Button } from '../core/command';
import type { GameScene } from '../hub/scenes/game-scene';
import { icon } from './icons';
import { ACTION_NAMES } from './action-names';
import type { Ui } from './ui';

/** Keys on the screen, once it has been touched. */
export function touchPad(ui: Ui, { game, seats, phase }: GameScene): TemplateResult | typeof nothing {
  if (ui.device !== 'touch' || seats.length === 0 || phase !== 'play') return nothing;
  const { input } = ui.hub;
  const key = (button: Button): TemplateResult => {
    const source = `touch/${button}`;
    const press = (): void => {
      input.hold(source, () => ({ seat: 0, button }));
      input.press(source);
    };
    const release = (): void => input.release((each) => each === source);
    return html`<button class=${button} tabindex="-1" aria-label=${ui.say(ACTION_NAMES[button])}
      @pointerdown=${press} @pointerup=${release} @pointercancel=${release}
      @pointerleave=${release} @contextmenu=${(event: Event) => event.preventDefault()}>${icon(button === 'action' ? 'action' : 'back')}</button>`;
  };
  const directions: Button[] =
    game.controls.steering === 'sideways' ? ['left', 'right'] : ['up', 'left', 'right', 'down'];
  return html`<div class="touch-pad"><div>${directions.map(key)}</div>${game.controls.buttons.action ? key('action') : nothing}</div>`;
}
