import { text } from '../../../core/text';
import type { Plugin } from '../../../ui/ui';

export const transforms: Plugin = {
  name: text('The scene tree', 'L’arbre de scène'),
  parameters: {
    tree: { kind: 'toggle', initial: true },
    node: { kind: 'text', initial: '' },
    swap: { kind: 'toggle', initial: false },
    angle: { kind: 'range', initial: 45, low: -180, high: 180, step: 0.5 },
    orbit: { kind: 'toggle', initial: false },
    pose: { kind: 'text', initial: '', isLong: true },
  },
  topic: {
    label: text('Transforms', 'Transformations'),
    on: { tree: true },
    off: { tree: false },
    exhibits: ['arm', 'solar'],
  },
  load: async (ui) => new (await import('./transforms')).Transforms(ui),
};
