import { isDirection, type Button } from '../../core/command';
import { text } from '../../core/text';
import { isButton } from '../../hub/input/bindings';
import { Gamepads, type PadAction } from '../../hub/input/gamepads';
import { PlayScene } from '../../hub/scenes/play-scene';
import { ASIDES, focusAside, focusedControl, moveFocus, scrollScope } from '../focus';
import { stopRebinding } from '../rebinding';
import { goBack, proceed, SHORTCUT_EFFECTS } from '../shortcuts';
import type { Ui } from '../ui';
import { isTextField } from './key-owner';
import { navigate } from './navigate';

const LOOK_RADIANS_PER_SECOND = 2.2;
const SCROLL_PIXELS_PER_SECOND = 900;
const REPEAT_DELAY_SECONDS = 0.4;
const REPEAT_SECONDS = 0.11;
const PAD_GONE = text(
  'A gamepad was disconnected. Connect it again, or go on with the keyboard.',
  'Une manette a été débranchée. Rebranchez-la, ou continuez au clavier.',
);

/** Decides whether a pad's button is meant for the interface, a shortcut or the game. */
export class Pads {
  private readonly ui: Ui;
  private readonly gamepads: Gamepads;
  private areBarred = false;
  private hasPolled = false;
  private seconds = 0;
  private dealtFor: unknown;
  /** The scene whose sidebar or sheet has the pad, although it is in play. */
  private asideOf: unknown;
  /** A direction that is held in a card or a dialog repeats, as a key does. */
  private repeating: { source: string; button: Button; wait: number } | null = null;

  constructor(ui: Ui) {
    const { hub } = ui;
    this.ui = ui;
    this.gamepads = new Gamepads({
      down: (source, action, pad) => this.down(source, action, pad),
      up: (source) => this.up(source),
      gone: (pad) => this.lose(pad),
      lean: (x, y, pad) => {
        ui.padInHand = pad;
        const isSteering = !ui.dialog && !this.isAside && hub.input.lean(x, y);
        if (isSteering && x ** 2 + y ** 2 > 0.25) ui.device = 'pad';
        return isSteering;
      },
      look: (x, y) => {
        const isReading = !this.isPlaying && Math.abs(y) > Math.abs(x);
        if ((isReading && scrollScope(y * SCROLL_PIXELS_PER_SECOND * this.seconds)) || ui.dialog) return;
        const turn = LOOK_RADIANS_PER_SECOND * this.seconds;
        hub.scene?.stage.rig.orbit(-x * turn, y * turn);
      },
    });
  }

  poll(seconds: number): void {
    const { scene, input, changed } = this.ui.hub;
    this.seconds = seconds;
    // Asking costs a fiftieth of a frame, so while there is no pad, every other frame will do.
    this.hasPolled = this.gamepads.connected.length > 0 || !this.hasPolled;
    if (this.hasPolled) this.gamepads.poll(this.read());
    this.repeat(seconds);
    // Pads are dealt afresh for each run, and while its start screen shows.
    if (!scene || (scene === this.dealtFor && scene.phase !== 'start')) return;
    this.dealtFor = scene;
    if (input.padSeats.deal(this.gamepads.connected, Math.max(1, input.players))) changed.notify();
  }

  private get isAside(): boolean {
    return this.asideOf === this.ui.hub.scene && Boolean(focusedControl()?.closest(ASIDES));
  }

  private get isPlaying(): boolean {
    return this.ui.hub.scene?.phase === 'play' && !this.ui.dialog && !this.isAside;
  }

  private repeat(seconds: number): void {
    const { repeating, ui } = this;
    if (!repeating) return;
    if (this.isPlaying) this.repeating = null;
    else if ((repeating.wait -= Math.min(seconds, REPEAT_SECONDS)) <= 0) {
      repeating.wait = REPEAT_SECONDS;
      navigate(ui, repeating.button);
    }
  }

  private up(source: string): void {
    this.ui.hub.input.release((each) => each === source);
    if (this.repeating?.source === source) this.repeating = null;
  }

  private toggleAside(): void {
    const { isAside } = this;
    this.asideOf = isAside ? undefined : this.ui.hub.scene;
    if (isAside) focusedControl()!.blur();
    else focusAside();
  }

  /** A host's permissions policy may bar gamepads, and then every call throws. */
  private read(): readonly (Gamepad | null)[] {
    try {
      return this.areBarred ? [] : navigator.getGamepads();
    } catch {
      this.areBarred = true;
      return [];
    }
  }

  /** A pad that nobody plays with may go, as one does that falls asleep on the desk. */
  private lose(pad: number): void {
    const { scene, input, messages } = this.ui.hub;
    if (!(scene instanceof PlayScene) || !scene.isRunning || scene.session.isOver) return;
    if (!(input.players > 1 ? input.padSeats.pads.includes(pad) : pad === this.ui.padInHand)) return;
    scene.pause('player');
    messages.add(PAD_GONE);
  }

  private down(source: string, action: PadAction, pad: number): void {
    const { ui } = this;
    const { scene, input, speaker } = ui.hub;
    speaker.unlock();
    ui.padInHand = pad;
    ui.device = 'pad';
    stopRebinding(ui);
    if (!ui.dialog && (action === 'aside' || (this.isAside && (action === 'undo' || action === 'back'))))
      return this.toggleAside();
    if (action === 'aside') return;
    if (action === 'back' || (action === 'undo' && ui.dialog)) return goBack(ui);
    if (!isButton(action)) return ui.dialog ? ui.show(null) : SHORTCUT_EFFECTS[action](ui);
    // The game would hear of what is held.
    if (ui.dialog || !this.isAside)
      input.hold(source, () => ({ seat: input.padSeats.seatOf(pad, this.gamepads.connected), button: action }));
    if (scene && !ui.dialog && (this.isPlaying || action === 'undo' || action === 'redo')) return input.press(source);
    const control = focusedControl();
    if (action === 'action' && (!control || isTextField(control)) && !ui.dialog)
      return scene ? proceed(ui) : moveFocus(0);
    if (isDirection(action)) this.repeating = { source, button: action, wait: REPEAT_DELAY_SECONDS };
    navigate(ui, action);
  }
}
