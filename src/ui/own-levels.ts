import { text } from '../core/text';
import { upgraded } from '../hub/links/formats';
import { ownLevelOf } from '../hub/links/open';
import type { GameScene } from '../hub/scenes/game-scene';
import type { Ui } from './ui';

const NOT_OPENED = text(
  'The level was not opened. The editor can mend it.',
  'Le niveau n’a pas été ouvert. L’éditeur permet de le corriger.',
);

export interface OwnLevelChoice {
  id: string;
  name: string;
  isInPlay: boolean;
  open(): void;
}

/** The player's saved levels, and the one in play if it is none of them. */
export function ownLevelChoices({ hub, t }: Ui, scene: GameScene): OwnLevelChoice[] {
  const { id, game, ownLevel } = scene.plan;
  const untitled = t('Untitled', 'Sans titre');
  const saved = hub.levels.list(id);
  const copy = saved.find(
    (each) => each.name === ownLevel?.name && upgraded(game.levels?.format, each).source === ownLevel.source,
  );
  const choices = saved.map((each) => ({
    id: each.id,
    name: each.name || untitled,
    isInPlay: each === copy,
    open() {
      try {
        void scene.restart({ level: 1 }, ownLevelOf(game, each));
      } catch (error) {
        hub.messages.addRefusal(NOT_OPENED, error);
      }
    },
  }));
  if (!ownLevel || copy) return choices;
  return [
    ...choices,
    { id: 'own', name: ownLevel.name || untitled, isInPlay: true, open: () => void scene.restart({}) },
  ];
}
