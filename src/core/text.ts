export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Of a player's name. */
export const MAX_NAME_LENGTH = 16;

/** Words for a person, in every language. An action's name in braces, such as `{undo}`, is shown as its key or button. */
export type Text = Readonly<Record<Language, string>> & { readonly isVerbatim?: true };

/** One language is enough: it then stands for both. */
export function text(en: string, fr = en): Text {
  return { en, fr };
}

/** A name, number or symbol that is shown just as it is, in every language. */
export function verbatim(words: string | number): Text {
  return { ...text(String(words), String(words)), isVerbatim: true };
}

/** Words in either language stand in for those that are missing in the other. */
export function eitherOf(en: string | undefined, fr: string | undefined): Text | null {
  const any = en ?? fr;
  return any === undefined ? null : text(en ?? any, fr ?? any);
}

export function titled(title: Text, words: Text): Text {
  return text(`${title.en}: ${words.en}`, `${title.fr} : ${words.fr}`);
}

/** Shortens a user's words so that a message can quote them. */
export function excerpt(words: string): string {
  return words.length > 24 ? `${words.slice(0, 24)}…` : words;
}
