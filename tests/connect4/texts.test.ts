import { expect, test } from 'vitest';
import { ending, notice } from '../../src/games/connect4/texts';
import { alwaysIn, DRAWN_GAME, Table } from './table';

test('each move is announced with its player and cell', () => {
  const { events, state } = new Table('', alwaysIn(6)).play('6');
  expect(events.flatMap((event) => notice(event, state)?.words.en ?? [])).toEqual([
    'You: c2, level 1',
    'Computer: c2, level 2',
  ]);
});

test.each([
  ['0101010', 'Plain amber wins', 'Four in one column, after 7 moves.'],
  ['f0f1f2e3', 'Striped teal wins', 'Four in a row on level 1, after 8 moves.'],
  ['0051a2f', 'Plain amber wins', 'A diagonal on level 1, after 7 moves.'],
  ['055aa1affff', 'Plain amber wins', 'A diagonal from corner to corner of the cube, after 11 moves.'],
  [DRAWN_GAME, 'A draw', 'All 64 cells are full, and nobody has four in a line.'],
])('the end of %s says what happened', (moves, title, detail) => {
  expect(ending(new Table(moves).state)).toMatchObject({ title: { en: title }, detail: { en: detail } });
});
