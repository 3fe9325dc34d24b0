import { text, verbatim } from '../core/text';
import type { Ui } from './ui';

const COPIED = text('The link is copied.', 'Le lien est copié.');
const NOT_COPIED = text(
  'The browser refused the clipboard. Copy the link from here:',
  'Le navigateur refuse le presse-papiers. Copiez le lien ici :',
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
 * Rejects, and says nothing, if the link itself does.
 */
export async function copyLink({ hub }: Ui, link: string | Promise<string>): Promise<void> {
  const contents = Promise.resolve(link).then((address) => new Blob([address], { type: 'text/plain' }));
  const [isCopied] = await Promise.all([write(contents), contents]);
  if (isCopied) hub.messages.tell(COPIED);
  else hub.messages.add(NOT_COPIED, [verbatim(await link)]);
}
