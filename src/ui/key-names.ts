import { text, verbatim, type Text } from '../core/text';

/** What is printed on each key of the user's own keyboard, by `KeyboardEvent.code`. */
export type Layout = ReadonlyMap<string, string>;

const NAMED_KEYS: Readonly<Record<string, Text>> = {
  ArrowUp: verbatim('↑'),
  ArrowRight: verbatim('→'),
  ArrowDown: verbatim('↓'),
  ArrowLeft: verbatim('←'),
  Space: text('Space', 'Espace'),
  Enter: text('Enter', 'Entrée'),
  Escape: text('Esc', 'Échap'),
  Backspace: text('Backspace', 'Effacer'),
  ShiftLeft: text('Left Shift', 'Maj gauche'),
  ShiftRight: text('Right Shift', 'Maj droite'),
};

export function keyName(code: string, layout: Layout): Text {
  return (
    NAMED_KEYS[code] ??
    verbatim(layout.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'N'))
  );
}

/** Only Chromium tells; elsewhere keys are named as on a QWERTY keyboard. */
export async function readLayout(): Promise<Layout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } };
  return (await keyboard?.getLayoutMap().catch(() => undefined)) ?? new Map();
}
