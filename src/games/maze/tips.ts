import { text, type Tip } from '../../sdk';
import type { Event } from './state';

export const TIPS: readonly Tip<Event>[] = [
  { control: 'move', words: text('Roll', 'Roulez') },
  { words: text('Collect every gem', 'Ramassez toutes les gemmes'), isObeyed: ({ type }) => type === 'collected' },
  { control: 'action', words: text('Leave a bomb for a pursuer', 'Laissez une bombe à un poursuivant') },
];
