import { text, verbatim } from '../core/text';
import type { Ui } from './ui';

const COPIED = text('The link is copied.', 'Le lien est copié.');
const NOT_COPIED = text(
  'The browser refused the clipboard. Copy the link from here:',
  'Le navigateur refuse le presse-papiers. Copiez le lien ici :',
);

export async function copyLink({ hub }: Ui, link: string): Promise<void> {
  try {
    // There is no clipboard at all on a page served over plain HTTP.
    await navigator.clipboard.writeText(link);
    hub.messages.tell(COPIED);
  } catch {
    hub.messages.add(NOT_COPIED, [verbatim(link)]);
  }
}
