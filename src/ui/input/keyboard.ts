import { actionOf, isButton } from '../../hub/input/bindings';
import { isFinger } from '../../hub/input/pointer';
import { ReplayScene } from '../../hub/scenes/replay-scene';
import { learnKey } from '../key-names';
import { rebind, stopRebinding } from '../rebinding';
import { goBack, proceed, SHORTCUT_EFFECTS } from '../shortcuts';
import type { Ui } from '../ui';
import { isTextField, KeyOwner } from './key-owner';
import { navigate } from './navigate';

const HAMMERING_MILLISECONDS = 900;

/** Decides whether a key is meant for a field, a control, a shortcut or the game. */
export function connectKeyboard(ui: Ui): void {
  const { hub } = ui;
  const { input } = hub;
  const owner = new KeyOwner(ui);
  /** The field that has been typed in since it got the focus. */
  let typedIn: EventTarget | null = null;
  let lastSharedEnter = -Infinity;

  const release = (code: string): void => input.release((source) => source === code);
  /** For when key-ups will not come. A key that is still down shows it by repeating. */
  const releaseAll = (): void => input.release((source) => !/^(pad|touch)/.test(source));

  function goAway(): void {
    releaseAll();
    stopRebinding(ui);
    hub.scene?.pause('away');
  }

  function play(code: string): void {
    owner.notePlay();
    input.press(code);
  }

  function takeInField({ code, isComposing }: KeyboardEvent, field: HTMLElement): boolean {
    // A field that gets the focus as a game ends must not fill with the keys that were playing it.
    if (code !== 'Tab' && input.isHeld(code)) return true;
    const isDone = code === 'Escape' || (code.endsWith('Enter') && field.matches('.lil-gui *, .card *'));
    if (isDone && !isComposing) field.blur();
    return isDone && !isComposing;
  }

  /** Returns whether the browser should leave the key alone. */
  function take(event: KeyboardEvent): boolean {
    const { scene } = hub;
    const { code, repeat, target, timeStamp } = event;
    const element = target instanceof HTMLElement ? target : document.body;
    const isShared = !ui.dialog && input.sharedKey(code) !== null;
    if (code === 'Tab') owner.noteTab();
    if (isTextField(element)) {
      // The panel's numbers and colours have no spaces, so a space after one is meant for the game.
      if (code !== 'Space' || element !== typedIn || !element.closest('.lil-gui')) return takeInField(event, element);
      element.blur();
    } else if (owner.offer(event, element, isShared)) {
      if (ui.dialog) input.holdKey(code);
      return false;
    }
    input.holdKey(code);

    // Enter is the second player's action key, and one that is still being hammered must not clear the end screen.
    const isHammered = scene?.phase === 'end' && timeStamp - lastSharedEnter < HAMMERING_MILLISECONDS;
    if (isShared && (code !== 'Enter' || scene!.phase === 'play' || isHammered)) {
      if (code === 'Enter') lastSharedEnter = timeStamp;
      if (!repeat) play(code);
      return true;
    }
    if (code === 'Escape' || code.endsWith('Enter')) {
      if (!repeat) (code === 'Escape' ? goBack : proceed)(ui);
      return true;
    }
    const action = actionOf(ui.keys, code);
    if (!action || (ui.dialog && !['help', 'mute', 'fullscreen'].includes(action))) return false;
    if (!isButton(action)) {
      if (!repeat) SHORTCUT_EFFECTS[action](ui);
    } else if (!scene) navigate(ui, action);
    else if (!repeat || (scene instanceof ReplayScene && action !== 'action')) play(code);
    return true;
  }

  function keyDown(event: KeyboardEvent): void {
    ui.layout = learnKey(ui.layout, event);
    // macOS sends no key-up while Cmd is down.
    if (event.metaKey) releaseAll();
    else if (!event.repeat) release(event.code);
    if (ui.dialog && ui.rebinding) return rebind(ui, event) ? event.preventDefault() : undefined;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code !== 'Escape') hub.speaker.unlock();
    // A phone's own keyboard types into fields.
    if (!(event.target instanceof Element && isTextField(event.target))) ui.device = 'keys';
    ui.padInHand = null;
    if (take(event)) event.preventDefault();
    if (!ui.dialog) input.update();
  }

  function pointerDown(event: PointerEvent): void {
    owner.notePointer();
    ui.device = isFinger(event) ? 'touch' : 'keys';
    hub.speaker.unlock();
  }

  // Capturing, because lil-gui stops the key events that reach it.
  addEventListener('keydown', keyDown, true);
  addEventListener('keyup', ({ code, key }) => (key === 'Meta' ? releaseAll() : release(code)), true);
  addEventListener('input', ({ target }) => (typedIn = target), true);
  addEventListener('focusin', () => (typedIn = null));
  addEventListener('click', () => stopRebinding(ui), true);
  addEventListener('pointerdown', pointerDown, true);
  // A finger lets sound start only as it lifts.
  addEventListener('pointerup', () => hub.speaker.unlock(), true);
  addEventListener('contextmenu', releaseAll);
  addEventListener('blur', goAway);
  addEventListener('focus', () => hub.scene?.comeBack());
  document.addEventListener('visibilitychange', () => (document.hidden ? goAway() : hub.scene?.comeBack()));
}
