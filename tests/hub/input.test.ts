import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hold, IDLE, pointAt, press } from '../../src/core/command';
import { ACTIONS, DEFAULT_BINDINGS, rebound } from '../../src/hub/bindings';
import { Gamepads } from '../../src/hub/gamepads';
import { Seat } from '../../src/hub/seat';

const FRONT = { quarterTurns: 0, isBehind: false };
const take = (seat, ticks) => Array.from({ length: ticks }, () => seat.next());

test('taps shorter than a tick arrive one a tick, in order', () => {
  const seat = new Seat({ steering: 'board' }, FRONT);
  for (const button of ['left', 'up', 'left']) {
    seat.down('key', button);
    seat.up('key');
  }
  expect(take(seat, 4)).toEqual([press('left'), press('up'), press('left'), IDLE]);
});

test('a held key is pressed once, and a button is held until its last key is let go', () => {
  const seat = new Seat({ steering: 'board' }, FRONT);
  seat.down('KeyA', 'left');
  seat.down('KeyA', 'left');
  expect(take(seat, 2)).toEqual([press('left'), hold('left')]);
  seat.down('ArrowLeft', 'left');
  seat.up('KeyA');
  expect(take(seat, 2)).toEqual([press('left'), hold('left')]);
  seat.releaseAll();
  expect(seat.next()).toBe(IDLE);
});

test('directions follow the camera', () => {
  const pressed = (steering, viewpoint, button) => {
    const seat = new Seat({ steering }, { ...FRONT, ...viewpoint });
    seat.tap(button);
    return seat.next();
  };
  expect(pressed('board', { quarterTurns: 1 }, 'up')).toBe(press('right'));
  expect(pressed('board', { quarterTurns: 1 }, 'action')).toBe(press('action'));
  expect(pressed('sideways', { quarterTurns: 1 }, 'left')).toBe(press('left'));
  expect(pressed('sideways', { isBehind: true }, 'left')).toBe(press('right'));
});

test('a click carries what it points at, with a key held too', () => {
  const seat = new Seat({ steering: 'board' }, FRONT);
  seat.down('key', 'up');
  seat.click(2 ** 35);
  seat.hover(3);
  expect(take(seat, 3)).toEqual([
    press('up'),
    hold('up') + press('action') + pointAt(2 ** 35),
    hold('up') + pointAt(3),
  ]);
});

test('an analogue stick goes with every tick and every press, turned with the camera', () => {
  const seat = new Seat({ steering: 'board', stick: (x, z) => 100 * x + 10 * z }, { quarterTurns: 1 });
  seat.lean(0, -0.5);
  seat.tap('action');
  expect(take(seat, 2)).toEqual([press('action') + pointAt(50), pointAt(50)]);
  seat.lean(0, 0);
  expect(seat.next()).toBe(IDLE);
});

test('however keys are rebound, every action keeps its keys and no key has two', () => {
  const change = fc.tuple(fc.constantFrom(...ACTIONS), fc.constantFrom('KeyW', 'Space', 'KeyP', 'KeyK', 'ArrowUp'));
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      let bindings = DEFAULT_BINDINGS;
      for (const [action, code] of changes) {
        bindings = rebound(bindings, action, 0, code);
        expect(bindings[action][0]).toBe(code);
      }
      expect(new Set(Object.values(bindings).flat()).size).toBe(Object.values(DEFAULT_BINDINGS).flat().length);
    }),
    { seed: 1 },
  );
});

test('a stick does not chatter at its edge, and a pad that is pulled out lets go', () => {
  const log = [];
  const pads = new Gamepads({
    down: (_, action) => log.push(action),
    up: () => log.push('released'),
    lean: () => false,
    look() {},
    gone: (pad) => log.push(`${pad} gone`),
  });
  const leaning = (x) => [null, { index: 1, connected: true, buttons: [], axes: [x, 0] }];
  for (const x of [0.5, 0.65, 0.55, 0.65, 0.1, -1]) pads.poll(leaning(x));
  pads.poll([]);
  expect(log).toEqual(['right', 'released', 'left', 'released', '1 gone']);
});
