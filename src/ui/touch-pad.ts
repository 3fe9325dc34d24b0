import { html, nothing, type TemplateResult } from 'lit-html';
import type { Button } from '../core/command';
import type { Run } from '../hub/scenes/play-scene';
import { icon } from './icons';
import { ACTION_NAMES } from './shortcuts';
import type { Ui } from './ui';

/** Keys on the screen, once it has been touched. */
export function touchPad(ui: Ui, run: Run): TemplateResult | typeof nothing {
  if (!ui.isTouched || !run.isPlayed || run.screen !== 'play') return nothing;
  const { seat, plan } = run.visit;
  const key = (button: Button): TemplateResult => {
    const release = (): void => seat.up(`touch/${button}`);
    return html`<button class=${button} tabindex="-1" aria-label=${ui.say(ACTION_NAMES[button])}
      @pointerdown=${() => seat.down(`touch/${button}`, button)} @pointerup=${release} @pointercancel=${release}
      @pointerleave=${release} @contextmenu=${(event: Event) => event.preventDefault()}>${icon(button === 'action' ? 'action' : 'back')}</button>`;
  };
  const directions: Button[] =
    plan.game.controls.steering === 'sideways' ? ['left', 'right'] : ['up', 'left', 'right', 'down'];
  return html`<div class="touch-pad"><div>${directions.map(key)}</div>${run.uses('action') ? key('action') : nothing}</div>`;
}
