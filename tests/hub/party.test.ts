import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hold, press } from '../../src/core/command';
import snake from '../../src/games/snake';
import { ACTIONS, DEFAULT_BINDINGS, rebound, SHORTCUTS } from '../../src/hub/input/bindings';
import { dailyGame, dailySeed, today } from '../../src/hub/links/daily';
import { OptionParser } from '../../src/hub/links/option-parser';
import { readQuery } from '../../src/hub/links/query';
import { parseSetup } from '../../src/hub/links/setup';
import { PadSeats, partyBindings, partyKey, seatKeys } from '../../src/hub/input/party';
import { readTable, tableOf } from '../../src/hub/storage/scores';
import { Seat } from '../../src/hub/input/seat';

const party = { fewest: 2, colors: ['a', 'b', 'c', 'd'], players: 1, bots: 3 };
const game = { ...snake, modes: { ...snake.modes, levels: { ...snake.modes.levels, party } } };

function resolve(search) {
  const parser = new OptionParser();
  const setup = parseSetup(game, readQuery(search).options, parser);
  return { ...setup, ...setup.options, complaints: parser.complaints.length };
}

test.each([
  ['?mode=levels', 1, 3, 0],
  ['?mode=levels&players=3', 3, 1, 0],
  ['?mode=levels&players=2&bots=0', 2, 0, 0],
  ['?mode=levels&players=1&bots=0', 1, 3, 1],
  ['?mode=levels&players=4&bots=1', 4, 0, 1],
  ['?mode=classic&players=2', 1, 0, 1],
])('%s seats %i people and %i bots', (search, players, bots, complaints) => {
  expect(resolve(search)).toMatchObject({ players, bots, complaints });
});

test('four people share no key with each other or with a shortcut', () => {
  const keys = [0, 1, 2, 3].flatMap((seat) => Object.values(seatKeys(DEFAULT_BINDINGS, seat)).flat());
  const all = [...keys, ...SHORTCUTS.flatMap((shortcut) => DEFAULT_BINDINGS[shortcut])];
  expect(new Set(all).size).toBe(all.length);
  expect(['KeyW', 'ArrowLeft', 'Enter', 'KeyI'].map((code) => partyKey(DEFAULT_BINDINGS, 2, code))).toEqual([
    { seat: 0, button: 'up' },
    { seat: 1, button: 'left' },
    { seat: 1, button: 'action' },
    null,
  ]);
});

test('however keys are rebound, no player or shortcut has another’s key', () => {
  const codes = [...[...'IJKLOWEP'].map((letter) => `Key${letter}`), 'ShiftRight', 'Numpad8', 'Numpad2', 'Numpad0'];
  const change = fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(1), fc.constantFrom(...codes));
  fc.assert(
    fc.property(
      fc.array(change, { maxLength: 40, size: 'max' }),
      fc.integer({ min: 2, max: 4 }),
      (changes, players) => {
        let chosen = DEFAULT_BINDINGS;
        for (const [action, place, code] of changes)
          chosen = rebound(chosen, action, place % chosen[action].length, code);
        const bindings = partyBindings(chosen, players);
        const keys = Array.from({ length: players }, (_, seat) => Object.values(seatKeys(bindings, seat))).flat(2);
        const all = [...keys, ...SHORTCUTS.flatMap((shortcut) => bindings[shortcut])];
        expect(new Set(all.filter(Boolean)).size).toBe(all.length);
      },
    ),
    { seed: 1 },
  );
  const onK = rebound(DEFAULT_BINDINGS, 'up', 1, 'KeyK');
  expect([2, 3].map((players) => partyBindings(onK, players).up[1])).toEqual(['KeyK', 'KeyW']);
});

test('pads take the last seats, and keep them when another is pulled out', () => {
  const seats = new PadSeats();
  seats.deal([0, 2], 3);
  expect([seats.seatOf(0, [0, 2]), seats.seatOf(2, [0, 2]), seats.seatOf(2, [2])]).toEqual([1, 2, 2]);
  expect([seats.seatOf(1, [1, 2]), seats.seatOf(3, [1, 2, 3]), seats.seatOf(4, [1, 2, 3, 4])]).toEqual([1, 0, -1]);
});

test('under a riding camera, keys count from where the hero faces', () => {
  const seat = new Seat({ steering: 'board' }, () => ({ quarterTurns: 0, facing: 1 }));
  seat.down('KeyW', 'up');
  seat.tap('right');
  seat.tap('right');
  expect([seat.next(), seat.next(), seat.next()]).toEqual([
    press('right'),
    press('down') + hold('right'),
    press('left') + hold('right'),
  ]);
  seat.down('KeyA', 'left');
  seat.up('KeyA');
  expect([seat.next(), seat.next()]).toEqual([press('up'), hold('up')]);
});

test('a daily challenge is the same for everybody, whatever else its link says', () => {
  expect(resolve('?daily=2026-12-25&mode=levels&difficulty=easy&level=4&seed=1&players=2')).toEqual(
    resolve('?daily=2026-12-25'),
  );
  expect(resolve('?daily=Today').daily).toBe(today());
  expect(resolve('?daily=2026-02-30')).toMatchObject({ daily: '', complaints: 1 });
  expect(today(new Date(2027, 0, 1, 0, 30))).toBe('2027-01-01');
  // Links to past challenges rest on this seed.
  expect(dailySeed('2026-12-25')).toMatchInlineSnapshot(`1294219629`);
  const days = [21, 22, 23, 24, 25].map((day) => `2026-12-${day}`);
  expect(new Set(days.map(dailySeed)).size).toBe(5);
  expect(days.map((day) => dailyGame(day, [...'abcde'])).sort()).toEqual([...'abcde']);
});

test('daily and wrapped games have tables of their own, under the names that are stored', () => {
  const tables = ['?theme=night', '?wrap=1', '?daily=2026-12-25'].map((search) => tableOf(game, resolve(search)));
  expect(tables.map(({ mode }) => mode)).toEqual(['classic', 'classic+wrap', 'arcade@2026-12-25']);
  expect(readTable(tables[1])).toEqual({ mode: 'classic', daily: '', options: [['difficulty', 'medium'], ['wrap']] });
  expect(readTable(tables[2])).toMatchObject({ mode: 'arcade', daily: '2026-12-25' });
});
