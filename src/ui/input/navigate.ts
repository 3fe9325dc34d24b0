import { BUTTONS, type Button } from '../../core/command';
import type { Direction } from '../../core/grid';
import { moveFocus, pressFocused } from '../focus';
import { MOVE_SOUND } from '../sounds';
import type { Ui } from '../ui';

/** Works the menu, a card or a dialog with the game's buttons. */
export function navigate({ hub }: Ui, button: Button): void {
  if (button === 'undo' || button === 'redo') return;
  if (button === 'action') return pressFocused();
  moveFocus(BUTTONS.indexOf(button) as Direction);
  hub.speaker.play(MOVE_SOUND);
}
