import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hold, IDLE, pointAt, press } from '../../src/core/command';
import { Tape } from '../../src/core/tape';
import { openReplay } from '../../src/hub/links/editions';
import { packReplay, readReplay } from '../../src/hub/links/formats';
import { unpack } from '../../src/hub/links/packing';
import { readTape, writeTape } from '../../src/hub/links/tape-format';
import { LOADED, masher, MODES, playBack, record } from '../support/runs';

const COMMAND = fc.oneof(
  fc.constantFrom(IDLE, press('up'), hold('up'), hold('up') + press('action'), pointAt(2 ** 36) + press('left')),
  fc.maxSafeNat(),
);

test('a tape gives back every command, also once written and read', () => {
  const stretches = fc.array(fc.tuple(COMMAND, fc.constantFrom(1, 1, 2, 76, 77, 78, 1400)));
  fc.assert(
    fc.property(stretches, (pairs) => {
      const commands = pairs.flatMap(([command, ticks]) => Array(ticks).fill(command));
      const tape = new Tape();
      commands.forEach((command, tick) => tape.record(tick, command));
      const read = readTape(JSON.parse(JSON.stringify(writeTape(tape))), commands.length);
      expect(commands.findIndex((command, tick) => read.at(tick) !== command)).toBe(-1);
    }),
    { seed: 1, numRuns: 60 },
  );
});

describe.each(MODES)('%s %s', (id, mode) => {
  test('ends in the same state from its file, and from any checkpoint', async () => {
    const { replay, state } = record(id, { mode }, 7, 2500);
    const read = readReplay(await unpack(await packReplay(replay)));
    const player = openReplay(LOADED[id], read);
    expect(playBack(read, read.length, player).state).toEqual(state);
    expect(playBack(read, read.length, player).state).toEqual(state);
    const middle = Math.floor(read.length / 2);
    expect(playBack(read, middle, player).state).toEqual(record(id, { mode }, 7, middle).state);
  });

  test('plays a person’s keys back', () => {
    const { replay, state } = record(id, { mode }, 8, 900, (seat) => masher(seat));
    expect(playBack(replay).state).toEqual(state);
  });

  test('takes any numbers as commands, and keeps a state that JSON can hold', () => {
    const commands = fc.sample(COMMAND, { seed: 2, numRuns: 997 });
    let next = 0;
    const { replay } = record(id, { mode }, 9, 0);
    const tapes = replay.tapes.map(() => new Tape());
    for (let tick = 0; tick < 900; tick++) for (const tape of tapes) tape.record(tick, commands[next++ % 997]);
    const { state } = playBack({ ...replay, tapes, length: 900 });
    const numbers = [];
    JSON.stringify(state, (_, value) => (typeof value === 'number' && numbers.push(value), value));
    expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
  });
});

test.each([
  ['bomberman', 'levels'],
  ['snake', 'layouts'],
  ['maze', 'levels'],
])('the checkpoints of %s share its %s', (id, field) => {
  const { replay } = record(id, {}, 7, 1300);
  const player = openReplay(LOADED[id], replay);
  playBack(replay, replay.length, player);
  const [early, late] = [0, replay.length].map((tick) => player.sessionBefore(tick));
  expect(late.tick).toBeGreaterThan(0);
  expect(late.state[field]).toBe(early.state[field]);
});

test('a first seek steps each tick once, and a later one at most 20 seconds’ worth', () => {
  let steps = 0;
  const { snake } = LOADED;
  const counting = { ...snake, rules: { ...snake.rules, step: (...given) => (steps++, snake.rules.step(...given)) } };
  const { replay } = record('snake', { difficulty: 'easy' }, 1, 11_000);
  const player = openReplay(counting, replay);
  const stepsTo = (tick) => ((steps = 0), playBack(replay, tick, player), steps);
  expect([11_000, 10_799, 3600, 10_900].map(stepsTo)).toEqual([11_000, 1199, 0, 100]);
});

test('after a change of rules and levels, a replay plays under its own edition', () => {
  const { snake } = LOADED;
  const { replay, state } = record('snake', {}, 3, 2000);
  const twiceAsFast = (now, commands, emit) => [commands, []].forEach((each) => snake.rules.step(now, each, emit));
  const changed = {
    ...snake,
    rules: { ...snake.rules, version: 2, step: twiceAsFast },
    levels: { ...snake.levels, sources: snake.levels.sources.toReversed() },
    editions: { 1: { rules: snake.rules, sources: snake.levels.sources } },
  };
  expect(playBack(replay, replay.length, openReplay(changed, replay)).state).toEqual(state);
  expect(playBack(replay, replay.length, openReplay(changed, { ...replay, rules: 2 })).status).not.toEqual(replay.end);
  expect(() => openReplay(changed, { ...replay, rules: 3 })).toThrow(/newer version/);
});

test.each([
  [{ options: { mode: 'future', difficulty: 'easy', level: 1, moves: '' } }, /newer version/],
  [{ options: { mode: 'classic', difficulty: 'easy', level: 99, moves: '' } }, /newer version/],
  [{ options: { mode: 'Classic', difficulty: 'easy', level: 1, moves: '' } }, /damaged/],
  [{ level: { name: '', source: '0 0\n0 9' } }, /line 2/],
])('a replay with %j is refused', (change, message) => {
  expect(() => openReplay(LOADED.snake, { ...record('snake', {}, 1, 10).replay, ...change })).toThrow(message);
});
