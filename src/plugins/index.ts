import type { Plugin } from '../ui/ui';
import { classroom } from './classroom';
import { editor } from './editor';
import { lab } from './lab';
import { lessons } from './lab/lessons';
import { lecture as tools } from './lecture';
import { online } from './online';

export { editor, lab, online };
/** The lecture tools, the lessons that give their tour, and a class that follows. */
export const lecture: readonly Plugin[] = [classroom, tools, lessons];
export const plugins: readonly Plugin[] = [classroom, online, tools, editor, ...lab];
