import { text, type Text } from '../../sdk/rules';

export const LIMITS = {
  bytes: 5_000_000,
  side: 2048,
  walls: 50_000,
  /** Each crossing makes a room, so a few thousand long walls could otherwise make millions. */
  crossings: 100_000,
  /** The boxes that the blocked cells of a `.map` merge into. */
  blocks: 300_000,
  enemies: 200,
  bonuses: 5000,
  teleporters: 50,
  bombs: 99,
  speed: 12,
  textLength: 80,
} as const;

export const TOO_LARGE: Text = text(
  `the level is larger than the limit of ${LIMITS.side} × ${LIMITS.side}`,
  `le niveau dépasse la limite de ${LIMITS.side} × ${LIMITS.side}`,
);

export function tooMany(limit: number, things: Text): Text {
  return text(
    `the level has more than the limit of ${limit} ${things.en}`,
    `le niveau dépasse la limite de ${limit} ${things.fr}`,
  );
}
