import type { CreateExhibit } from '../exhibits';

export const createCornellBox: CreateExhibit = () => ({ draw: () => false });
