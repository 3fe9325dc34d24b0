import { text, type Tip } from '../../sdk';
import type { Event } from './rules';

export const TIPS: readonly Tip<Event>[] = [
  { control: 'move', words: text('Choose a column', 'Choisissez une colonne') },
  { control: 'action', words: text('Drop a marble', 'Lâchez une bille') },
  {
    words: text(
      'Line up four: flat, upright or across the levels',
      'Alignez-en quatre : à plat, à la verticale ou à travers les niveaux',
    ),
  },
];
