import { text } from '../../../core/text';

export const LABELS = {
  tree: text('Transforms', 'Transformations'),
  node: text('Node', 'Nœud'),
  swap: text('Swap the order', 'Inverser l’ordre'),
  angle: text('Angle', 'Angle'),
  orbit: text('Animate', 'Animer'),
};

export const STEP_NAMES = {
  translate: text('Translate', 'Translation'),
  rotate: text('Rotate', 'Rotation'),
  scale: text('Scale', 'Échelle'),
};
