import { afterEach, expect, test, vi } from 'vitest';
import { copyLink } from '../../src/ui/copy-link';

afterEach(() => vi.unstubAllGlobals());

/** Like Safari's, this clipboard takes a write only while the click is being handled. */
function click(link, hasClipboard = true) {
  const seen = { copied: null, said: [] };
  let isClicking = true;
  const write = async ([item]) => {
    if (!isClicking) throw new Error('NotAllowedError');
    seen.copied = await (await item['text/plain']).text();
  };
  vi.stubGlobal('navigator', { clipboard: hasClipboard ? { write } : undefined });
  vi.stubGlobal('ClipboardItem', Object);
  const say = (words, details = []) => seen.said.push(...[words, ...details].map(({ en }) => en));
  const done = copyLink({ hub: { messages: { tell: say, add: say } } }, link);
  isClicking = false;
  return { seen, done };
}

test('a link that is still being made is written within the click', async () => {
  const { seen, done } = click(new Promise((resolve) => setTimeout(resolve, 5, 'a link')));
  await done;
  expect(seen).toEqual({ copied: 'a link', said: ['The link is copied.'] });
});

test('without a clipboard the link is shown', async () => {
  const { seen, done } = click(Promise.resolve('a link'), false);
  await done;
  expect(seen.said).toEqual([expect.stringMatching(/refused the clipboard/), 'a link']);
});

test.each([true, false])('a link that fails is for the caller to explain (clipboard: %s)', async (hasClipboard) => {
  const { seen, done } = click(Promise.reject(new Error('too long')), hasClipboard);
  await expect(done).rejects.toThrow('too long');
  expect(seen).toEqual({ copied: null, said: [] });
});
