import { text, type Text } from '../core/text';
import type { Action } from '../hub/input/bindings';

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
