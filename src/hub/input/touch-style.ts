import type { Controls, Drag } from '../../sdk/game';

export type TouchStyle = 'stick' | 'swipe' | 'aim' | 'drag';

export function dragOf({ touch }: Pick<Controls, 'touch'>): Drag | undefined {
  return typeof touch === 'object' ? touch : undefined;
}

/** A stick stands for the direction keys, so it plays any game. */
export function touchStyle({ touch = 'stick' }: Pick<Controls, 'touch'>): TouchStyle {
  return typeof touch === 'object' ? 'drag' : touch;
}
