import { text } from '../core/text';
import { addressOf } from '../hub/links/address';
import { publicLink } from '../hub/links/site';
import { copyText } from './copy-link';
import { SHEETS } from './embed';
import type { Ui } from './ui';
import { controlNames, labelOf } from './view-controls';

const MOST_SUGGESTED = 3;
const COPIED = text('The embed code is copied.', 'Le code d’intégration est copié.');

/** A link to the view on screen, with all that the loaded tools know of it. */
export async function viewLink({ hub, extensions }: Ui): Promise<URL> {
  const full = await extensions.find((each) => each.link)?.link?.();
  return new URL(publicLink(full ?? addressOf(hub, hub.scenes.current!.link())));
}

/** The controls worth offering with the view on screen: those that have been moved. */
export function movedControls(ui: Ui): string[] {
  const { scene, viewSchema } = ui.hub;
  const moved = scene ? viewSchema.changed(scene.view) : {};
  return controlNames(ui.hub).filter((name) => name in moved && labelOf(ui, name));
}

/** A stop's own controls, or else the first few that have been moved. */
export function suggestedControls(ui: Ui): readonly string[] {
  const own = ui.extensions.flatMap((each) => each.controls?.() ?? []);
  if (own.length > 0) return own;
  const hasSheets = ui.extensions.some((each) => !each.controls && each.sheet?.());
  return [...movedControls(ui).slice(0, MOST_SUGGESTED), ...(hasSheets ? [SHEETS] : [])];
}

function embedCode(link: URL, controls: readonly string[], title: string): string {
  const url = new URL(link);
  url.searchParams.delete('lessons');
  url.searchParams.set('embed', '1');
  url.searchParams.set('controls', controls.join());
  const size = { width: 640, height: 360 };
  return Object.assign(document.createElement('iframe'), { src: url.href, title, ...size, allow: 'fullscreen' })
    .outerHTML;
}

export function copyEmbedCode(ui: Ui, controls = suggestedControls(ui)): void {
  const code = viewLink(ui).then((link) => embedCode(link, controls, document.title));
  void copyText(ui, code, COPIED);
}
