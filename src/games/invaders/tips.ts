import { text, type Tip } from '../../sdk';
import type { Event } from './state';

export const TIPS: readonly Tip<Event>[] = [
  { control: 'move', words: text('Fly left and right', 'Volez à gauche et à droite') },
  {
    control: 'action',
    words: text('Fire', 'Tirez'),
    isObeyed: (event, seat) => event.type === 'fired' && (event.seat ?? 0) === seat,
  },
  {
    words: text(
      'Dodge their bombs, or shelter behind a barrier',
      'Esquivez leurs bombes, ou abritez-vous derrière une barrière',
    ),
  },
];
