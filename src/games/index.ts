import type { Game } from '../sdk';

/** Every game, in menu order. Each loads on demand. */
export const GAMES: Readonly<Record<string, () => Promise<{ default: Game }>>> = {
  connect4: () => import('./connect4'),
  invaders: () => import('./invaders'),
  bomberman: () => import('./bomberman'),
  snake: () => import('./snake'),
  maze: () => import('./maze'),
};
