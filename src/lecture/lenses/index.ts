import type { Lens } from '../../stage/lens';
import { SOLID } from '../../stage/solid-lens';
import type { Stage } from '../../stage/stage';
import { WIREFRAME } from '../../stage/wireframe-lens';

export interface LensSettings {
  ambient: boolean;
  diffuse: boolean;
  specular: boolean;
  arrows: boolean;
  segments: number;
}

/** One for each stage. */
export class LensKit {
  constructor(_stage: Stage) {}

  /** The same object each time, made on first use. */
  lens(id: string): Lens {
    return id === 'wireframe' ? WIREFRAME : SOLID;
  }

  /** Called before each frame is drawn. */
  update(_settings: LensSettings): void {}

  /** Frees whatever the stage does not already own. */
  dispose(): void {}
}
