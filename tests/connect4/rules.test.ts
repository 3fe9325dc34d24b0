import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUTTONS, hold, IDLE, pointAt, press } from '../../src/core/command';
import { createBoard, levelOf, LINES, NONE, place, winner, xOf, zOf } from '../../src/games/connect4/board';
import { readPosition } from '../../src/games/connect4/notation';
import { FALL_TICKS, rules } from '../../src/games/connect4/rules';
import { picture } from '../support/drawing';
import { alwaysIn, DRAWN_GAME, Table } from './table';

describe('the board', () => {
  test('has 16 columns of 4 cells', () => {
    const table = new Table().play(DRAWN_GAME);
    expect(table.state.board.heights).toEqual(Array(16).fill(4));
    expect(table.picture()).not.toContain('.');
  });

  test('a marble falls to the lowest free cell, and the sides alternate', () => {
    expect(new Table().play('555c').picture()).toBe(
      picture(`
        .... .... .... ....
        .A.. .T.. .A.. ....
        .... .... .... ....
        T... .... .... ....`),
    );
  });

  test('a full column refuses a marble, and the turn stays', () => {
    const table = new Table('7777').play('7');
    expect(table.events.at(-1)).toEqual({ type: 'refused', column: 7 });
    expect(table.play('0').state.moves).toBe('77770');
    expect(table.picture()[0]).toBe('A');
  });
});

describe('the cursor', () => {
  test('moves along x and z with the keys, and stops at the edge', () => {
    const table = new Table().send(pointAt(0));
    expect(table.press('up', 'left').cursor).toBe(0);
    expect(table.press('right', 'right', 'down').cursor).toBe(6);
    expect(table.press('right', 'right', 'action').state.moves).toBe('7');
  });

  test('goes where the mouse points, if that is a column', () => {
    expect(new Table().send(pointAt(14)).send(pointAt(16)).cursor).toBe(14);
  });

  test('a held direction repeats after a pause, until it is let go', () => {
    const table = new Table().send(pointAt(0)).press('right');
    expect(table.send(hold('right'), 17).cursor).toBe(1);
    expect(table.send(hold('right')).cursor).toBe(2);
    expect(table.wait(60).cursor).toBe(2);
  });

  test('a held drop key drops once', () => {
    expect(new Table().press('action').send(hold('action'), 200).state.moves).toHaveLength(1);
  });
});

describe('the end', () => {
  test('there are 76 different lines, all straight', () => {
    expect(new Set(LINES.map(String)).size).toBe(76);
    for (const line of LINES) {
      for (const axis of [xOf, zOf, levelOf]) expect(line.map(axis).join('')).toMatch(/^(0123|3210|(\d)\2{3})$/);
    }
  });

  test('four in any line wins, whichever marble comes last', () => {
    LINES.forEach((line, index) => {
      for (const last of line) {
        const board = createBoard();
        for (const cell of line) if (cell !== last) board.cells[cell] = 0;
        board.heights[last % 16] = levelOf(last);
        place(board, last % 16);
        expect(board.winningLine).toBe(index);
      }
    });
  });

  test('a diagonal through the cube wins once its last marble lands, and the line is known', () => {
    const table = new Table('055aa1afff').click(15);
    expect(table.status.outcome).toBe('playing');
    expect(table.wait(FALL_TICKS[3]!).status.outcome).toBe('won');
    expect(LINES[table.state.board.winningLine]).toEqual([0, 21, 42, 63]);
    expect(table.count('ended')).toBe(1);
  });

  test('a full board without a line is a draw', () => {
    expect(new Table().play(DRAWN_GAME).status).toEqual({ outcome: 'draw', score: 0, lives: 0 });
  });

  test('no move follows a win, not even one that was waiting', () => {
    expect(new Table('01010').click(1).click(0).click(5).wait(99).play('6').state.moves).toBe('0101010');
  });

  test('only a win against the computer scores, and a quicker one scores more', () => {
    const scatter = (columns: number[]) => (state: Table['state']) =>
      alwaysIn(columns[Math.floor(state.moves.length / 2)] ?? 0)(state);
    expect(new Table('', scatter([5, 6, 11])).play('0000').status).toMatchObject({ outcome: 'won', score: 1500 });
    expect(new Table('', scatter([5, 6, 11, 13])).play('10000').status).toMatchObject({ outcome: 'won', score: 1450 });
    expect(new Table('', alwaysIn(5)).play('012f').status).toMatchObject({ outcome: 'lost', score: 0 });
    expect(new Table().play('0101010').status).toMatchObject({ outcome: 'won', score: 0 });
  });

  test('an undo costs points', () => {
    expect(new Table('', alwaysIn(5)).play('1').press('undo').play('0000').status.score).toBe(1400);
  });
});

describe('a move made while a marble is falling', () => {
  test('is played once, in order, in the column that was chosen', () => {
    const table = new Table().click(0).click(0).click(7).send(pointAt(3));
    expect(table.state.moves).toBe('0');
    expect(table.wait(300).state.moves).toBe('007');
    expect(table.count('landed')).toBe(3);
  });

  test('waits for the answer of the computer', () => {
    expect(new Table('', alwaysIn(5)).click(0).click(1).wait(300).state.moves).toBe('0515');
  });

  test('is refused if its column has filled meanwhile', () => {
    const table = new Table('00').click(0).click(0).click(0).wait(300);
    expect(table.state.moves).toBe('0000');
    expect(table.count('refused')).toBe(1);
  });
});

describe('undo', () => {
  test('takes back one move between two people, even in mid-air', () => {
    const table = new Table().play('05').click(10).wait(3).press('undo').wait(60);
    expect(table.state).toMatchObject({ moves: '05', board: readPosition('05').board });
    expect(table.count('landed')).toBe(2);
    expect(table.cursor).toBe(10);
  });

  test('goes back to the previous turn of the person against the computer', () => {
    expect(new Table('', alwaysIn(5)).play('01').press('undo').state.moves).toBe('05');
    expect(new Table('', alwaysIn(5)).play('0').click(1).press('undo').wait(99).state.moves).toBe('05');
  });

  test('takes back a waiting move before a played one', () => {
    expect(new Table().click(0).click(1).press('undo').wait(99).state.moves).toBe('0');
  });

  test('reopens a finished game', () => {
    const table = new Table().play('0101010').press('undo');
    expect(table.status.outcome).toBe('playing');
    expect(winner(table.play('21').state.board)).toBe(1);
  });

  test('says so when there is no earlier turn', () => {
    expect(new Table().press('undo').events).toEqual([{ type: 'nothingToUndo' }]);
    expect(new Table('0', alwaysIn(5)).press('undo').count('nothingToUndo')).toBe(1);
  });
});

describe('notation', () => {
  test('05af is four moves along a diagonal', () => {
    expect(new Table('05af').picture()).toBe(
      picture(`
        A... .... .... ....
        .T.. .... .... ....
        ..A. .... .... ....
        ...T .... .... ....`),
    );
  });

  test('upper case and spaces are accepted, and a dash is the empty board', () => {
    expect(new Table(' 0 5\tAF ').state.moves).toBe('05af');
    expect(readPosition('-')).toMatchObject({ moves: '', fault: null });
  });

  test.each([
    ['05 g', 'move 3 ("g") is not a column (use 0-9 and a-f)'],
    ['AAAAA', 'move 5 ("A") goes into a full column'],
    ['01010102', 'move 8 ("2") comes after the end of the game'],
  ])('%s names its bad move', (moves, message) => {
    expect(readPosition(moves).fault?.en).toBe(message);
  });

  test('the person takes the side to move in a given position', () => {
    const table = new Table('05a', alwaysIn(3)).wait(99);
    expect(table.state).toMatchObject({ moves: '05a', computerSide: 0 });
    expect(table.play('f').state.moves).toBe('05af3');
  });

  test('whatever the text, the moves that were read are legal', () => {
    const symbols = fc.string({ unit: fc.constantFrom(...'0015aF g-é😀'), maxLength: 40 });
    fc.assert(
      fc.property(symbols, (source) => {
        const position = readPosition(source);
        expect(readPosition(position.moves)).toEqual({ ...position, fault: null });
      }),
      { seed: 4 },
    );
  });
});

describe('under any commands', () => {
  const command = fc.oneof(
    fc.constant(IDLE),
    fc.constantFrom(...BUTTONS).map(press),
    fc.nat(17).map((column) => pointAt(column) + press('action')),
  );
  const script = fc.array(fc.tuple(command, fc.nat(30)), { minLength: 20, maxLength: 120, size: 'max' });
  const run = (table: Table, steps: [number, number][]): Table =>
    steps.reduce((_, [sent, pause]) => table.send(sent).wait(pause), table);

  test('the board is what its moves say, and every marble is accounted for', () => {
    fc.assert(
      fc.property(script, fc.boolean(), (steps, hasRival) => {
        const table = run(new Table('', hasRival ? alwaysIn(6) : undefined), steps);
        const { moves, board } = table.state;
        expect(readPosition(moves)).toEqual({ moves, board, fault: null });
        expect(table.count('dropped') - table.count('lifted')).toBe(board.cells.filter((side) => side !== NONE).length);
      }),
      { seed: 4 },
    );
  });

  test('a copy of the state goes on as the original does', () => {
    fc.assert(
      fc.property(script, script, (before, after) => {
        const original = run(new Table(), before);
        const copy = new Table();
        Object.assign(copy.state, JSON.parse(JSON.stringify(original.state)));
        expect(run(copy, after).state).toEqual(run(original, after).state);
      }),
      { seed: 4, numRuns: 30 },
    );
  });
});

test.each([
  ['computer', '0101010', 'won', 1],
  ['computer', '01010121', 'lost', 1],
  ['second', '0101010', 'lost', 0],
  ['classic', '01010121', 'won', null],
])(
  'a finished game opened in mode %s at %s keeps its result, and earns nothing',
  (mode, moves, outcome, computerSide) => {
    const state = rules.start([], { mode, difficulty: 'easy', level: 1, moves }, 1);
    expect([rules.status(state), state.computerSide]).toEqual([{ score: 0, lives: 0, outcome }, computerSide]);
  },
);
