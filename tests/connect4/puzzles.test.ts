import { describe, expect, test } from 'vitest';
import { isFinished, NONE, winner } from '../../src/games/connect4/board';
import { Engine, type Result } from '../../src/games/connect4/engine';
import { digitOf, readPosition } from '../../src/games/connect4/notation';
import { chooseMove } from '../../src/games/connect4/opponents';
import { PUZZLES } from '../../src/games/connect4/puzzles';
import { Prover } from '../../src/games/connect4/search';

test('there are at least 30 different puzzles, shortest first, for both colours', () => {
  const lengths = PUZZLES.map(({ winIn }) => winIn);
  expect(new Set(PUZZLES.map(({ moves }) => readPosition(moves).board.cells.join())).size).toBe(PUZZLES.length);
  expect(PUZZLES.length).toBeGreaterThanOrEqual(30);
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  expect(new Set(PUZZLES.map(({ moves }) => moves.length % 2)).size).toBe(2);
});

const engine = new Engine(16);

/** The engine spends a share of any budget before it tries its solver, so small budgets go first. */
function provenResult(moves: string): Result | null {
  for (let nodes = 10_000; nodes < 50_000_000; nodes *= 4) {
    const { proven } = engine.bestMove(moves, { nodes });
    if (proven) return proven;
  }
  return null;
}

describe.each(PUZZLES)('win in $winIn from $moves', ({ moves, winIn, solution }) => {
  test('one first move wins in that many, and none in fewer', () => {
    const { board, fault } = readPosition(moves);
    expect([fault, isFinished(board)]).toEqual([null, false]);
    const prover = new Prover(moves);
    expect(prover.winsWithin(winIn - 1)).toBe(false);
    expect(prover.openColumns().filter((column) => prover.forcesWin(column, winIn))).toEqual([solution]);
  });

  test('no other first move wins at all', () => {
    for (const column of new Prover(moves).openColumns()) {
      const proven = provenResult(moves + digitOf(column));
      expect(column === solution ? ['loss'] : ['win', 'draw'], `column ${column}`).toContain(proven);
    }
  });

  test('the defence lasts to the last move', () => {
    let game = moves;
    for (let left = winIn; left > 1; left--) {
      const prover = new Prover(game);
      game += digitOf(prover.openColumns().find((column) => prover.forcesWin(column, left))!);
      game += digitOf(chooseMove({ moves: game, level: 'defence', seed: left }));
      expect(left > 2 && new Prover(game).winsWithin(left - 2), game).toBe(false);
    }
    game += digitOf(new Prover(game).winningColumn(0));
    expect(winner(readPosition(game).board)).toBe(moves.length % 2);
  });

  test('the defence escapes after a wrong first move', () => {
    const prover = new Prover(moves);
    const wrong = prover.openColumns().find((column) => column !== solution && !prover.allowsWin(column, 1));
    const game = moves + digitOf(wrong ?? prover.openColumns().find((column) => column !== solution)!);
    const reply = chooseMove({ moves: game, level: 'defence', seed: 0 });
    const { winningLine } = readPosition(game + digitOf(reply)).board;
    expect(winningLine === NONE && new Prover(game).allowsWin(reply, winIn - 1)).toBe(false);
  });
});
