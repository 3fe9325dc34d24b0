import { text } from '../../../core/text';
import type { Plugin } from '../../../ui/ui';

export const shaders: Plugin = { name: text('The graphics lab', 'Le labo graphique'), load: async () => ({}) };
