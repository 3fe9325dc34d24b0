import { text } from '../../core/text';
import type { Brush, Field } from './contract';

export const ERASER: Brush = {
  id: 'erase',
  label: text('Erase', 'Gomme'),
  color: '#e6eaf5',
  glyph: 'M9 19.5 4 14.5l10-10 6.5 6.5-8.5 8.5zM8.5 10l6.5 6.5M12 19.5h8',
  key: 0,
  stroke: 'trail',
};

export const WORDING_FIELDS: readonly Field[] = [
  { tag: 'name', label: text('Title in play', 'Titre en jeu') },
  { tag: 'hint', label: text('Hint for the player', 'Conseil au joueur') },
];
