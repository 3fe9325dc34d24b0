import type { Plugin } from '../ui/ui';
import { editor } from './editor';
import { lab } from './lab';
import { lessons } from './lab/lessons';
import { lecture as tools } from './lecture';

export { editor, lab };
/** The lecture tools, and the lessons that give their tour. */
export const lecture: readonly Plugin[] = [tools, lessons];
export const plugins: readonly Plugin[] = [tools, editor, ...lab];
