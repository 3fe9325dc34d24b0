import { PIECE_SIZE, SHIELD_PLAN, SHIELD_XS, SHIELD_Z } from './field';
import type { Emit, Piece, State } from './state';

export function createPieces(): Piece[] {
  const pieces: Piece[] = [];
  for (const centre of SHIELD_XS) {
    SHIELD_PLAN.forEach((line, row) => {
      const z = SHIELD_Z + (row - (SHIELD_PLAN.length - 1) / 2) * PIECE_SIZE;
      for (let column = 0; column < line.length; column++) {
        const x = centre + (column - (line.length - 1) / 2) * PIECE_SIZE;
        if (line[column] === '#') pieces.push({ x, z, intact: true });
      }
    });
  }
  return pieces;
}

export function breakPiece(state: State, piece: number, emit: Emit): void {
  state.pieces[piece]!.intact = false;
  emit({ type: 'pieceBroken', piece });
}

export function repairShields({ pieces }: State): void {
  for (const piece of pieces) piece.intact = true;
}
