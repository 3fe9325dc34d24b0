import type { Stage } from '../../../stage/stage';
import type { Glow } from './glow';
import type { Pen } from './pen';

/** The drawn radius of a ball: smaller than in the rules by about as much as walls are drawn thicker. */
export const BALL_SIZE = 0.33;

/** What every piece draws with. */
export interface Kit {
  readonly stage: Stage;
  readonly ink: Pen;
  readonly glow: Glow;
  /** From 0 to 1 as a level rises, and back as it sinks. */
  presence: number;
}
