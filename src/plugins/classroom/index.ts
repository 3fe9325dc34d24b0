import type { Plugin } from '../../ui/ui';
import type { Classroom } from './classroom';
import { membership, NAME, rememberedCode } from './membership';

/** A lecturer's screen, followed by a class. It must come first, so that its link wins over any other plugin's. */
export const classroom: Plugin = {
  name: NAME,
  opens: { option: 'class' },
  resumes: () => rememberedCode() !== null,
  api: (load) => ({
    room: {
      present: async () => ((await load()) as Classroom).present(),
      classroom: () => membership.current?.status() ?? null,
      leaveClass: () => membership.current?.leave(),
    },
  }),
  load: async (ui) => (membership.current = new (await import('./classroom')).Classroom(ui)),
};
