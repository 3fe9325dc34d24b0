import type { Direction } from './grid';

/**
 * What one seat asks for during one tick, as one whole number: bits 0-7 are the buttons held, bits 8-15 the button
 * newly pressed, and the rest is a value that the game gives a meaning, such as the column pointed at.
 * Commands combine with `+`. A person's presses arrive one a tick, in order, however short; a held key never repeats.
 */
export type Command = number;

export const IDLE: Command = 0;

/** The four directions come first, in the order of `Direction`. */
export const BUTTONS = ['up', 'right', 'down', 'left', 'action', 'undo', 'redo'] as const;
export type Button = (typeof BUTTONS)[number];

const PRESS_SHIFT = 8;
const PRESS_BITS = 0xff00;
const VALUE_UNIT = 0x10000;

export function directionButton(direction: Direction): Button {
  return BUTTONS[direction];
}

export function isDirection(button: Button): boolean {
  return BUTTONS.indexOf(button) < 4;
}

export function hold(button: Button): Command {
  return 1 << BUTTONS.indexOf(button);
}

/** A button that goes down on this tick, and so is held too. */
export function press(button: Button): Command {
  return hold(button) | (hold(button) << PRESS_SHIFT);
}

/** Carries a whole number from 0 to 2^36. */
export function pointAt(value: number): Command {
  return (value + 1) * VALUE_UNIT;
}

export function isHeld(command: Command, button: Button): boolean {
  return (command & hold(button)) !== 0;
}

export function isPressed(command: Command, button: Button): boolean {
  return (command & (hold(button) << PRESS_SHIFT)) !== 0;
}

export function hasPress(command: Command): boolean {
  return (command & PRESS_BITS) !== 0;
}

/** What a seat most likely sends next: the same, with its press no longer new. */
export function carriedOn(command: Command): Command {
  return command - (command & PRESS_BITS);
}

export function pressedDirection(command: Command): Direction | null {
  const bits = (command >> PRESS_SHIFT) & 0b1111;
  return bits === 0 ? null : ((31 - Math.clz32(bits)) as Direction);
}

export function pointedValue(command: Command): number | null {
  return command < VALUE_UNIT ? null : Math.floor(command / VALUE_UNIT) - 1;
}
