import type { Button } from '../core/command';
import { text, type Text } from '../core/text';
import { touchStyle, type TouchStyle } from '../hub/input/touch-style';
import type { Controls, Game } from '../sdk/game';
import type { Ui } from './ui';

const GESTURES: Readonly<Record<TouchStyle, { move: Text; action?: Text }>> = {
  swipe: { move: text('Swipe', 'Balayer') },
  stick: { move: text('Drag', 'Glisser') },
  drag: { move: text('Drag', 'Glisser'), action: text('Touch', 'Toucher') },
  aim: { move: text('Tap', 'Toucher'), action: text('Tap again', 'Retoucher') },
};

export function directionsOf(controls: Controls | undefined): Button[] {
  return controls?.steering === 'sideways' ? ['left', 'right'] : ['up', 'left', 'down', 'right'];
}

/** How to move or to press a button on the device last used: "← →" or "Space", "Stick" or "A", "Swipe" or "Tap again". */
export function controlWords(ui: Ui, { controls }: Pick<Game, 'controls'>, control: 'move' | Button): string {
  const gesture = ui.device === 'touch' ? GESTURES[touchStyle(controls)] : null;
  if (control !== 'move') return control === 'action' && gesture?.action ? ui.say(gesture.action) : ui.nameFor(control);
  if (gesture) return ui.say(gesture.move);
  return ui.device === 'pad' ? 'Stick' : directionsOf(controls).map(ui.nameFor).join(' ');
}
