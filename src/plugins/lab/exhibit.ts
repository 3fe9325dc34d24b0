import type { StageScene } from '../../hub/scenes/stage-scene';
import type { Ui } from '../../ui/ui';

/** What stands in the lab. It takes all its parts from the scene's stage, and sets the stage's bounds. */
export interface Exhibit {
  /** Places everything, `seconds` later: 0 in a pause. Returns whether anything still moves. */
  draw(seconds: number): boolean;
}

export type CreateExhibit = (scene: StageScene, ui: Ui) => Exhibit | Promise<Exhibit>;
