import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pointAt, press } from '../../src/core/command';
import { Session } from '../../src/core/session';
import { createRival } from '../../src/games/connect4/bot';
import { analyse } from '../../src/games/connect4/coach/analysis';
import { findThreats } from '../../src/games/connect4/coach/threats';
import { Engine } from '../../src/games/connect4/engine';
import { digitOf, readPosition } from '../../src/games/connect4/notation';
import { chooseMove } from '../../src/games/connect4/opponents';
import { PUZZLES } from '../../src/games/connect4/puzzles';
import { COMPUTER, PERSON, positionOf, reviewValue, rules, seatToMove } from '../../src/games/connect4/rules';
import { alwaysIn, Table } from './table';

const start = (mode, moves = '', level = 1) => rules.start([], { mode, difficulty: 'easy', level, moves }, 1);

describe('redo', () => {
  test('plays back what undo took, until another move is made', () => {
    const table = new Table().play('05a').press('undo', 'undo', 'redo').wait(60);
    expect(table.state.moves).toBe('05');
    expect(table.play('f').press('redo').wait(60).state.moves).toBe('05f');
    expect(table.count('nothingToRedo')).toBe(1);
  });

  test('gives back the computer’s own answers, however quickly it is pressed', () => {
    const table = new Table('', createRival('easy', 1, null)).play('05a');
    const { moves } = table.state;
    expect(table.press('undo', 'undo', 'undo').state.moves).toBe('');
    expect(table.press('redo', 'redo', 'redo', 'redo').wait(400).state.moves).toBe(moves);
  });

  test('after any run of undo and redo the game is a start of the one that was played', () => {
    const presses = fc.array(fc.tuple(fc.constantFrom('undo', 'redo'), fc.nat(40)), { maxLength: 14 });
    fc.assert(
      fc.property(presses, fc.boolean(), (script, hasRival) => {
        const table = new Table('', hasRival ? alwaysIn(9) : undefined).play('05a');
        const { moves } = table.state;
        for (const [button, ticks] of script) table.press(button).wait(ticks);
        table.wait(300);
        expect(table.state.moves + table.state.undone).toBe(moves);
      }),
      { seed: 1 },
    );
  });
});

test('a review steps through a finished game, which stays finished', () => {
  const table = new Table('1717171').press('left', 'left', 'right');
  expect([table.state.rewound, table.status.outcome, table.state.moves]).toEqual([1, 'won', '1717171']);
  expect(table.send(pointAt(reviewValue(0))).press('left').state.rewound).toBe(7);
  expect(table.send(pointAt(reviewValue(8))).state.rewound).toBe(7);
});

test('either side may start, and a game’s link opens it with everyone on the same side', () => {
  expect([seatToMove(start('computer')), seatToMove(start('second'))]).toEqual([PERSON, COMPUTER]);
  const table = new Table('', () => 0).play('5');
  expect(start('computer', positionOf(table.state).position).computerSide).toBe(table.state.computerSide);
  expect(start('second', '5').computerSide).toBe(0);
});

describe('a puzzle', () => {
  function attempt(level, choose) {
    const state = start('puzzle', '', level);
    const playAs = (seat, pick) => () =>
      seatToMove(state) === seat && state.falling === -1 && !session.isOver ? pointAt(pick()) + press('action') : 0;
    const defend = () => chooseMove({ moves: state.moves, level: 'defence', seed: 1 });
    const session = new Session(rules, state, [playAs(PERSON, () => choose(state)), playAs(COMPUTER, defend)]);
    while (!session.isOver) session.step();
    return { outcome: session.status.outcome, played: state.moves.length - PUZZLES[level - 1].moves.length };
  }

  test('is won by its solution in just the stated moves', () => {
    const engine = new Engine(4);
    const { moves, solution, winIn } = PUZZLES[0];
    const best = (state) => (state.moves === moves ? solution : engine.bestMove(state.moves, { nodes: 5000 }).column);
    expect(attempt(1, best)).toEqual({ outcome: 'won', played: 2 * winIn - 1 });
  });

  test('is lost once the moves are used up', () => {
    const wrong = (state) =>
      state.board.heights.findIndex((height, column) => height < 4 && column !== PUZZLES[0].solution);
    expect(attempt(1, wrong).outcome).toBe('lost');
  });
});

test('threats are the cells that would win, and the column under the other side’s is forbidden', () => {
  // Amber has three on the second level of the back row, and column 3 is empty.
  expect(findThreats(readPosition('01122f0').board)).toEqual({ cells: [[19], []], forbidden: [3] });
  expect(findThreats(readPosition('01122f0e').board).forbidden).toEqual([]);
});

test('the review finds the move that lost, which may come before the last, and one that was better', () => {
  // Teal lets amber make two threats with column 0, and can then block only one.
  const moves = '17274e8e03c';
  expect(readPosition(moves).board.winningLine).not.toBe(-1);
  const { after, better } = analyse({ wants: 'review', moves }, { nodes: 40_000 }).mistake;
  expect([after % 2, after < moves.length - 2, better.proven === 'loss']).toEqual([1, true, false]);
  expect(digitOf(better.column)).not.toBe(moves[after]);
  expect(new Engine(4).bestMove(moves.slice(0, after + 1), { nodes: 200_000 }).proven).toBe('win');
});
