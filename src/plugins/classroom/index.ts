import type { Plugin } from '../../ui/ui';
import type { Classroom } from './classroom';
import { NAME, presentedCode } from './presented';

/** A lecturer's screen, followed by a class. It must come first, so that its link wins over any other plugin's. */
export const classroom: Plugin = {
  name: NAME,
  opens: { option: 'class' },
  resumes: () => presentedCode() !== null,
  api: (load) => ({
    room: {
      present: async () => ((await load()) as Classroom).present(),
      classroom: async () => ((await load()) as Classroom).status(),
      leaveClass: async () => ((await load()) as Classroom).leave(),
    },
  }),
  load: async (ui) => new (await import('./classroom')).Classroom(ui),
};
