import { isFramed } from '../../hub/links/framed';
import type { Ui } from '../ui';

/** What reveal.js calls the move that each key makes in a deck. */
const REMOTE_KEYS: Readonly<Record<string, string>> = { PageDown: 'next', PageUp: 'prev' };
const OTHER_KEYS: Readonly<Record<string, string>> = {
  Space: 'next',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Escape: 'toggleOverview',
};

/** A page in a frame leaves the keyboard with its host until somebody clicks or tabs into it. */
export function mayTakeFocus(): boolean {
  return !isFramed() || document.hasFocus();
}

/** In a frame, leaves the host its keys and its scrolling. It must listen before the keyboard and the pointer do. */
export function connectHost(ui: Ui): void {
  if (!isFramed()) return;
  const isWatched = (): boolean => ui.hub.scene?.seats.length === 0;

  function moveFor({ code, shiftKey }: KeyboardEvent): string | undefined {
    const focused = document.activeElement ?? document.body;
    const isFree = focused === document.body || (code !== 'Space' && focused.matches('button'));
    const isPlayersKey = code !== 'Escape' && !isWatched();
    if (!ui.embed || isPlayersKey || !isFree || ui.dialog) return REMOTE_KEYS[code];
    return code === 'Space' && shiftKey ? 'prev' : (REMOTE_KEYS[code] ?? OTHER_KEYS[code]);
  }

  function handOn(event: KeyboardEvent): void {
    const method = moveFor(event);
    if (!method || event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopImmediatePropagation();
    // Left to the browser the key scrolls a plain host, but it would move a slider instead.
    if (document.activeElement?.matches('[type=range], select')) event.preventDefault();
    parent.postMessage(JSON.stringify({ method, args: [] }), '*');
    // Any other kind of deck hears the next key itself.
    parent.focus();
  }

  addEventListener('keydown', handOn, true);
  // The wheel scrolls the host until the frame is clicked, and zooms from then on. A pinch always zooms.
  addEventListener('wheel', (event) => event.ctrlKey || document.hasFocus() || event.stopPropagation(), true);
  // What nobody plays goes on while the lecturer works the deck.
  addEventListener('blur', (event) => isWatched() && event.stopImmediatePropagation());
}
