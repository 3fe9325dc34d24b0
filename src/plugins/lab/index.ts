import { text } from '../../core/text';
import type { Plugin } from '../../ui/ui';
import { EXHIBITS } from './exhibits';
import { lessons } from './lessons';
import { models } from './models';
import { pixels } from './pixels';
import { rays } from './rays';
import { shaders } from './shaders';
import { transforms } from './transforms';

const room: Plugin = {
  name: text('The graphics lab', 'Le labo graphique'),
  parameters: { exhibit: { kind: 'word', initial: 'bench', words: Object.keys(EXHIBITS) } },
  opens: { option: 'lab', withGame: false },
  menuButton: {
    label: text('Lab', 'Labo'),
    icon: 'lab',
    options: { lab: true, model: 'teapot', models: true },
    games: [],
  },
  load: async (ui) => (await import('./scene')).labExtension(ui),
};

/** The graphics lab. Each of its topics loads on its own, and works in the games too. */
export const lab: readonly Plugin[] = [room, models, transforms, shaders, rays, pixels, lessons];
