import { text, type Text } from '../core/text';
import type { Action, Shortcut } from '../hub/input/bindings';
import { playOptions } from '../hub/workbench';
import { toggleFullscreen } from './fullscreen';
import type { Ui } from './ui';

export const ACTION_NAMES: Readonly<Record<Action, Text>> = {
  up: text('Up', 'Haut'),
  right: text('Right', 'Droite'),
  down: text('Down', 'Bas'),
  left: text('Left', 'Gauche'),
  action: text('Action', 'Action'),
  undo: text('Undo', 'Annuler'),
  redo: text('Redo', 'Rétablir'),
  pause: text('Pause', 'Pause'),
  restart: text('Restart', 'Recommencer'),
  camera: text('Next camera', 'Caméra suivante'),
  wireframe: text('Solid or wireframe', 'Plein ou fil de fer'),
  help: text('Help', 'Aide'),
  mute: text('Sound on or off', 'Son activé ou coupé'),
  fullscreen: text('Fullscreen', 'Plein écran'),
  panel: text('Graphics panel', 'Panneau graphique'),
};

/** What each shortcut does, whether it comes from a key, a pad or a button on screen. */
export const SHORTCUT_EFFECTS: Readonly<Record<Shortcut, (ui: Ui) => void>> = {
  pause: ({ hub }) => (hub.run?.isRunning ? hub.pause('player') : hub.resume()),
  restart: ({ hub }) => void hub.restart(),
  camera({ hub }) {
    if (!hub.run) return;
    const { cameras, visit } = hub.run;
    void hub.set({ camera: cameras[(cameras.indexOf(visit.plan.setup.camera) + 1) % cameras.length] });
  },
  wireframe: ({ hub }) => hub.set({ lens: hub.run?.visit.plan.setup.lens === 'wireframe' ? 'solid' : 'wireframe' }),
  help: (ui) => ui.show(ui.dialog === 'help' ? null : 'help'),
  mute: (ui) => ui.set('muted', !ui.settings.muted),
  fullscreen: ({ hub }) => void toggleFullscreen(hub),
  panel(ui) {
    ui.isPanelOpen = !ui.isPanelOpen;
    ui.hub.changed();
  },
};

/** Escape: closes what is on top. */
export function goBack(ui: Ui): void {
  if (ui.dialog) ui.show(null);
  else if (ui.hub.run?.workbench?.cancel()) ui.hub.changed();
  else if (ui.isPanelOpen) SHORTCUT_EFFECTS.panel(ui);
  else if (ui.hub.run?.workbench)
    void ui.hub.enter(ui.hub.run.visit.plan.id, playOptions(ui.hub.run.visit.plan.setup), {});
  else if (ui.hub.run || ui.hub.loading) void ui.hub.enter(null);
  else ui.hub.messages.dismiss();
}

/** Enter: the main button of the screen that shows. */
export function proceed({ hub }: Ui): void {
  const screen = hub.run?.screen;
  if (screen === 'start') hub.begin();
  else if (screen === 'pause') hub.resume();
  else if (screen === 'end') {
    const { plan, session, owner } = hub.run!.visit;
    const nextLevel = plan.playback || plan.setup.daily ? undefined : plan.game.ending(session.state).nextLevel;
    if (nextLevel) owner?.startLevel(nextLevel);
    else void hub.restart();
  }
}
