import type { Plugin } from '../ui/ui';
import { editor } from './editor';
import { lab } from './lab';
import { lecture } from './lecture';

export { editor, lab, lecture };
export const plugins: readonly Plugin[] = [lecture, editor, ...lab];
