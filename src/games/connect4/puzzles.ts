export interface Puzzle {
  moves: string;
  /** The solver's own moves, the winning one included. */
  winIn: number;
  /** The only column that wins so soon. */
  solution: number;
}

/** Easiest first. */
export const PUZZLES: readonly Puzzle[] = [
  { moves: '0fc839b2099d38b2f22155bb330085d', winIn: 2, solution: 10 },
  { moves: 'c6047ea53ba16d9d9b996ddae3', winIn: 3, solution: 3 },
  { moves: '2caedaa1b9399fbbf3cd1044d17365663ffba91ed26000445855888', winIn: 4, solution: 7 },
  { moves: 'c0fdf32f0f32ccc3dd32001d2444', winIn: 5, solution: 9 },
];
