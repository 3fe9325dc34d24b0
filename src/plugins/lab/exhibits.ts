import { text, type Text } from '../../core/text';
import type { CreateExhibit } from './exhibit';

export const EXHIBITS: Readonly<Record<string, { label: Text; load(): Promise<CreateExhibit> }>> = {
  bench: { label: text('Models', 'Modèles'), load: async () => (await import('./models/bench')).createBench },
  arm: { label: text('Arm', 'Bras'), load: async () => (await import('./transforms/exhibits')).createArm },
  solar: {
    label: text('Planets', 'Planètes'),
    load: async () => (await import('./transforms/exhibits')).createSolarSystem,
  },
  cornell: {
    label: text('Cornell box', 'Boîte de Cornell'),
    load: async () => (await import('./rays/cornell')).createCornellBox,
  },
};
