import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { hold, IDLE, pointAt, press } from '../../src/core/command';
import { text, verbatim } from '../../src/core/text';
import { ACTIONS, DEFAULT_BINDINGS, rebound } from '../../src/hub/input/bindings';
import { Gamepads } from '../../src/hub/input/gamepads';
import { wheelZoom } from '../../src/hub/input/pointer';
import { Seat } from '../../src/hub/input/seat';
import { Signal } from '../../src/hub/signal';
import { guessLayout, keyName, learnKey } from '../../src/ui/key-names';
import { Ui } from '../../src/ui/ui';

const FRONT = { quarterTurns: 0, isBehind: false };
const take = (seat, ticks) => Array.from({ length: ticks }, () => seat.next());

test('taps shorter than a tick arrive one a tick, in order', () => {
  const seat = new Seat({ steering: 'board' }, () => FRONT);
  for (const button of ['left', 'up', 'left']) {
    seat.down('key', button);
    seat.up('key');
  }
  expect(take(seat, 4)).toEqual([press('left'), press('up'), press('left'), IDLE]);
});

test('a held key is pressed once, and a button is held until its last key is let go', () => {
  const seat = new Seat({ steering: 'board' }, () => FRONT);
  seat.down('KeyA', 'left');
  seat.down('KeyA', 'left');
  expect(take(seat, 2)).toEqual([press('left'), hold('left')]);
  seat.down('ArrowLeft', 'left');
  seat.up('KeyA');
  expect(take(seat, 2)).toEqual([press('left'), hold('left')]);
  seat.up('ArrowLeft');
  expect(seat.next()).toBe(IDLE);
});

test('directions follow the camera', () => {
  const pressed = (steering, viewpoint, button) => {
    const seat = new Seat({ steering }, () => ({ ...FRONT, ...viewpoint }));
    seat.tap(button);
    return seat.next();
  };
  expect(pressed('board', { quarterTurns: 1 }, 'up')).toBe(press('right'));
  expect(pressed('board', { quarterTurns: 1 }, 'action')).toBe(press('action'));
  expect(pressed('sideways', { quarterTurns: 1 }, 'left')).toBe(press('left'));
  expect(pressed('sideways', { isBehind: true }, 'left')).toBe(press('right'));
});

test('a click carries what it points at, with a key held too', () => {
  const seat = new Seat({ steering: 'board' }, () => FRONT);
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
  const seat = new Seat({ steering: 'board', stick: (x, z) => 100 * x + 10 * z }, () => ({ quarterTurns: 1 }));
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
  const leaning = (x) => [null, { index: 1, connected: true, mapping: 'standard', buttons: [], axes: [x, 0] }];
  for (const x of [0.5, 0.65, 0.55, 0.65, 0.1, -1]) pads.poll(leaning(x));
  pads.poll([]);
  expect(log).toEqual(['right', 'released', 'left', 'released', '1 gone']);
});

test('a pad of unknown mapping plays, but its resting triggers and unknown buttons do nothing', () => {
  const log = [];
  const pads = new Gamepads({
    down: (_, action) => log.push(action),
    up() {},
    lean: () => false,
    look: () => log.push('look'),
    gone() {},
  });
  const poll = (mapping, axes, pressed = []) => {
    const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: pressed.includes(at) }));
    pads.poll([{ index: 0, connected: true, mapping, axes, buttons }]);
    return log.splice(0);
  };
  expect(poll('', [0, -1, -1, 0])).toEqual([]);
  expect(poll('', [0, 0, -1, 0], [0, 5, 8, 12])).toEqual(['action']);
  expect(poll('', [0, -1, -1, 0])).toEqual(['up']);
  expect(poll('standard', [0, 0, -1, 0], [5])).toEqual(['look', 'restart']);
});

test('zoom goes by how far the wheel turned, not by how many events it took', () => {
  const zoom = (deltaY, deltaMode = 0) => wheelZoom({ deltaY, deltaMode });
  expect(zoom(100)).toBeCloseTo(1.1);
  expect(zoom(1) ** 10).toBeCloseTo(zoom(10));
  expect(zoom(1) ** 10).toBeLessThan(1.01);
  expect(zoom(-3, 1)).toBeCloseTo(1 / 1.1);
  expect(zoom(5000)).toBeLessThan(1.4);
});

test('where the browser does not tell the layout, the language suggests it and the keys settle it', () => {
  const names = (layout) => ['KeyW', 'KeyA', 'KeyM', 'Semicolon'].map((code) => keyName(code, layout).en).join('');
  const after = (language, event) => names(learnKey(guessLayout(language), event));
  expect(['fr-FR', 'nl-BE', 'fr-CA', 'en'].map(guessLayout).map(names)).toEqual(['ZQ,M', 'ZQ,M', 'WAM;', 'WAM;']);
  expect(after('en', { code: 'KeyA', key: 'q' })).toBe('ZQ,M');
  expect(after('fr', { code: 'KeyW', key: 'W' })).toBe('WAM;');
  expect(after('en', { code: 'Semicolon', key: 'ö' })).toBe('WAMÖ');
  expect(after('fr', { code: 'KeyM', key: '?', shiftKey: true })).toBe('ZQ,M');
  expect(after('ru', { code: 'KeyW', key: 'ц' })).toBe('WAM;');
});

test('a prompt names the key that is bound, and a user’s braces stay', () => {
  vi.stubGlobal('navigator', { language: 'en' });
  const values = { language: 'fr', keys: rebound(DEFAULT_BINDINGS, 'undo', 0, 'KeyB') };
  const { say } = new Ui({ changed: new Signal(), played: new Signal(), settings: { values }, input: values }, []);
  expect(say(text('{action} or {undo}', '{action} ou {undo}, {autre}'))).toBe('Espace ou B, {autre}');
  expect(say(verbatim('{action}'))).toBe('{action}');
});
