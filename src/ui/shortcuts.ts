import type { Shortcut } from '../hub/input/bindings';
import { GameScene } from '../hub/scenes/game-scene';
import { toggleFullscreen } from './fullscreen';
import type { Ui } from './ui';

/** What each shortcut does, whether it comes from a key, a pad or a button on screen. */
export const SHORTCUT_EFFECTS: Readonly<Record<Shortcut, (ui: Ui) => void>> = {
  pause: ({ hub: { scene } }) => (scene?.isRunning ? scene.pause('player') : scene?.resume()),
  restart: ({ hub: { scene } }) => void (scene instanceof GameScene && scene.restart()),
  camera: ({ hub: { scene } }) =>
    scene?.setView({ camera: scene.cameras[(scene.cameras.indexOf(scene.view.camera) + 1) % scene.cameras.length] }),
  wireframe: ({ hub: { scene } }) => scene?.setView({ lens: scene.view.lens === 'wireframe' ? 'solid' : 'wireframe' }),
  help: (ui) => ui.show(ui.dialog === 'help' ? null : 'help'),
  mute: (ui) => ui.set('muted', !ui.settings.muted),
  fullscreen: ({ hub }) => void toggleFullscreen(hub),
  panel: (ui) => (ui.isPanelOpen = !ui.isPanelOpen),
};

/** Escape: closes what is on top. */
export function goBack(ui: Ui): void {
  const { scene, scenes, messages } = ui.hub;
  if (ui.dialog) ui.show(null);
  else if (ui.isPanelOpen) ui.isPanelOpen = false;
  else if (scene) scene.back();
  else if (scenes.loading) void scenes.enter({ game: null });
  else messages.dismiss();
}

/** Enter: the main button of the screen that shows. */
export function proceed({ hub: { scene } }: Ui): void {
  if (scene instanceof GameScene) scene.proceed();
}
