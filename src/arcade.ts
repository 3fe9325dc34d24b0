import { text } from './core/text';
import { createApi, type HubApi } from './hub/api';
import type { GameSource } from './hub/games';
import { Hub } from './hub/hub';
import { connectPointer } from './hub/input/pointer';
import { Address } from './hub/links/address';
import { OptionParser } from './hub/links/option-parser';
import { watchPublicAddress } from './hub/links/site';
import { Messages } from './hub/messages';
import { Signal } from './hub/signal';
import { openStorage } from './hub/storage';
import { connectOffline } from './offline';
import { Display } from './stage/display';
import { App } from './ui/app';
import { showNoWebGl } from './ui/fatal';
import { connectHost } from './ui/input/host';
import { connectKeyboard } from './ui/input/keyboard';
import { Pads } from './ui/input/pads';
import { Touch } from './ui/input/touch';
import type { Panel } from './ui/panel';
import './ui/styles/index.css';
import { Ui, type Plugin, type UiExtension } from './ui/ui';

export interface ArcadeOptions {
  /** Its contents are replaced. The arcade fills the window. */
  root: HTMLElement;
  /** By the id that links and scores use, in menu order. */
  games: Readonly<Record<string, GameSource>>;
  plugins?: readonly (Plugin | readonly Plugin[])[];
}

/** Calls `advance` with the seconds since the frame before. Time spent in a hidden tab does not count. */
function onEveryFrame(advance: (seconds: number) => void): void {
  let previous: number | undefined;
  document.addEventListener('visibilitychange', () => (previous = undefined));
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    const seconds = (now - (previous ?? now)) / 1000;
    previous = now;
    if (!document.hidden) advance(seconds);
  });
}

/** Like the language, `embed` belongs to the page, and so outlasts every change of scene. */
async function openPage(ui: Ui, address: Address): Promise<void> {
  const { messages } = ui.hub;
  const [query, parser] = [new URLSearchParams(location.search), new OptionParser()];
  if (parser.flag('embed', query.get('embed') || null, false)) {
    await import('./ui/embed').then(
      async ({ createEmbed }) => (ui.embed = await createEmbed(ui, query.get('controls'), parser)),
      (error: unknown) => messages.addFailure(text('The embedded view', 'L’affichage intégré'), error),
    );
  }
  await address.follow();
  messages.addAll(parser.complaints);
}

/** Starts the arcade on what the address names, and returns `window.hub`. Without WebGL 2 it says so, and returns null. */
export function createArcade({ root, games, plugins: given = [] }: ArcadeOptions): HubApi | null {
  const plugins = [...new Set(given.flat())];
  const canvas = Object.assign(document.createElement('canvas'), { ariaHidden: 'true' });
  const screen = Object.assign(document.createElement('div'), { id: 'app' });
  root.replaceChildren(canvas, screen);
  if (!canvas.getContext('webgl2', Display.CONTEXT)) {
    showNoWebGl(screen, openStorage(new Messages(new Signal()), new Signal()).settings.values.language);
    return null;
  }

  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const hub = new Hub({
    display: new Display(canvas),
    games,
    plugins: plugins.map((plugin) => ({ ...plugin, load: () => plugin.load(ui) })),
    openStorage,
    isCalm: () => reducedMotion.matches,
  });
  const ui: Ui = new Ui(hub, plugins);
  const [app, pads, address] = [new App(ui, screen), new Pads(ui), new Address(hub)];
  let panel: Panel | undefined;
  hub.changed.listen(() => {
    document.documentElement.classList.toggle('calm', hub.calm);
    app.update();
    panel?.update();
  });
  connectHost(ui);
  connectKeyboard(ui);
  const touch = new Touch(ui, canvas);
  connectPointer(hub, canvas);
  addEventListener('resize', hub.changed.notify);
  reducedMotion.addEventListener('change', hub.changed.notify);
  addEventListener('popstate', () => void address.follow());
  canvas.addEventListener('webglcontextlost', () => hub.losePicture());
  canvas.addEventListener('webglcontextrestored', () => hub.restorePicture());
  onEveryFrame((seconds) => {
    pads.poll(seconds);
    touch.update();
    if (!ui.dialog) hub.input.update();
    hub.advance(seconds);
    panel?.advance(seconds);
  });

  watchPublicAddress();
  const opened = openPage(ui, address);
  connectOffline(ui, opened);
  // It starts folded, so the first frame need not wait for it.
  opened
    .then(async () => (panel = new (await import('./ui/panel')).Panel(ui)))
    .then(hub.changed.notify, (error: unknown) => hub.messages.addFailure(text('The panel', 'Le panneau'), error));
  const api: HubApi & Record<string, unknown> = { ...createApi(hub) };
  plugins.forEach((plugin, at) => {
    const load = async (): Promise<UiExtension> =>
      (await hub.plugins.load(hub.plugins.sources[at]!)) ??
      Promise.reject(new Error(`${plugin.name.en} could not be loaded`));
    for (const [group, members] of Object.entries(plugin.api?.(load) ?? {}))
      api[group] = { ...(api[group] as object), ...members };
  });
  return (window.hub = api);
}
