import { describe, expect, test } from 'vitest';
import { COLUMNS, isFinished, isFull, LINES, NONE, place, takeBack, type Board } from '../../src/games/connect4/board';
import { readPosition } from '../../src/games/connect4/notation';
import {
  chooseCasualMove,
  kindOf,
  Prover,
  searchMove,
  type CasualLevel,
  type LineKind,
} from '../../src/games/connect4/search';
import { playGame, type Mover } from '../../src/tools/opponents-match';

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);

/** The side to move loses at once unless it plays `block`. */
const THREATS: Record<LineKind, { moves: string; block: number }> = {
  straight: { moves: '4f5c6', block: 7 },
  flat: { moves: '0455a', block: 15 },
  climbing: { moves: '666745775', block: 7 },
  space: { moves: 'af0ff55aa', block: 15 },
};

function misses(level: CasualLevel, kind: LineKind): number[] {
  const { moves, block } = THREATS[kind];
  return SEEDS.filter((seed) => chooseCasualMove({ moves, level, seed }) !== block);
}

describe('blind spots', () => {
  test('the 76 lines are 48 straight ones, 8 flat, 16 climbing and 4 space diagonals', () => {
    const count = (kind: LineKind): number => LINES.filter((line) => kindOf(line) === kind).length;
    expect([count('straight'), count('flat'), count('climbing'), count('space')]).toEqual([48, 8, 16, 4]);
  });

  test.each(Object.entries(THREATS))('the %s example is a threat of that kind', (kind, { moves, block }) => {
    const { board } = readPosition(`${moves}e${block.toString(16)}`);
    expect(kindOf(LINES[board.winningLine]!)).toBe(kind);
    expect(new Prover(moves).winningColumn(0)).toBe(NONE);
  });

  test.each(['beginner', 'easy'] as const)('%s misses a line more often the harder it is to see', (level) => {
    expect(misses(level, 'space').length).toBeGreaterThan(misses(level, 'climbing').length);
    expect(misses(level, 'climbing').length).toBeGreaterThan(misses(level, 'flat').length);
    expect(misses(level, 'flat').length).toBeGreaterThan(misses(level, 'straight').length);
  });

  test('medium blocks every row, but misses some space diagonals', () => {
    expect(misses('medium', 'straight')).toEqual([]);
    expect(misses('medium', 'space')).not.toEqual([]);
  });

  test('a seed that sees a line sees it later in the game too', () => {
    const { moves, block } = THREATS.space;
    const missed = misses('easy', 'space');
    const blocksLater = (seed: number): boolean =>
      chooseCasualMove({ moves: `${moves}8e`, level: 'easy', seed }) === block;
    const changed = SEEDS.filter((seed) => blocksLater(seed) === missed.includes(seed));
    // A player who does not see the line can still land in its column by luck.
    expect(changed.length).toBeLessThan(SEEDS.length / 10);
  });
});

test('a spent budget still gives a legal move', () => {
  expect(searchMove('00003333', { depth: 5, nodes: 1, followsThreats: true, whim: 0 }, 1)).toBe(12);
});

/** The definition of a forced win, with no short cuts. */
function winsPlainly(board: Board, turns: number): boolean {
  const open = (): number[] => [...Array(COLUMNS).keys()].filter((column) => !isFull(board, column));
  const after = (column: number, holds: () => boolean): boolean => {
    place(board, column);
    const result = holds();
    takeBack(board, column);
    return result;
  };
  const everyReplyLoses = (): boolean =>
    open().every((reply) => after(reply, () => !isFinished(board) && winsPlainly(board, turns - 1)));
  return open().some((column) =>
    after(column, () => board.winningLine !== NONE || (turns > 1 && !isFinished(board) && everyReplyLoses())),
  );
}

test('the prover agrees with a search that prunes nothing', () => {
  const medium: Mover = (moves, seed) => chooseCasualMove({ moves, level: 'medium', seed });
  const answers = new Set<string>();
  for (const game of SEEDS.slice(0, 20)) {
    const { moves } = playGame([medium, medium], game);
    for (let back = 1; back <= 7; back++) {
      const position = moves.slice(0, -back);
      for (let turns = 1; turns <= (position.length > 44 ? 4 : 3); turns++) {
        const wins = winsPlainly(readPosition(position).board, turns);
        expect(new Prover(position).winsWithin(turns), `${position} in ${turns}`).toBe(wins);
        answers.add(`${turns} ${wins}`);
      }
    }
  }
  expect(answers.size).toBe(8);
});
