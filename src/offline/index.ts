import { text } from '../core/text';
import type { Ui } from '../ui/ui';
import type { Standing } from './release';
import { allowOwnWorkers } from './trusted-scripts';

/** After the first frame, the scene has the network and the processor to itself for this long. */
const HEAD_START_MILLISECONDS = 3000;
const CHECK_MILLISECONDS = 3_600_000;
const WATCH_MILLISECONDS = 200;

const STORED = text('Facet Arcade now works offline.', 'Facet Arcade fonctionne maintenant hors ligne.');
const UPDATED = text(
  'A new version is ready. It starts when you go to the menu or reload.',
  'Une nouvelle version est prête. Elle démarre au retour au menu ou en rechargeant.',
);

/** Reloads at the menu, where nothing is lost. Until then it says so once, but not to somebody who is playing. */
function updateWhenIdle(ui: Ui): void {
  const { hub } = ui;
  let hasTold = false;
  const watch = setInterval(() => {
    const { scene, scenes } = hub;
    if (scenes.loading || ui.dialog) return;
    if (!scene && hub.messages.list.every(({ isGoodNews, action }) => isGoodNews && !action)) {
      clearInterval(watch);
      location.reload();
    } else if (!hasTold && !(hub.input.players > 0 && scene?.isRunning && scene.phase === 'play')) {
      hasTold = true;
      hub.messages.tell(UPDATED);
    }
  }, WATCH_MILLISECONDS);
}

async function connect(ui: Ui, release: string): Promise<void> {
  const workers = navigator.serviceWorker;
  let isFirstVisit = !workers.controller;
  let isOutdated = false;
  workers.onmessage = ({ data: standing }: MessageEvent<Standing>) => {
    if (standing === 'outdated' && !isOutdated) updateWhenIdle(ui);
    if (standing === 'current' && isFirstVisit && !ui.hub.scene) ui.hub.messages.tell(STORED);
    isOutdated ||= standing === 'outdated';
    isFirstVisit = false;
  };
  const ask = (): void => workers.controller?.postMessage(release);
  workers.oncontrollerchange = ask;
  ask();

  await new Promise((resume) => setTimeout(resume, HEAD_START_MILLISECONDS));
  // Registering again also retries a first installation that failed, which leaves no registration to update.
  const check = (): void =>
    void workers
      .register('sw.js', { updateViaCache: 'none' })
      .then((registration) => registration.update())
      .catch(() => {});
  check();
  setInterval(check, CHECK_MILLISECONDS);
  addEventListener('online', check);
  document.addEventListener('visibilitychange', () => document.hidden || check());
}

/** Keeps the site for use offline, and up to date. Where the browser does not allow that, it says nothing. */
export function connectOffline(ui: Ui, opened: Promise<void>): void {
  // Only a built page has the stamp, so the development server gets no worker.
  const release = document.querySelector<HTMLMetaElement>('meta[name=release]')?.content;
  if (!release) return;
  allowOwnWorkers();
  void opened.then(() => connect(ui, release)).catch(() => {});
}
