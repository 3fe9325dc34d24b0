import { describe, expect, test } from 'vitest';
import { NONE, winner } from '../../src/games/connect4/board';
import { digitOf, readPosition } from '../../src/games/connect4/notation';
import { chooseMove } from '../../src/games/connect4/opponents';
import { PUZZLES } from '../../src/games/connect4/puzzles';
import { Prover } from '../../src/games/connect4/search';
import { faultsOf } from '../../src/tools/connect4-puzzle-search';

test('there are at least 30 different puzzles, shortest first, for both colours', () => {
  const lengths = PUZZLES.map(({ winIn }) => winIn);
  expect(new Set(PUZZLES.map(({ moves }) => readPosition(moves).board.cells.join())).size).toBe(PUZZLES.length);
  expect(PUZZLES.length).toBeGreaterThanOrEqual(30);
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  expect(new Set(PUZZLES.map(({ moves }) => moves.length % 2)).size).toBe(2);
});

describe.each(PUZZLES)('win in $winIn from $moves', ({ moves, winIn, solution }) => {
  test('one first move wins in that many, none in fewer, and no other at all', () => {
    expect(faultsOf({ moves, winIn, solution })).toEqual([]);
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
