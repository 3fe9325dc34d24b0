// The colours that play depends on. tests/colors.test.ts keeps them apart for colour-blind players.

/** By side: the marbles, and their lights and labels. */
export const GLASS_COLORS = ['#ff9710', '#08bcc0'] as const;
export const SIDE_COLORS = ['#ffb234', '#0ec0b3'] as const;

/** The coach's good move; a bad or refused one; and the ring round the last marble. */
export const SIGN_COLORS = { good: '#8998f0', bad: '#fa383a', latest: '#ffffff' } as const;
