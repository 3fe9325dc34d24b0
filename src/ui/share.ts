import type { Text } from '../core/text';
import { isLocalOnly, publicLink } from '../hub/links/site';
import { copyLink, copyText } from './copy-link';
import type { Ui } from './ui';

/** Whether sharing opens the system's sheet. Some desktops have one too, but there people expect a copy. */
export function hasShareSheet(): boolean {
  return 'share' in navigator && matchMedia('(pointer: coarse)').matches;
}

/** False if the browser refuses, as it does in a frame. A sheet that is dismissed, or is open already, is no refusal. */
function offer(data: ShareData): Promise<boolean> {
  return navigator.share(data).then(
    () => true,
    ({ name }: Error) => name === 'AbortError' || name === 'InvalidStateError',
  );
}

/** Gives words to the system's sheet, or else copies them and says `copied`. Call it within the click. */
export async function shareText(ui: Ui, words: string | Promise<string>, copied: Text): Promise<void> {
  if (!hasShareSheet() || !(await offer({ text: await words }))) await copyText(ui, words, copied);
}

/** Likewise for a link. One that opens on this device alone is copied, with the words that say so. */
export async function shareLink(ui: Ui, link: string | Promise<string>): Promise<void> {
  const maySend = hasShareSheet() && !isLocalOnly(publicLink(''));
  if (!maySend || !(await offer({ title: document.title, url: publicLink(await link) }))) await copyLink(ui, link);
}
