import { text } from '../../core/text';
import type { Plugin } from '../../ui/ui';

/** A level editor for every game that has `levels.editing`. */
export const editor: Plugin = {
  name: text('The level editor', 'L’éditeur de niveaux'),
  opens: { option: 'edit', withGame: true },
  levelButton: (game, hasOwnLevel) =>
    game.levels?.editing && {
      label: hasOwnLevel ? text('Edit the level', 'Modifier le niveau') : text('Level editor', 'Éditeur'),
      options: { edit: true },
    },
  load: async (ui) => (await import('./scene')).editorExtension(ui),
};
