import { text } from '../../../core/text';
import type { Plugin } from '../../../ui/ui';

export const pixels: Plugin = {
  name: text('The pixel tools', 'L’outil Pixels'),
  parameters: {
    pixels: { kind: 'toggle', initial: false },
    magnifier: { kind: 'toggle', initial: false },
    pin: { kind: 'text', initial: '' },
    across: { kind: 'range', initial: 7, low: 3, high: 41, step: 1 },
    values: { kind: 'word', initial: 'shown', words: ['shown', 'light'] },
    antialias: { kind: 'toggle', initial: true },
    encoding: { kind: 'word', initial: 'srgb', words: ['srgb', 'linear'] },
    toneMapping: { kind: 'word', initial: 'neutral', words: ['neutral', 'none', 'reinhard', 'aces', 'agx'] },
    exposure: { kind: 'range', initial: 1, low: 0.1, high: 8, step: 0.1 },
  },
  topic: {
    label: text('Pixels', 'Pixels'),
    on: { pixels: true },
    off: { pixels: false, magnifier: false },
  },
  load: async (ui) => new (await import('./pixels')).Pixels(ui),
};
