import { GameScene } from '../../hub/scenes/game-scene';
import type { Ui } from '../ui';

const TEXT_FIELD =
  'textarea, [contenteditable=true], input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file])';
const CONTROL = 'button, input, select, a[href], summary';
const TAKES_ARROWS = 'select, [type=range], [type=radio]';

/** From outside, the keys typed in a shadow root, such as the code editor's, seem to go to its host. */
export function isTextField(element: Element): boolean {
  return (element.shadowRoot?.activeElement ?? element).matches(TEXT_FIELD);
}

/**
 * Space, Enter and the arrows both play and work controls. A control has them from the Tab that reaches it until it
 * has been worked. It then keeps the focus, so that Tab goes on from there and Enter presses it again.
 */
export class KeyOwner {
  private readonly ui: Ui;
  /** A control that was merely clicked is `aside`. */
  private focus: 'tabbed' | 'worked' | 'aside' = 'aside';

  constructor(ui: Ui) {
    this.ui = ui;
  }

  noteTab(): void {
    // A dialog gives the focus back to its opener, which has been worked.
    if (!this.ui.dialog) this.focus = 'tabbed';
  }

  notePointer(): void {
    this.focus = 'aside';
  }

  notePlay(): void {
    if (this.focus === 'tabbed') this.focus = 'worked';
  }

  /** Whether the key is for the focused control. `isPlayersKey` says that Enter is one too, as when two play. */
  offer(event: KeyboardEvent, control: HTMLElement, isPlayersKey: boolean): boolean {
    const { dialog, hub } = this.ui;
    const { scene } = hub;
    const isArrow = event.code.startsWith('Arrow');
    const isEnter = event.code.endsWith('Enter');
    if (!control.matches(CONTROL) || !(isArrow || isEnter || event.code === 'Space')) return false;
    if (!(scene instanceof GameScene) || dialog) return !(isArrow && control.matches('.menu button'));
    if ((!scene.isRunning || scene.seats.length === 0) && control.matches('.sheet [type=range]')) return true;
    if (this.focus === 'aside') return false;
    if (scene.setup.autoplay) return true;

    const takesArrows = control.matches(TAKES_ARROWS);
    if (this.focus === 'worked') {
      if (!isEnter || isPlayersKey || takesArrows || scene.phase !== 'play') return false;
    } else if (isArrow) return takesArrows;
    // A card goes when play begins, so its controls are in nobody's way.
    else if (control.closest('.card')) return true;
    else if (!isEnter && control.matches('[type=range]')) return false;

    this.focus = 'worked';
    if (isEnter && takesArrows) event.preventDefault();
    if (isEnter && !event.repeat && control.matches('[type=checkbox]')) control.click();
    return true;
  }
}
