import { Color } from 'three';
import { SIDE_COLORS } from '../texts';

/** The light that each side's guides and effects give off. */
export const SIDE_LIGHTS = [new Color(SIDE_COLORS[0]), new Color(SIDE_COLORS[1])] as const;
export const REFUSAL = new Color('#ff3b3b');
export const LATEST = new Color('#ffffff');
