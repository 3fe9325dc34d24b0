import type { Lens } from '../stage/lens';
import { SOLID } from '../stage/solid-lens';
import { WIREFRAME } from '../stage/wireframe-lens';

export const LENSES: Readonly<Record<string, Lens>> = { solid: SOLID, wireframe: WIREFRAME };
export const LENS_IDS = Object.keys(LENSES);
