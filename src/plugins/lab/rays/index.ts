import { text } from '../../../core/text';
import type { Plugin } from '../../../ui/ui';
import { NAME, PARAMETERS } from './parameters';

export const rays: Plugin = {
  name: NAME,
  lenses: { traced: text('Ray traced', 'Lancer de rayons') },
  parameters: PARAMETERS,
  topic: {
    label: text('Rays', 'Rayons'),
    on: { rays: true, lens: 'traced' },
    off: { rays: false, lens: 'solid', wipe: 'none', boxes: 0, path: false },
  },
  load: async (ui) => (await import('./extension')).raysExtension(ui),
};
