import { text } from '../core/text';
import type { Hub } from '../hub/hub';

const REFUSED = text('The browser refused fullscreen.', 'Le navigateur a refusé le plein écran.');

export async function toggleFullscreen({ messages }: Hub): Promise<void> {
  try {
    // Safari on an iPhone has neither method.
    await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  } catch {
    messages.add(REFUSED);
  }
}
