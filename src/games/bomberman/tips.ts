import { text, type Tip } from '../../sdk';
import type { Event } from './state';

export const TIPS: readonly Tip<Event>[] = [
  { control: 'move', words: text('Walk to a crate', 'Approchez d’une caisse') },
  { control: 'action', words: text('Lay a bomb', 'Posez une bombe') },
  {
    words: text('Step off the striped cells', 'Quittez les cases rayées'),
    isObeyed: ({ type }) => type === 'blast',
  },
  {
    words: text('Break more crates', 'Cassez d’autres caisses'),
    isObeyed: (event, seat) => event.type === 'poweredUp' && event.seat === seat,
  },
];
