import { text, type Text } from '../../core/text';
import type { StageScene } from '../../hub/scenes/stage-scene';
import type { Ui } from '../../ui/ui';

/** What stands in the lab. It takes all its parts from the scene's stage, and sets the stage's bounds. */
export interface Exhibit {
  /** Places everything, `seconds` later: 0 in a pause. Returns whether anything still moves. */
  draw(seconds: number): boolean;
}

export type CreateExhibit = (scene: StageScene, ui: Ui) => Exhibit | Promise<Exhibit>;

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
