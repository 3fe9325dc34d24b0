import type { Game } from '../sdk';

type Lazy = () => Promise<{ default: Game }>;

export const connect4: Lazy = () => import('./connect4');
export const invaders: Lazy = () => import('./invaders');
export const bomberman: Lazy = () => import('./bomberman');
export const snake: Lazy = () => import('./snake');
export const maze: Lazy = () => import('./maze');

/** Every game by its id, in menu order. Each loads on demand. */
export const games: Readonly<Record<string, Lazy>> = { connect4, invaders, bomberman, snake, maze };
