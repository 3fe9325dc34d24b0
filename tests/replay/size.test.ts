import { expect, test } from 'vitest';
import { Tape } from '../../src/core/tape';
import { stickValue } from '../../src/games/maze/commands';
import { Seat } from '../../src/hub/input/seat';
import { createRandom, randomBetween } from '../../src/core/random';
import { packReplay } from '../../src/hub/links/formats';
import { toCode } from '../../src/hub/links/packing';
import { masher, MODES, record } from '../support/runs';

const FIVE_MINUTES = 18_000;
/** Of 8 kB, what the address before the code leaves. */
const ROOM = 7900;

const linkBytes = async (replay) => (await toCode(await packReplay(replay))).length;

function taped(player) {
  const tape = new Tape();
  for (let tick = 0; tick < FIVE_MINUTES; tick++) tape.record(tick, player());
  return tape;
}

/** Games that end sooner are laid end to end until they fill five minutes. */
function fiveMinutesOf(id, options) {
  const whole = record(id, options, 1, FIVE_MINUTES).replay;
  for (let seed = 2; whole.length < FIVE_MINUTES; seed++) {
    const { tapes, length } = record(id, options, seed, FIVE_MINUTES - whole.length).replay;
    tapes.forEach(({ ticks, commands }, seat) => {
      whole.tapes[seat].ticks.push(...ticks.map((tick) => tick + whole.length));
      whole.tapes[seat].commands.push(...commands);
    });
    whole.length += length;
  }
  return whole;
}

test.each(MODES)('five minutes of bots at %s %s fit in an 8 kB link', async (id, mode) => {
  expect(await linkBytes(fiveMinutesOf(id, { mode }))).toBeLessThan(ROOM);
});

test.each([
  [1, 8],
  [2, 4],
  [4, 2],
])('so do %i people who each press %i random keys a second', async (people, rate) => {
  const tapes = Array.from({ length: people }, (_, seat) => taped(masher(seat, rate)));
  expect(await linkBytes({ ...record('snake', {}, 1, 0).replay, length: FIVE_MINUTES, tapes })).toBeLessThan(ROOM);
});

test('so does a trembling stick that never rests', async () => {
  const seat = new Seat({ steering: 'board', stick: stickValue }, () => ({ quarterTurns: 0 }));
  const random = createRandom(1);
  let [angle, swing] = [0, 0];
  const tape = taped(() => {
    swing = 0.95 * swing + randomBetween(random, -0.04, 0.04);
    angle += swing;
    seat.lean(
      Math.cos(angle) + randomBetween(random, -0.03, 0.03),
      Math.sin(angle) + randomBetween(random, -0.03, 0.03),
    );
    return seat.next();
  });
  expect(tape.ticks.length).toBeGreaterThan(2000);
  expect(await linkBytes({ ...record('maze', {}, 1, 0).replay, length: FIVE_MINUTES, tapes: [tape] })).toBeLessThan(
    ROOM,
  );
});
