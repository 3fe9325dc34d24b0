import type { Action } from './bindings';

export type PadAction = Action | 'back' | 'aside';

export interface PadListener {
  down(source: string, action: PadAction, pad: number): void;
  up(source: string): void;
  /** The left stick, which is (0, 0) once on being let go. If this returns true, it is not also pressed as keys. */
  lean(x: number, y: number, pad: number): boolean;
  /** The right stick, from -1 to 1 on each axis. */
  look(x: number, y: number): void;
  /** It has been pulled out, and has let go of everything. */
  gone(pad: number): void;
}

/** By button number in the standard mapping. */
const BUTTON_ACTIONS: readonly { button: number; action: PadAction; name?: string }[] = [
  { button: 0, action: 'action', name: 'A' },
  { button: 1, action: 'undo', name: 'B' },
  { button: 2, action: 'wireframe', name: 'X' },
  { button: 3, action: 'camera', name: 'Y' },
  { button: 4, action: 'help', name: 'LB' },
  { button: 5, action: 'restart', name: 'RB' },
  { button: 6, action: 'aside', name: 'LT' },
  { button: 7, action: 'redo', name: 'RT' },
  { button: 8, action: 'back', name: 'Back' },
  { button: 9, action: 'pause', name: 'Start' },
  { button: 12, action: 'up' },
  { button: 13, action: 'down' },
  { button: 14, action: 'left' },
  { button: 15, action: 'right' },
];
/** In any other mapping the numbers are the maker's, so only those count that can cost no game if they are wrong. */
const UNMAPPED_ACTIONS: readonly PadAction[] = ['action', 'undo', 'wireframe', 'camera', 'pause'];
const UNMAPPED_BITS = BUTTON_ACTIONS.reduce(
  (bits, { action }, at) => (UNMAPPED_ACTIONS.includes(action) ? bits | (1 << at) : bits),
  0,
);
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
/** A trigger, a pedal or a throttle rests at the end of its axis. */
const AXIS_END = 0.99;
/** What a pad holds is one bit for each of these. */
const INPUTS = [...BUTTON_ACTIONS, ...STICK_ACTIONS];

export function padButtonName(action: PadAction): string | undefined {
  return BUTTON_ACTIONS.find((each) => each.action === action)?.name;
}

function isLeant(axes: readonly number[], first: number): boolean {
  return axes.length > first + 1 && axes[first]! ** 2 + axes[first + 1]! ** 2 > DEAD_ZONE ** 2;
}

/** Turns polled pads into presses and releases. A pad may be plugged in or pulled out at any time. */
export class Gamepads {
  private readonly listener: PadListener;
  /** The indices of the pads at the last poll, rising. */
  connected: readonly number[] = [];
  /** By pad. */
  private readonly held: number[] = [];
  /** The pads whose first two axes have been seen away from their ends, and so are a stick. */
  private readonly withStick = new Set<number>();
  private leaningPad = -1;

  constructor(listener: PadListener) {
    this.listener = listener;
  }

  poll(pads: readonly (Gamepad | null)[]): void {
    const { leaningPad } = this;
    this.leaningPad = -1;
    const present = pads.filter((pad): pad is Gamepad => pad?.connected === true);
    const before = this.connected;
    this.connected = present.map(({ index }) => index);
    for (const pad of before.filter((index) => !this.connected.includes(index))) {
      this.hold(pad, 0);
      this.listener.gone(pad);
    }
    for (const pad of present) this.read(pad);
    if (leaningPad !== -1 && this.leaningPad === -1) this.listener.lean(0, 0, leaningPad);
  }

  private read({ index, buttons, axes, mapping }: Gamepad): void {
    let bits = 0;
    for (let at = 0; at < BUTTON_ACTIONS.length; at++)
      if (buttons[BUTTON_ACTIONS[at]!.button]?.pressed) bits |= 1 << at;
    const isStandard = mapping === 'standard';
    if (!isStandard) {
      bits &= UNMAPPED_BITS;
      if (Math.abs(axes[0]!) < AXIS_END && Math.abs(axes[1]!) < AXIS_END) this.withStick.add(index);
    } else if (isLeant(axes, 2)) this.listener.look(axes[2]!, axes[3]!);
    if ((isStandard || this.withStick.has(index)) && isLeant(axes, 0)) {
      this.leaningPad = index;
      if (!this.listener.lean(axes[0]!, axes[1]!, index)) bits |= this.stickBits(index, axes);
    }
    this.hold(index, bits);
  }

  private stickBits(pad: number, axes: readonly number[]): number {
    let bits = 0;
    for (let at = 0; at < STICK_ACTIONS.length; at++) {
      const { axis, sign } = STICK_ACTIONS[at]!;
      const bit = 1 << (BUTTON_ACTIONS.length + at);
      if (axes[axis]! * sign > ((this.held[pad] ?? 0) & bit ? STICK_RELEASE : STICK_PRESS)) bits |= bit;
    }
    return bits;
  }

  private hold(pad: number, bits: number): void {
    const changed = bits ^ (this.held[pad] ?? 0);
    if (changed === 0) return;
    this.held[pad] = bits;
    for (let at = 0; at < INPUTS.length; at++) {
      if ((changed & (1 << at)) === 0) continue;
      if (bits & (1 << at)) this.listener.down(`pad${pad}/${at}`, INPUTS[at]!.action, pad);
      else this.listener.up(`pad${pad}/${at}`);
    }
  }
}
