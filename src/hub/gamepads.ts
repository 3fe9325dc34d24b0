import type { Action } from './bindings';

export type PadAction = Action | 'back';

export interface PadListener {
  down(source: string, action: PadAction, pad: number): void;
  up(source: string): void;
  /** The left stick, which is (0, 0) once on being let go. If this returns true, it is not also pressed as keys. */
  lean(x: number, y: number): boolean;
  /** The right stick, from -1 to 1 on each axis. */
  look(x: number, y: number): void;
}

/** By button number in the standard mapping. */
const BUTTON_ACTIONS: readonly (readonly [number, PadAction])[] = [
  [0, 'action'],
  [1, 'undo'],
  [2, 'wireframe'],
  [3, 'camera'],
  [4, 'help'],
  [5, 'restart'],
  [7, 'redo'],
  [8, 'back'],
  [9, 'pause'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];
const STICK_ACTIONS = [
  { action: 'left', axis: 0, sign: -1 },
  { action: 'right', axis: 0, sign: 1 },
  { action: 'up', axis: 1, sign: -1 },
  { action: 'down', axis: 1, sign: 1 },
] as const;
// A stick lets go later than it takes hold, or it would chatter at the edge.
const STICK_PRESS = 0.6;
const STICK_RELEASE = 0.4;
const DEAD_ZONE = 0.2;

/** Turns polled pads into presses and releases. A pad may be plugged in or pulled out at any time. */
export class Gamepads {
  private readonly listener: PadListener;
  /** The indices of the pads at the last poll. */
  readonly connected: number[] = [];
  private held = new Set<string>();
  private heldNow = new Set<string>();
  private isLeaning = false;

  constructor(listener: PadListener) {
    this.listener = listener;
  }

  poll(pads: readonly (Gamepad | null)[]): void {
    const wasLeaning = this.isLeaning;
    this.isLeaning = false;
    this.connected.length = 0;
    for (const pad of pads) if (pad?.connected) this.connected.push(pad.index);
    for (const pad of pads) if (pad?.connected) this.read(pad);
    if (wasLeaning && !this.isLeaning) this.listener.lean(0, 0);
    if (this.held.size === 0 && this.heldNow.size === 0) return;
    for (const source of this.held) if (!this.heldNow.has(source)) this.listener.up(source);
    [this.held, this.heldNow] = [this.heldNow, this.held];
    this.heldNow.clear();
  }

  private read({ index, buttons, axes }: Gamepad): void {
    for (const [button, action] of BUTTON_ACTIONS)
      if (buttons[button]?.pressed) this.hold(`pad${index}/${button}`, action, index);
    const [x, y] = [axes[2] ?? 0, axes[3] ?? 0];
    if (Math.hypot(x, y) > DEAD_ZONE) this.listener.look(x, y);
    if (Math.hypot(axes[0] ?? 0, axes[1] ?? 0) <= DEAD_ZONE) return;
    this.isLeaning = true;
    if (this.listener.lean(axes[0] ?? 0, axes[1] ?? 0)) return;
    for (const { action, axis, sign } of STICK_ACTIONS) {
      const lean = (axes[axis] ?? 0) * sign;
      if (lean < STICK_RELEASE) continue;
      const source = `pad${index}/${action}`;
      if (lean > STICK_PRESS || this.held.has(source)) this.hold(source, action, index);
    }
  }

  private hold(source: string, action: PadAction, pad: number): void {
    this.heldNow.add(source);
    if (!this.held.has(source)) this.listener.down(source, action, pad);
  }
}
