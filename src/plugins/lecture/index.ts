import { text } from '../../core/text';
import type { Plugin } from '../../ui/ui';
import { LENSES, PARAMETERS } from './parameters';

const TOURED = ['bomberman', 'invaders', 'maze', 'snake'];

/** Teaching lenses and tools for any scene. Its button opens the lessons' built-in tour. */
export const lecture: Plugin = {
  name: text('The lecture kit', 'Le matériel de cours'),
  lenses: LENSES,
  parameters: PARAMETERS,
  menuButton: { label: text('Graphics tour', 'Visite guidée'), icon: 'wireframe', options: { tour: 1 }, games: TOURED },
  load: async (ui) => new (await import('./lecture')).Lecture(ui),
};
