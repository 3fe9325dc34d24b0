/** A user's text less the characters that a terminal would obey instead of showing. */
export function printable(words: string): string {
  return words.replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

export function complain(message: string): void {
  console.error(printable(message));
}
