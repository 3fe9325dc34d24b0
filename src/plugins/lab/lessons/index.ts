import { text } from '../../../core/text';
import type { Plugin } from '../../../ui/ui';
import { MAX_STOPS } from './limits';

/** Lessons written in Markdown, of which the built-in tour is one. */
export const lessons: Plugin = {
  name: text('The lesson', 'Le cours'),
  parameters: {
    tour: { kind: 'range', initial: 0, low: 0, high: MAX_STOPS, step: 1 },
    lesson: { kind: 'text', initial: '', isLong: true },
    lessons: { kind: 'toggle', initial: false },
  },
  opens: { option: 'tour', withGame: false },
  files: /\.(md|markdown)$/i,
  topic: { label: text('Lessons', 'Leçons'), on: { lessons: true }, off: { lessons: false } },
  load: async (ui) => new (await import('./lessons')).Lessons(ui),
};
