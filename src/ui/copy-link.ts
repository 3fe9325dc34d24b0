import { text, verbatim, type Text } from '../core/text';
import type { Ui } from './ui';

const COPIED = text('The link is copied.', 'Le lien est copié.');
const NOT_COPIED = text(
  'The browser refused the clipboard. Copy it from here:',
  'Le navigateur refuse le presse-papiers. Copiez depuis ce message :',
);

/** There is no clipboard at all on a page served over plain HTTP. */
async function write(contents: Promise<Blob>): Promise<boolean> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': contents })]);
    return true;
  } catch {
    return false;
  }
}

/**
 * Call it within the click, before any `await`: Safari refuses a later write, but takes a promise of the contents.
 * Rejects, and says nothing, if the words themselves do.
 */
export async function copyText({ hub }: Ui, words: string | Promise<string>, done: Text): Promise<void> {
  const contents = Promise.resolve(words).then((ready) => new Blob([ready], { type: 'text/plain' }));
  const [isCopied] = await Promise.all([write(contents), contents]);
  if (isCopied) hub.messages.tell(done);
  else hub.messages.add(NOT_COPIED, [verbatim(await words)]);
}

export function copyLink(ui: Ui, link: string | Promise<string>): Promise<void> {
  return copyText(ui, link, COPIED);
}
