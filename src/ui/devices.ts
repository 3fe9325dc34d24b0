import { text, type Text } from '../core/text';
import type { Action } from '../hub/input/bindings';
import { padButtonName } from '../hub/input/gamepads';

/** The mouse goes with the keys. */
export type Device = 'keys' | 'pad' | 'touch';

/** What the action button on screen shows. */
export const ACTION_SIGN = '◉';
const SIGNS: Readonly<Partial<Record<Action, string>>> = { up: '↑', right: '→', down: '↓', left: '←' };

/** The best guess before anything has been pressed. */
export function likelyDevice(): Device {
  return globalThis.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keys';
}

/** What stands for an action on a pad or a touch screen, if anything does. */
export function signOn(device: Device, action: Action): string | undefined {
  if (device === 'keys') return undefined;
  if (device === 'pad') return SIGNS[action] ?? padButtonName(action);
  return action === 'action' ? ACTION_SIGN : SIGNS[action];
}

/** A button on screen, as a sentence names it. */
export function quoted({ en, fr }: Text): Text {
  return text(`“${en}”`, `« ${fr} »`);
}
