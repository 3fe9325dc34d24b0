export const MAX_STOPS = 200;
export const MAX_LESSON_BYTES = 200_000;
/** Of one stop's words, in one language. */
export const MAX_WORDS_LENGTH = 4000;
export const MAX_LINK_LENGTH = 100_000;
export const MAX_NESTING = 20;
