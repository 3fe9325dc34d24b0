import { BUTTONS, type Button } from '../core/command';
import type { Direction } from '../core/grid';
import { text } from '../core/text';
import { actionOf, isButton } from '../hub/input/bindings';
import { Gamepads, type PadAction } from '../hub/input/gamepads';
import { HeldInputs, type Meaning } from '../hub/input/router';
import { partyKey } from '../hub/input/party';
import type { Run } from '../hub/scenes/play-scene';
import { focusedControl, moveFocus } from './focus';
import { learnKey } from './key-names';
import { isTextField, KeyOwner } from './key-owner';
import { rebind, stopRebinding } from './rebinding';
import { steerReplay } from './replay';
import { goBack, proceed, SHORTCUT_EFFECTS } from './shortcuts';
import { MOVE_SOUND } from './sounds';
import type { Ui } from './ui';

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
  private readonly held = new HeldInputs();
  private readonly owner: KeyOwner;
  /** The field that has been typed in since it got the focus. */
  private typedIn: EventTarget | null = null;
  private arePadsBarred = false;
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
    this.owner = new KeyOwner(ui);
    this.pads = new Gamepads({
      down: (source, action, pad) => this.padDown(source, action, pad),
      up: (source) => this.release(source),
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
    addEventListener('keyup', ({ code, key }) => (key === 'Meta' ? this.releaseKeys() : this.release(code)), true);
    addEventListener('input', ({ target }) => (this.typedIn = target), true);
    addEventListener('focusin', () => (this.typedIn = null));
    addEventListener('click', () => stopRebinding(ui), true);
    addEventListener('contextmenu', () => this.releaseKeys());
    addEventListener(
      'pointerdown',
      ({ pointerType }) => {
        this.owner.notePointer();
        if (pointerType === 'touch') this.setTouched(true);
        hub.speaker.unlock();
      },
      true,
    );
    addEventListener('blur', () => this.goAway());
    addEventListener('focus', () => hub.comeBack());
    document.addEventListener('visibilitychange', () => (document.hidden ? this.goAway() : hub.comeBack()));
  }

  poll(seconds: number): void {
    this.seconds = seconds;
    // The browser builds a new list for each call, so while there is no pad, every other frame will do.
    this.hasPolled = this.pads.connected.length > 0 || !this.hasPolled;
    if (this.hasPolled) this.pads.poll(this.readPads());
    this.dealPads();
    this.restoreHeld();
  }

  /** A host's permissions policy may bar gamepads, and then every call throws. */
  private readPads(): readonly (Gamepad | null)[] {
    try {
      return this.arePadsBarred ? NO_PADS : navigator.getGamepads();
    } catch {
      this.arePadsBarred = true;
      return NO_PADS;
    }
  }

  private restoreHeld(): void {
    const { run } = this.ui.hub;
    if (run?.isPlayed && run.screen === 'play' && !this.ui.dialog) this.held.restore(run.visit.seats);
  }

  private release(source: string): void {
    this.held.release((each) => each === source);
  }

  /** For when key-ups will not come. A key that is still down shows it by repeating. */
  private releaseKeys(): void {
    this.held.release((source) => !source.startsWith('pad'));
  }

  private goAway(): void {
    this.releaseKeys();
    stopRebinding(this.ui);
    this.ui.hub.pause('away');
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
    const { ui } = this;
    const { layout } = ui;
    ui.layout = learnKey(layout, event);
    if (ui.layout !== layout) ui.hub.onChange();
    // macOS sends no key-up while Cmd is down.
    if (event.metaKey) this.releaseKeys();
    else if (!event.repeat) this.release(event.code);
    if (ui.dialog && ui.rebinding) return rebind(ui, event) ? event.preventDefault() : undefined;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code !== 'Escape') ui.hub.speaker.unlock();
    this.setTouched(false);
    this.padInHand = null;
    if (this.takeKey(event)) event.preventDefault();
    this.restoreHeld();
  }

  private takeInField({ code, isComposing }: KeyboardEvent, field: HTMLElement): boolean {
    // A field that gets the focus as a game ends must not fill with the keys that were playing it.
    if (code !== 'Tab' && this.held.has(code)) return true;
    const isDone = code === 'Escape' || (code.endsWith('Enter') && field.matches('.lil-gui *, .card *'));
    if (!isDone || isComposing) return false;
    field.blur();
    return true;
  }

  private takeKey(event: KeyboardEvent): boolean {
    const { ui } = this;
    const { run } = ui.hub;
    const { code, repeat, target, timeStamp } = event;
    const element = target instanceof HTMLElement ? target : document.body;
    if (code === 'Tab') this.owner.noteTab();
    const players = run?.isPlayed && !ui.dialog ? run.visit.seats.length : 1;
    const shared = players > 1 ? partyKey(ui.keys, players, code) : null;
    if (isTextField(element)) {
      // The panel's numbers and colours have no spaces, so a space after one is meant for the game.
      if (code !== 'Space' || element !== this.typedIn || !element.closest('.lil-gui'))
        return this.takeInField(event, element);
      element.blur();
    } else if (this.owner.offer(event, element, shared !== null)) {
      if (ui.dialog) this.holdKey(code);
      return false;
    }
    this.holdKey(code);

    // Enter is the second player's action key, and one that is still being hammered must not clear the end screen.
    const isHammered = run?.screen === 'end' && timeStamp - this.lastSharedEnter < HAMMERING_MILLISECONDS;
    if (shared && (code !== 'Enter' || run!.screen === 'play' || isHammered)) {
      if (code === 'Enter') this.lastSharedEnter = timeStamp;
      if (!repeat) this.toGame(code, shared.button);
      return true;
    }

    const action = actionOf(ui.keys, code);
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

  private holdKey(code: string): void {
    const { ui } = this;
    const meaning = (): Meaning | null => {
      const players = ui.hub.run?.isPlayed ? ui.hub.run.visit.seats.length : 1;
      const shared = players > 1 ? partyKey(ui.keys, players, code) : null;
      const action = shared?.button ?? actionOf(ui.keys, code);
      return action && isButton(action) ? this.meaningOf(action, shared?.seat ?? 0) : null;
    };
    this.held.add(code, meaning);
  }

  private meaningOf(button: Button, place: number): Meaning | null {
    const { run } = this.ui.hub;
    const seat = run?.visit.seats[place];
    return seat && run.uses(button) ? { seat, button } : null;
  }

  private toGame(source: string, button: Button): void {
    this.owner.notePlay();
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
    this.held.press(source);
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
    stopRebinding(ui);
    if (isButton(action))
      this.held.add(source, () => this.meaningOf(action, ui.padSeats.seatOf(pad, this.pads.connected)));
    if (action === 'back' || (action === 'undo' && ui.dialog)) return goBack(ui);
    if (!isButton(action)) return ui.dialog ? ui.show(null) : SHORTCUT_EFFECTS[action](ui);
    if (run && !ui.dialog && (run.screen === 'play' || action === 'undo' || action === 'redo'))
      return this.toGame(source, action);
    const control = focusedControl();
    if (action === 'action' && (!control || isTextField(control)) && !ui.dialog)
      return run ? proceed(ui) : moveFocus(0);
    this.navigate(action);
  }
}
