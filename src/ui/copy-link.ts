import { text, verbatim, type Text } from '../core/text';
import { isLocalOnly, publicLink } from '../hub/links/site';
import type { Ui } from './ui';

const COPIED = text('The link is copied.', 'Le lien est copié.');
const COPIED_LOCAL = text(
  'The link is copied. It opens on this computer only: for others, run npm start -- --host 0.0.0.0',
  'Le lien est copié. Il ne s’ouvre que sur cet ordinateur : pour les autres, lancez npm start -- --host 0.0.0.0',
);
const NOT_COPIED = text(
  'The browser refused the clipboard. Copy it from here:',
  'Le navigateur refuse le presse-papiers. Copiez depuis ce message :',
);

/** The only way on a page served over plain HTTP, which has no `navigator.clipboard`. */
function copyByCommand(words: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', words);
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener('copy', fill, true);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill, true);
  return isCopied;
}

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
  if (isCopied || copyByCommand(await words)) hub.messages.tell(done);
  else hub.messages.add(NOT_COPIED, [verbatim(await words)]);
}

export function copyLink(ui: Ui, link: string | Promise<string>): Promise<void> {
  return copyText(ui, Promise.resolve(link).then(publicLink), isLocalOnly(publicLink('')) ? COPIED_LOCAL : COPIED);
}
