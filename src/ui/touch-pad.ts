import { html, nothing, type TemplateResult } from 'lit-html';
import { touchStyle } from '../hub/input/touch-style';
import type { GameScene } from '../hub/scenes/game-scene';
import type { Controls } from '../sdk/game';
import { ACTION_SIGN } from './devices';
import type { Ui } from './ui';

const SOURCE = 'touch/button';

/** The other styles have a gesture for `action`. */
export function hasActionButton(controls: Controls): boolean {
  return controls.buttons.action !== undefined && ['stick', 'swipe'].includes(touchStyle(controls));
}

function actionButton(ui: Ui, { buttons }: Controls): TemplateResult {
  const { input } = ui.hub;
  const release = (): void => input.release((each) => each === SOURCE);
  const press = (event: PointerEvent): void => {
    // It takes no focus, and a second thumb on it would get no click.
    event.preventDefault();
    release();
    input.down(SOURCE, { seat: 0, button: 'action' });
  };
  // A screen reader clicks without a pointer.
  const click = ({ detail }: MouseEvent): unknown => detail === 0 && input.tap('action');
  return html`<button tabindex="-1" @pointerdown=${press} @pointerup=${release} @pointercancel=${release} @pointerleave=${release}
    @click=${click} @contextmenu=${(event: Event) => event.preventDefault()}><b aria-hidden="true">${ACTION_SIGN}</b>${ui.say(buttons.action!)}</button>`;
}

/** A place for each thumb: a ring that suggests the stick, and the action button. */
export function touchPad(ui: Ui, { game: { controls }, seats, phase }: GameScene): TemplateResult | typeof nothing {
  const [hasStick, hasButton] = [touchStyle(controls) === 'stick', hasActionButton(controls)];
  if (ui.device !== 'touch' || seats.length === 0 || phase !== 'play' || !(hasStick || hasButton)) return nothing;
  return html`<div class="touch-pad">
    ${hasStick ? html`<div class="ring"><i></i></div>` : nothing} ${hasButton ? actionButton(ui, controls) : nothing}
  </div>`;
}
