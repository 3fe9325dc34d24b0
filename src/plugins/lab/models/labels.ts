import { text } from '../../../core/text';

export const MODEL_NAMES = {
  none: text('None', 'Aucun'),
  teapot: text('Teapot', 'Théière'),
  knot: text('Knot', 'Nœud'),
  sphere: text('Sphere', 'Sphère'),
  own: text('Yours', 'Le vôtre'),
};

export const LABELS = {
  ...MODEL_NAMES,
  models: text('Models', 'Modèles'),
  model: text('Model', 'Modèle'),
  standIn: text('Stands in for', 'Remplace'),
  modelTurn: text('Turn', 'Rotation'),
  zUp: text('Z is up', 'Z vers le haut'),
  clip: text('Animation', 'Animation'),
  animate: text('Play', 'Lecture'),
  clipAt: text('Time', 'Temps'),
};
