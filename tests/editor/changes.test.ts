import { beforeEach, expect, test, vi } from 'vitest';
import editing from '../../src/games/snake/editing';
import { parseSetup } from '../../src/hub/links/setup';
import { OptionParser } from '../../src/hub/links/option-parser';
import { Editor } from '../../src/plugins/editor/editor';
import { memoryOf } from '../../src/plugins/editor/memory';
import { openHub } from '../support/hub';

let editor, redraws;

beforeEach(async ({ task }) => {
  const { hub } = await openHub('?game=snake');
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('document', { querySelector: () => null });
  const [ui, game] = [{ hub, say: ({ en }) => en }, await hub.games.load('snake')];
  const memory = memoryOf(ui, task.id, game, editing.blank);
  editor = new Editor(ui, 'snake', game, editing, memory, parseSetup(game, {}, new OptionParser()));
  editor.painter.moveTo({ x: 5, y: 5 });
  await settled();
  redraws = 0;
  hub.changed.listen(() => redraws++);
});

const settled = () => new Promise((resolve) => setTimeout(resolve));

test.each(
  Object.entries({
    tab: () => (editor.tab = 'keys'),
    mode: () => editor.choose({ mode: Object.keys(editor.game.modes)[1] }),
    name: () => editor.edit({ name: 'Other' }),
    text: () => editor.edit({ source: '0 0\n0 0\n' }),
    brush: () => editor.painter.take(editing.eraser),
    cursor: () => editor.painter.moveTo({ x: 6, y: 5 }),
    zoom: () => editor.viewport.zoom(0.5),
  }),
)('a change of the %s redraws the screen', async (_, change) => {
  change();
  await settled();
  expect(redraws).toBeGreaterThan(0);
});

test('a move within one cell redraws nothing', async () => {
  editor.painter.moveTo({ x: 5.2, y: 4.9 });
  await settled();
  expect(redraws).toBe(0);
});

test('the view and the cursor follow a board that shrinks', async () => {
  editor.viewport.zoom(0.2, { x: 9, y: 9 });
  editor.edit({ source: '0 0 0\n0 0 0\n0 0 0\n' });
  await settled();
  expect(editor.viewport.centre).toEqual({ x: expect.closeTo(1), y: expect.closeTo(1) });
  expect(editor.painter.cursor).toBeNull();
});

test('the store of levels tells of each level or draft that comes or goes', () => {
  const { levels } = editor.ui.hub;
  const text = { name: 'Mine', source: '0' };
  levels.onChange = vi.fn();
  levels.removeLevel(levels.saveLevel('snake', text).id);
  levels.saveDraft('snake', text, 'one');
  levels.removeDraft('snake', 'one');
  expect(levels.onChange).toHaveBeenCalledTimes(4);
});
