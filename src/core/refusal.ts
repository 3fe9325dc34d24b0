import type { Text } from './text';

/** Input that cannot be taken, with the reason in words for the person who gave it. */
export class Refusal extends Error {
  readonly words: Text;

  constructor(words: Text) {
    super(words.en);
    this.words = words;
  }
}
