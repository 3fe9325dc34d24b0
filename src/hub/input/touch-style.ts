import type { Controls, TouchStyle } from '../../sdk/game';

/** A stick stands for the direction keys, so it plays any game. */
export function touchStyle({ touch }: Pick<Controls, 'touch'>): TouchStyle {
  return touch ?? 'stick';
}
