import { Box3, Vector3 } from 'three';
import { afterEach, describe, expect, test, vi } from 'vitest';
import type { LevelText } from '../../src/core/level';
import { Draft } from '../../src/plugins/editor/draft';
import { History } from '../../src/plugins/editor/history';
import { Painter } from '../../src/plugins/editor/painter';
import { Viewport } from '../../src/plugins/editor/viewport';
import editing from '../../src/games/snake/editing';
import { levelFormat } from '../../src/games/snake/level';

const LAWN = '0 0 0 0\n0 0 0 0\n0 0 0 0\n';

function bench(source = LAWN) {
  const stored: LevelText[] = [];
  const keeper = { store: (text: LevelText) => void stored.push(text), leave() {} };
  const draft = new Draft(editing, levelFormat, new History({ name: 'Mine', source }), keeper);
  return { draft, stored, painter: new Painter(editing, draft) };
}

afterEach(() => vi.useRealTimers());

describe('a stroke', () => {
  test('leaves no gap however fast it is, stays on the board, and is one step to undo and redo', () => {
    const { draft, painter } = bench();
    painter.begin({ x: 0, y: 0 });
    painter.moveTo({ x: 2.2, y: 1.1 });
    painter.moveTo({ x: 2, y: 40 });
    painter.end();
    const painted = '1 1 0 0\n0 1 1 0\n0 0 1 0\n';
    expect(draft.source).toBe(painted);
    draft.travel('undo');
    expect([draft.source, draft.history.canUndo]).toEqual([LAWN, false]);
    draft.travel('redo');
    expect(draft.source).toBe(painted);
  });

  test('as a rectangle shrinks again with the pointer', () => {
    const { draft, painter } = bench();
    painter.begin({ x: 1, y: 0 }, painter.brush, true);
    painter.moveTo({ x: 3, y: 2 });
    painter.moveTo({ x: 2, y: 1 });
    expect(draft.source).toBe('0 1 1 0\n0 1 1 0\n0 0 0 0\n');
  });

  test('that is cancelled, or changes nothing, leaves nothing to undo', () => {
    const { draft, painter } = bench();
    painter.begin({ x: 1, y: 0 });
    painter.cancel();
    painter.begin({ x: 1, y: 0 }, editing.eraser);
    expect([draft.source, draft.history.canUndo]).toEqual([LAWN, false]);
  });
});

test('opening another level can be undone, name and all, and a new edit ends the redo', () => {
  const { draft, stored } = bench();
  draft.replace({ name: 'Other', source: '1' });
  draft.travel('undo');
  expect(stored.at(-1)).toEqual({ name: 'Mine', source: LAWN });
  draft.write('2');
  expect(draft.history.canRedo).toBe(false);
});

test('a wrong draft is stored and sketched, with the parser’s problems', () => {
  const { draft, stored } = bench();
  draft.write('0 0 0\n0 9 1\n');
  expect(draft.problems.map(({ line }) => line)).toEqual([2]);
  expect(draft.sketch).toMatchObject({ width: 3, height: 2 });
  expect(stored.at(-1)!.source).toContain('9');
});

test('a large level is sketched at once, but checked and stored once when the hand rests', () => {
  vi.useFakeTimers();
  const large = editing.resize(LAWN, { width: 128, height: 128 });
  const { draft, stored } = bench(large);
  for (const word of ['7', '8', '9']) draft.write(word + large.slice(1));
  expect([editing.read(draft.source), stored, draft.problems]).toEqual([draft.sketch, [], []]);
  vi.runAllTimers();
  expect([stored.length, draft.problems.length]).toEqual([1, 1]);
});

test('a large level that is left for another draft is stored first', () => {
  const large = editing.resize(LAWN, { width: 128, height: 128 });
  const { draft, stored } = bench(large);
  draft.write(`1${large.slice(1)}`);
  draft.replace({ name: 'Other', source: large, slot: { id: 'other' } });
  expect(stored.map(({ name, source }) => name + source[0])).toEqual(['Mine1', 'Other0']);
});

test('the history forgets its oldest steps rather than grow for ever', () => {
  const history = new History({ name: '', source: '0' });
  for (let step = 1; step <= 2000; step++) history.change({ name: '', source: String(step) });
  while (history.canUndo) history.undo();
  expect(history.now.source).toBe('1500');
});

test('the view frames the whole board, zooms towards a spot, and follows the cursor', () => {
  const viewport = new Viewport(editing, { sketch: { width: 128, height: 100 } });
  const stage = { bounds: new Box3(), focus: new Vector3() };
  const sees = (x: number, y: number): boolean => {
    viewport.frame(stage);
    return stage.bounds.containsPoint(new Vector3(viewport.origin.x + x, 0, viewport.origin.y + y));
  };
  expect([sees(0, 0), sees(127, 99)]).toEqual([true, true]);
  viewport.zoom(0.1, { x: 5, y: 5 });
  expect([sees(5, 5), sees(127, 99)]).toEqual([true, false]);
  viewport.reveal({ x: 127, y: 99 });
  expect([sees(5, 5), sees(127, 99)]).toEqual([false, true]);
});
