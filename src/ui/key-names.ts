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

const QWERTY_SIGNS: Readonly<Record<string, string>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};
/** Where the French and Belgian keyboards both differ from QWERTY. */
const AZERTY: Layout = new Map(
  Object.entries({
    KeyQ: 'a',
    KeyW: 'z',
    KeyA: 'q',
    KeyZ: 'w',
    KeyM: ',',
    Semicolon: 'm',
    Comma: ';',
    Period: ':',
    Quote: 'ù',
  }),
);
const AZERTY_LANGUAGE = /^(fr|fr-FR|..-BE)$/i;
/** Keyboards for other scripts bear Latin letters too, and those are the names used. */
const LATIN_OR_SIGN = /^[\p{Script=Latin}\p{P}\p{S}]$/u;

function printOn(code: string, layout: Layout): string {
  return (
    (layout.get(code) ?? QWERTY_SIGNS[code])?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'N')
  );
}

export function keyName(code: string, layout: Layout): Text {
  return NAMED_KEYS[code] ?? verbatim(printOn(code, layout));
}

export function guessLayout(language: string): Layout {
  return AZERTY_LANGUAGE.test(language) ? AZERTY : new Map();
}

/** Only Chromium tells. Elsewhere the layout starts as a guess, which `learnKey` corrects. */
export async function readLayout(): Promise<Layout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } };
  return (await keyboard?.getLayoutMap().catch(() => undefined)) ?? guessLayout(navigator.language);
}

/** The layout after a key has shown what it prints: the same object if that is no news. One key settles AZERTY or not. */
export function learnKey(layout: Layout, { code, key, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent): Layout {
  const isPlain = !(shiftKey || ctrlKey || altKey || metaKey) && LATIN_OR_SIGN.test(key);
  if (!isPlain || /^(Digit|Numpad|$)/.test(code) || printOn(code, layout) === key.toUpperCase()) return layout;
  const print = key.toLowerCase();
  if (AZERTY.get(code) === print) return new Map([...layout, ...AZERTY]);
  const kept = [...layout].filter(([each, was]) => !AZERTY.has(code) || AZERTY.get(each) !== was);
  return new Map([...kept, [code, print]]);
}
