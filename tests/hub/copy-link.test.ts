import { afterEach, expect, test, vi } from 'vitest';
import { copyLink } from '../../src/ui/copy-link';

const LINK = 'https://example.org/?game=snake';

afterEach(() => vi.unstubAllGlobals());

/** Like Safari's, this clipboard takes a write only while the click is being handled. */
function click(link, hasClipboard = true, { page = 'https://example.org/', hasCommand = false } = {}) {
  const seen = { copied: null, said: [] };
  let isClicking = true;
  const write = async ([item]) => {
    if (!isClicking) throw new Error('NotAllowedError');
    seen.copied = await (await item['text/plain']).text();
  };
  vi.stubGlobal('navigator', { clipboard: hasClipboard ? { write } : undefined });
  const document = new EventTarget();
  const clipboardData = { setData: (_, words) => (seen.copied = words) };
  document.execCommand = () =>
    hasCommand && !document.dispatchEvent(Object.assign(new Event('copy', { cancelable: true }), { clipboardData }));
  vi.stubGlobal('document', document);
  vi.stubGlobal('location', new URL(page));
  vi.stubGlobal('ClipboardItem', Object);
  const say = (words, details = []) => seen.said.push(...[words, ...details].map(({ en }) => en));
  const done = copyLink({ hub: { messages: { tell: say, add: say } } }, link);
  isClicking = false;
  return { seen, done };
}

test('a link that is still being made is written within the click', async () => {
  const { seen, done } = click(new Promise((resolve) => setTimeout(resolve, 5, LINK)));
  await done;
  expect(seen).toEqual({ copied: LINK, said: ['The link is copied.'] });
});

test('over plain HTTP the link is copied by the older command', async () => {
  const { seen, done } = click(Promise.resolve(LINK), false, { hasCommand: true });
  await done;
  expect(seen).toEqual({ copied: LINK, said: ['The link is copied.'] });
});

test('a link that reaches nobody else is said to, with the remedy', async () => {
  const { seen, done } = click('?game=snake', true, { page: 'http://127.0.0.1:4747/' });
  await done;
  expect(seen.said).toEqual([expect.stringMatching(/this computer only.*--host/)]);
});

test('without a clipboard the link is shown', async () => {
  const { seen, done } = click(Promise.resolve(LINK), false);
  await done;
  expect(seen.said).toEqual([expect.stringMatching(/refused the clipboard/), LINK]);
});

test.each([true, false])('a link that fails is for the caller to explain (clipboard: %s)', async (hasClipboard) => {
  const { seen, done } = click(Promise.reject(new Error('too long')), hasClipboard);
  await expect(done).rejects.toThrow('too long');
  expect(seen).toEqual({ copied: null, said: [] });
});
