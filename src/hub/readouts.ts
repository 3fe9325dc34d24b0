import type { Text } from '../core/text';
import type { Readout } from '../sdk/game';

function isSameText(a: Text, b: Text): boolean {
  return a.en === b.en && a.fr === b.fr;
}

function isSame(a: Readout, b: Readout): boolean {
  if (!isSameText(a.label, b.label)) return false;
  if (a.kind === 'value') return b.kind === 'value' && a.color === b.color && isSameText(a.value, b.value);
  if (a.kind === 'bar') return b.kind === 'bar' && a.color === b.color && a.fraction === b.fraction;
  return b.kind === 'pips' && a.count === b.count;
}

/** `fresh`, with the old object wherever a figure has not changed, so that the HUD can skip it. */
export function keepUnchanged(old: readonly Readout[], fresh: Readout[]): Readout[] {
  for (let at = 0; at < fresh.length && at < old.length; at++) if (isSame(old[at]!, fresh[at]!)) fresh[at] = old[at]!;
  return fresh;
}
