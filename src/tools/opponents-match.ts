import { createBoard, isFinished, place, sideToMove, winner, type Side } from '../games/connect4/board';
import { digitOf } from '../games/connect4/notation';

export type Mover = (moves: string, seed: number) => number;

/** Each side has a seed of its own, or the two would share their blind spots. */
export function playGame(movers: readonly [Mover, Mover], game: number): { moves: string; winner: Side | null } {
  const board = createBoard();
  let moves = '';
  while (!isFinished(board)) {
    const side = sideToMove(board);
    const column = movers[side](moves, 2 * game + side);
    place(board, column);
    moves += digitOf(column);
  }
  return { moves, winner: winner(board) };
}

export interface MatchResult {
  wins: number;
  draws: number;
  losses: number;
  /** A draw counts as half a win. */
  score: number;
}

/** The result for `player`, who starts every other game. */
export function playMatch(player: Mover, opponent: Mover, games: number): MatchResult {
  let wins = 0;
  let draws = 0;
  for (let game = 0; game < games; game++) {
    const side = game % 2;
    const ending = playGame(side === 0 ? [player, opponent] : [opponent, player], game);
    if (ending.winner === side) wins++;
    if (ending.winner === null) draws++;
  }
  return { wins, draws, losses: games - wins - draws, score: (wins + draws / 2) / games };
}
