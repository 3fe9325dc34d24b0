import { expect, test } from 'vitest';
import { IDLE, pointAt, press } from '../../src/core/command';
import game from '../../src/games/connect4';
import { rules, UNDO_VALUES } from '../../src/games/connect4/rules';
import { versusSidebar } from '../../src/games/connect4/view/versus-sidebar';
import { DRAWN_GAME } from './table';

const click = (column) => pointAt(column) + press('action');
const UNDO = press('undo');

function start(moves = '') {
  const state = rules.start([], { mode: 'versus', difficulty: '', level: 1, players: 2, moves }, 1);
  const notices = [];
  const send = (...commands) =>
    rules.step(state, commands, (event) => notices.push(...[game.notice(event, state)?.words.en ?? []].flat()));
  const settle = () => Array.from({ length: 40 }, () => send());
  return { state, notices, send, settle };
}

test('each seat has its own cursor, and a click counts only on its turn with the board at rest', () => {
  const { state, send, settle } = start();
  send(pointAt(2), click(7));
  expect(state.cursors.map(({ column }) => column)).toEqual([2, 7]);
  send(click(2), click(7));
  send(click(2), click(7));
  settle();
  expect(state.moves).toBe('2');
  send(click(3), click(7));
  settle();
  expect(state.moves).toBe('27');
});

test.each([
  ['012', [UNDO, IDLE], '01'],
  ['012', [IDLE, UNDO], '0'],
  ['01', [UNDO, IDLE], ''],
])('in %s an undo waits for consent, and takes back the asker’s own move', (moves, ask, left) => {
  const { state, send } = start(moves);
  send(...ask);
  send(...ask);
  expect(state.moves).toBe(moves);
  expect(game.readouts(state).at(-1).label.en).toBe('Asks to undo');
  send(...ask.toReversed());
  send(press('redo'), press('redo'));
  expect([state.moves, state.versus.asker]).toEqual([left, null]);
});

test('a move declines, and a side that has not moved cannot ask', () => {
  const { state, notices, send } = start('0');
  send(IDLE, UNDO);
  send(UNDO);
  send(IDLE, click(5));
  expect([state.moves, state.versus.asker]).toEqual(['05', null]);
  expect(notices).toEqual([
    'Striped teal has no move to take back',
    'Plain amber asks to take a move back',
    'Striped teal: b2, level 1',
    'Striped teal declines the undo',
  ]);
});

test('the sidebar asks, declines, withdraws and agrees, and has no coach', () => {
  const { state, send } = start('01');
  const buttons = (seat) =>
    versusSidebar({ seat, point: (value) => send(...[IDLE, IDLE].with(seat, pointAt(value))) }, state).flatMap(
      (widget) => widget.buttons ?? [],
    );
  const push = (seat, name) =>
    buttons(seat)
      .find(({ label }) => label.en === name)
      .press();
  expect(buttons(1).map(({ label }) => label.en)).toEqual(['Ask to undo', 'Spread']);
  for (const [seat, answer, moves] of [
    [0, 'Decline', '01'],
    [1, 'Withdraw', '01'],
    [0, 'Agree', '0'],
  ]) {
    push(1, 'Ask to undo');
    send(IDLE, pointAt(UNDO_VALUES.agree));
    push(seat, answer);
    expect([state.moves, state.versus.asker]).toEqual([moves, null]);
  }
});

test.each([
  ['0101010', ['won', 'lost']],
  ['f0f1f2e3', ['lost', 'won']],
  [DRAWN_GAME, ['draw', 'draw']],
])('the end of %s has a result for each seat, and stands', (moves, outcomes) => {
  const { state, send } = start(moves);
  const before = structuredClone(state);
  for (const command of [UNDO, UNDO, press('left')]) send(command, command);
  expect(state).toEqual(before);
  expect(rules.results(state).map(({ outcome }) => outcome)).toEqual(outcomes);
});

test.each([0, 1])('a bot in seat %i agrees to an undo, and plays its own side alone', (seat) => {
  const { state, send } = start('0516');
  const bot = game.bot(1, seat);
  send(...[UNDO, UNDO].with(seat, IDLE));
  for (let tick = 0; tick < 200; tick++) send(...[IDLE, IDLE].with(seat, bot(state)));
  expect(state.moves).toBe(seat === 0 ? '051' : '05');
  send(...[click(15), click(15)].with(seat, IDLE));
  for (let tick = 0; tick < 400; tick++) send(...[IDLE, IDLE].with(seat, bot(state)));
  expect(state.moves).toHaveLength(seat === 0 ? 5 : 4);
});
