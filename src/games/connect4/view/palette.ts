import { Color } from 'three';
import { SIDE_COLORS, SIGN_COLORS } from '../colors';

/** The light that each side's guides and effects give off. */
export const SIDE_LIGHTS = [new Color(SIDE_COLORS[0]), new Color(SIDE_COLORS[1])] as const;
export const REFUSAL = new Color(SIGN_COLORS.bad);
export const LATEST = new Color(SIGN_COLORS.latest);
