/** The measures of the field, in world units. Play happens in the plane y = 0, and the enemy advances towards +z. */

/** Half the width and half the length of something seen from above. */
export interface Footprint {
  halfWidth: number;
  halfLength: number;
}

export const HALF_WIDTH = 13;
export const FAR_Z = -12;
export const NEAR_Z = 11;

export const COLUMNS = 8;
export const COLUMN_GAP = 2.25;
export const ROW_GAP = 2.15;
export const BACK_ROW_Z = -10.35;

/** The last row that the formation can fly in is the fighter's own; half a row further is the bottom. */
export const FIGHTER_Z = BACK_ROW_Z + 9 * ROW_GAP;
export const BOTTOM_Z = FIGHTER_Z + ROW_GAP / 2;

export type EnemyKind = 'warden' | 'manta' | 'pincer' | 'dart';

/** From the back row to the front row. */
export const ROW_KINDS: readonly EnemyKind[] = ['warden', 'manta', 'pincer', 'dart'];
export const ENEMY_COUNT = COLUMNS * ROW_KINDS.length;

/** The real extent of each model. */
export const FOOTPRINTS: Readonly<Record<EnemyKind | 'fighter', Footprint>> = {
  fighter: { halfWidth: 1.04, halfLength: 1.2 },
  warden: { halfWidth: 0.92, halfLength: 0.78 },
  manta: { halfWidth: 0.95, halfLength: 0.7 },
  pincer: { halfWidth: 0.8, halfLength: 0.75 },
  dart: { halfWidth: 0.78, halfLength: 0.72 },
};

const HIT_MARGIN = 1.05;

function widened({ halfWidth, halfLength }: Footprint): Footprint {
  return { halfWidth: halfWidth * HIT_MARGIN, halfLength: halfLength * HIT_MARGIN };
}

export const HIT_BOXES: typeof FOOTPRINTS = {
  fighter: widened(FOOTPRINTS.fighter),
  warden: widened(FOOTPRINTS.warden),
  manta: widened(FOOTPRINTS.manta),
  pincer: widened(FOOTPRINTS.pincer),
  dart: widened(FOOTPRINTS.dart),
};

export const FIGHTER_LIMIT = HALF_WIDTH - FOOTPRINTS.fighter.halfWidth;

export const PIECE_SIZE = 0.46;
export const PIECE_BOX: Footprint = { halfWidth: PIECE_SIZE / 2, halfLength: PIECE_SIZE / 2 };
export const SHIELD_XS: readonly number[] = [-9, -3, 3, 9];
export const SHIELD_Z = 5.4;
export const SHIELD_PLAN: readonly string[] = ['.#####.', '#######', '#######', '##...##'];
