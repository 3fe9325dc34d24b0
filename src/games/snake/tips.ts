import { text, type Tip } from '../../sdk';
import type { SnakeEvent } from './state';

export const TIPS: readonly Tip<SnakeEvent>[] = [
  { control: 'move', words: text('Turn', 'Tournez') },
  {
    words: text('Eat the frog', 'Gobez la grenouille'),
    isObeyed: (event, seat) => event.type === 'ate' && event.seat === seat,
  },
  { words: text('Keep off the walls and your own tail', 'Évitez les murs et votre propre queue') },
];
