import type { Plugin } from '../ui/ui';
import { editor } from './editor';
import { lecture } from './lecture';

export { editor, lecture };
export const plugins: readonly Plugin[] = [lecture, editor];
