import type { CreateExhibit } from '../exhibits';

export const createBench: CreateExhibit = () => ({ draw: () => false });
