import type { CreateExhibit } from '../exhibits';

export const createArm: CreateExhibit = () => ({ draw: () => false });

export const createSolarSystem: CreateExhibit = () => ({ draw: () => false });
