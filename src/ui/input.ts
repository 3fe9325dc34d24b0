import { BUTTONS, type Button } from '../core/command';
import type { Direction } from '../core/grid';
import { actionOf, canBind, isButton, rebound } from '../hub/bindings';
import { Gamepads, type PadAction } from '../hub/gamepads';
import { focusedControl, moveFocus } from './focus';
import { goBack, proceed, SHORTCUT_EFFECTS } from './shortcuts';
import { MOVE_SOUND } from './sounds';
import type { Ui } from './ui';

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file])';
const CONTROL = 'button, input, select, a[href], summary';
/** Keys that work a focused control. */
const CONTROL_KEY = /^(Arrow|Space|Enter|NumpadEnter)/;
const LOOK_RADIANS_PER_SECOND = 2.2;

/** Decides whether a key or pad button is meant for the game, a shortcut or the interface. */
export class Input {
  private readonly ui: Ui;
  private readonly pads: Gamepads;
  /** Whether the focus came by Tab. A control that was merely clicked must not take the game's keys. */
  private isTabbing = false;
  private seconds = 0;

  constructor(ui: Ui) {
    const { hub } = ui;
    this.ui = ui;
    const release = (source: string): void => hub.run?.visit.seat.up(source);
    this.pads = new Gamepads({
      down: (source, action) => this.padDown(source, action),
      up: release,
      lean: (x, y) => {
        const { run } = hub;
        const isSteering = run?.screen === 'play' && !ui.dialog && run.visit.plan.game.controls.stick !== undefined;
        run?.visit.seat.lean(isSteering ? x : 0, isSteering ? y : 0);
        return isSteering;
      },
      look: (x, y) => {
        const turn = LOOK_RADIANS_PER_SECOND * this.seconds;
        hub.run?.visit.stage.rig.orbit(-x * turn, y * turn);
      },
    });
    // Capturing, because lil-gui stops the key events that reach it.
    addEventListener('keydown', (event) => this.keyDown(event), true);
    addEventListener('keyup', (event) => release(event.code), true);
    addEventListener(
      'pointerdown',
      () => {
        this.isTabbing = false;
        hub.speaker.unlock();
      },
      true,
    );
    addEventListener('blur', () => hub.pause('away'));
    addEventListener('focus', () => hub.run?.pause === 'away' && hub.run.visit.plan.setup.autoplay && hub.resume());
    document.addEventListener('visibilitychange', () => document.hidden && hub.pause('away'));
  }

  poll(seconds: number): void {
    this.seconds = seconds;
    this.pads.poll(navigator.getGamepads?.() ?? []);
  }

  private keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code !== 'Escape') this.ui.hub.speaker.unlock();
    if (this.takeKey(event)) event.preventDefault();
  }

  private takeKey({ code, repeat, target }: KeyboardEvent): boolean {
    const { ui } = this;
    const element = target instanceof HTMLElement ? target : document.body;
    if (ui.rebinding) return this.rebind(code);
    if (code === 'Tab') this.isTabbing = true;
    if (element.matches(TEXT_FIELD)) {
      if (code === 'Escape') element.blur();
      return code === 'Escape';
    }
    const { run } = ui.hub;
    const isWatched = run !== null && (!run.isRunning || run.visit.plan.setup.autoplay);
    const scrubs = isWatched && element.matches('.sheet [type=range]');
    const isOnControl = element.matches(CONTROL) && (this.isTabbing || !run || ui.dialog !== null || scrubs);
    const movesInMenu = code.startsWith('Arrow') && element.matches('.menu button');
    if (isOnControl && CONTROL_KEY.test(code) && !movesInMenu) return false;

    const action = actionOf(ui.settings.keys, code);
    if (code === 'Escape' || code.endsWith('Enter')) {
      if (!repeat) (code === 'Escape' ? goBack : proceed)(ui);
      return true;
    }
    if (!action || (ui.dialog && !['help', 'mute', 'fullscreen'].includes(action))) return false;
    if (!isButton(action)) {
      if (!repeat) SHORTCUT_EFFECTS[action](ui);
    } else if (!ui.hub.run) this.navigate(action);
    else if (!repeat) this.toGame(code, action);
    return true;
  }

  private rebind(code: string): boolean {
    const { ui } = this;
    const { action, place } = ui.rebinding!;
    ui.rebinding = null;
    ui.set('keys', canBind(code) ? rebound(ui.settings.keys, action, place, code) : ui.settings.keys);
    return code !== 'Tab';
  }

  private toGame(source: string, button: Button): void {
    const { hub } = this.ui;
    const run = hub.run!;
    if (run.screen === 'pause') {
      if (button === 'action') hub.resume();
      return;
    }
    hub.begin();
    if (run.uses(button)) run.visit.seat.down(source, button);
  }

  private navigate(button: Button): void {
    if (button === 'undo' || button === 'redo') return;
    if (button === 'action') return focusedControl()?.click();
    moveFocus(BUTTONS.indexOf(button) as Direction);
    this.ui.hub.speaker.play(MOVE_SOUND);
  }

  private padDown(source: string, action: PadAction): void {
    const { ui } = this;
    const { run, speaker } = ui.hub;
    speaker.unlock();
    if (action === 'back' || (action === 'undo' && ui.dialog)) return goBack(ui);
    if (!isButton(action)) return ui.dialog ? ui.show(null) : SHORTCUT_EFFECTS[action](ui);
    if (run && !ui.dialog && (run.screen === 'play' || action === 'undo' || action === 'redo'))
      return this.toGame(source, action);
    if (action === 'action' && !focusedControl() && !ui.dialog) return run ? proceed(ui) : moveFocus(0);
    this.navigate(action);
  }
}
