import { BUTTONS, type Button } from '../core/command';
import type { Direction } from '../core/grid';
import { text } from '../core/text';
import { actionOf, canBind, isButton, rebound } from '../hub/bindings';
import { Gamepads, type PadAction } from '../hub/gamepads';
import { partyKey } from '../hub/party';
import type { Run } from '../hub/run';
import { focusedControl, moveFocus } from './focus';
import { steerReplay } from './replay';
import { goBack, proceed, SHORTCUT_EFFECTS } from './shortcuts';
import { MOVE_SOUND } from './sounds';
import type { Ui } from './ui';

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file])';
const CONTROL = 'button, input, select, a[href], summary';
/** Keys that work a focused control. */
const CONTROL_KEY = /^(Arrow|Space|Enter|NumpadEnter)/;
const HAMMERING_MILLISECONDS = 900;
const LOOK_RADIANS_PER_SECOND = 2.2;
const NO_PADS: readonly Gamepad[] = [];
const PAD_GONE = text(
  'A gamepad was disconnected. Connect it again, or go on with the keyboard.',
  'Une manette a été débranchée. Rebranchez-la, ou continuez au clavier.',
);

/** Decides whether a key or pad button is meant for the game, a shortcut or the interface. */
export class Input {
  private readonly ui: Ui;
  private readonly pads: Gamepads;
  /** Whether the focus came by Tab. A control that was merely clicked must not take the game's keys. */
  private isTabbing = false;
  private seconds = 0;
  private hasPolled = false;
  private lastSharedEnter = -Infinity;
  private dealtFor: Run | null = null;
  private dealtPads = 0;
  /** The pad used since a key was last pressed. */
  private padInHand: number | null = null;

  constructor(ui: Ui) {
    const { hub } = ui;
    this.ui = ui;
    const release = (source: string): void => hub.run?.visit.seats.forEach((seat) => seat.up(source));
    this.pads = new Gamepads({
      down: (source, action, pad) => this.padDown(source, action, pad),
      up: release,
      gone: (pad) => this.losePad(pad),
      lean: (x, y, pad) => {
        const { run } = hub;
        this.padInHand = pad;
        const isSteering =
          run?.screen === 'play' && run.isPlayed && !ui.dialog && run.visit.plan.game.controls.stick !== undefined;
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
      ({ pointerType }) => {
        this.isTabbing = false;
        if (pointerType === 'touch') this.setTouched(true);
        hub.speaker.unlock();
      },
      true,
    );
    addEventListener('blur', () => hub.pause('away'));
    addEventListener('focus', () => hub.comeBack());
    document.addEventListener('visibilitychange', () => (document.hidden ? hub.pause('away') : hub.comeBack()));
  }

  poll(seconds: number): void {
    this.seconds = seconds;
    // The browser builds a new list for each call, so while there is no pad, every other frame will do.
    this.hasPolled = this.pads.connected.length > 0 || !this.hasPolled;
    if (this.hasPolled) this.pads.poll(navigator.getGamepads?.() ?? NO_PADS);
    this.dealPads();
  }

  /** Pads are dealt afresh for each run, and while its start screen shows. */
  private dealPads(): void {
    const { hub, padSeats } = this.ui;
    const { run } = hub;
    const { connected } = this.pads;
    if (!run || (run === this.dealtFor && (run.hasStarted || connected.length === this.dealtPads))) return;
    this.dealtFor = run;
    this.dealtPads = connected.length;
    if (padSeats.deal(connected, run.visit.seats.length)) hub.onChange();
  }

  /** A pad that nobody plays with may go, as one does that falls asleep on the desk. */
  private losePad(pad: number): void {
    const { hub, padSeats } = this.ui;
    const { run } = hub;
    if (!run?.isPlayed || !run.isRunning || run.visit.session.isOver) return;
    if (!(run.visit.seats.length > 1 ? padSeats.pads.includes(pad) : pad === this.padInHand)) return;
    hub.pause('player');
    hub.messages.add(PAD_GONE);
  }

  private setTouched(isTouched: boolean): void {
    if (this.ui.isTouched === isTouched) return;
    this.ui.isTouched = isTouched;
    this.ui.hub.onChange();
  }

  private keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code !== 'Escape') this.ui.hub.speaker.unlock();
    this.setTouched(false);
    this.padInHand = null;
    if (this.takeKey(event)) event.preventDefault();
  }

  private takeKey({ code, repeat, target, timeStamp }: KeyboardEvent): boolean {
    const { ui } = this;
    const element = target instanceof HTMLElement ? target : document.body;
    if (ui.rebinding) return this.rebind(code);
    if (code === 'Tab') this.isTabbing = true;
    if (element.matches(TEXT_FIELD)) {
      if (code === 'Escape') element.blur();
      return code === 'Escape';
    }
    const { run } = ui.hub;
    const isWatched = run !== null && (!run.isRunning || !run.isPlayed);
    const scrubs = isWatched && element.matches('.sheet [type=range]');
    const isOnControl =
      element.matches(CONTROL) && (this.isTabbing || !run || run.workbench !== null || ui.dialog !== null || scrubs);
    const movesInMenu = code.startsWith('Arrow') && element.matches('.menu button');
    if (isOnControl && CONTROL_KEY.test(code) && !movesInMenu) return false;

    const players = run?.isPlayed && !ui.dialog ? run.visit.seats.length : 1;
    const shared = players > 1 ? partyKey(ui.settings.keys, players, code) : null;
    // Enter is the second player's action key, and one that is still being hammered must not clear the end screen.
    const isHammered = run?.screen === 'end' && timeStamp - this.lastSharedEnter < HAMMERING_MILLISECONDS;
    if (shared && (code !== 'Enter' || run!.screen === 'play' || isHammered)) {
      if (code === 'Enter') this.lastSharedEnter = timeStamp;
      if (!repeat) this.toGame(code, shared.button, shared.seat);
      return true;
    }

    const action = actionOf(ui.settings.keys, code);
    if (code === 'Escape' || code.endsWith('Enter')) {
      if (!repeat) (code === 'Escape' ? goBack : proceed)(ui);
      return true;
    }
    if (!action || (ui.dialog && !['help', 'mute', 'fullscreen'].includes(action))) return false;
    if (!isButton(action)) {
      if (!repeat) SHORTCUT_EFFECTS[action](ui);
    } else if (!ui.hub.run) this.navigate(action);
    else if (!repeat || (run?.visit.plan.playback && action !== 'action')) this.toGame(code, action);
    return true;
  }

  private rebind(code: string): boolean {
    const { ui } = this;
    const { action, place } = ui.rebinding!;
    ui.rebinding = null;
    ui.set('keys', canBind(code) ? rebound(ui.settings.keys, action, place, code) : ui.settings.keys);
    return code !== 'Tab';
  }

  private toGame(source: string, button: Button, seat = 0): void {
    const { hub } = this.ui;
    const run = hub.run!;
    const { playback } = run.visit.plan;
    if (playback) return steerReplay(this.ui, run, playback, button);
    if (run.workbench) return;
    if (run.screen === 'pause') {
      if (button === 'action') hub.resume();
      return;
    }
    hub.begin();
    if (run.uses(button)) run.visit.seats[seat]?.down(source, button);
  }

  private navigate(button: Button): void {
    if (button === 'undo' || button === 'redo') return;
    if (button === 'action') return focusedControl()?.click();
    moveFocus(BUTTONS.indexOf(button) as Direction);
    this.ui.hub.speaker.play(MOVE_SOUND);
  }

  private padDown(source: string, action: PadAction, pad: number): void {
    const { ui } = this;
    const { run, speaker } = ui.hub;
    speaker.unlock();
    this.padInHand = pad;
    if (action === 'back' || (action === 'undo' && ui.dialog)) return goBack(ui);
    if (!isButton(action)) return ui.dialog ? ui.show(null) : SHORTCUT_EFFECTS[action](ui);
    if (run && !ui.dialog && (run.screen === 'play' || action === 'undo' || action === 'redo'))
      return this.toGame(source, action, ui.padSeats.seatOf(pad, this.pads.connected));
    if (action === 'action' && !focusedControl() && !ui.dialog) return run ? proceed(ui) : moveFocus(0);
    this.navigate(action);
  }
}
