import { BUTTONS } from '../../core/command';
import { DIRECTIONS, STEP_X, STEP_Y, turned, type Direction } from '../../core/grid';
import { actionOf } from '../../hub/input/bindings';
import type { StageScene } from '../../hub/scenes/stage-scene';
import type { Editor } from './editor';
import { save } from './files';

export const ZOOM_STEP = 1.4;
const TURN_STEP = Math.PI / 12;

/** Letters go by what they print, as in every other program. */
function takeChord(editor: Editor, { key, shiftKey }: KeyboardEvent, target: Element): boolean {
  const letter = key.toLowerCase();
  // A size is taken only once it is typed in full, which these two keys say that it is.
  if (letter === 's' || key === 'Enter') target.closest('.editor input')?.dispatchEvent(new Event('change'));
  if (letter === 's') save(editor);
  else if (key === 'Enter') void editor.play();
  // A small field has an undo of its own.
  else if (!['z', 'y'].includes(letter) || target.matches('input')) return false;
  else editor.travel(letter === 'y' || shiftKey ? 'redo' : 'undo');
  return true;
}

/** The whole editor by keyboard alone. */
export function connectKeys(editor: Editor, { stage, signal }: StageScene): void {
  const { ui, painter, viewport, editing } = editor;
  const { rig } = stage;
  /** The key that holds the brush down. */
  let held: string | null = null;

  const move = (direction: Direction): void => {
    const { cursor, activeBrush } = painter;
    const { step = 1 } = activeBrush;
    const way = turned(direction, rig.quarterTurns);
    painter.moveTo(cursor ? { x: cursor.x + STEP_X[way] * step, y: cursor.y + STEP_Y[way] * step } : viewport.centre);
    viewport.reveal(painter.cursor!);
  };

  const press = ({ code, shiftKey, repeat }: KeyboardEvent, brush = painter.brush): void => {
    if (repeat) return;
    if (painter.stroke) return brush === painter.brush ? painter.end() : painter.cancel();
    painter.begin(painter.cursor ?? viewport.centre, brush, shiftKey || painter.fillsBoxes);
    held = painter.isStretching ? null : code;
  };

  const take = (event: KeyboardEvent, target: Element): boolean => {
    const { code, key } = event;
    const action = actionOf(ui.settings.keys, code);
    const direction = DIRECTIONS.find((each) => BUTTONS[each] === action);
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    const isOnButton = target.matches('button');
    if (direction !== undefined) {
      if (event.shiftKey && !painter.stroke) rig.orbit(STEP_X[direction] * TURN_STEP, -STEP_Y[direction] * TURN_STEP);
      else move(direction);
    } else if (action === 'action' && !isOnButton) press(event);
    else if (code === 'Delete') press(event, editing.eraser);
    else if (action === 'undo' || action === 'redo') editor.travel(action);
    else if (action) return false;
    else if (digit !== undefined) painter.takeByKey(Number(digit));
    else if (key === '+' || key === '=' || code === 'PageUp') viewport.zoom(1 / ZOOM_STEP, painter.cursor ?? undefined);
    else if (key === '-' || code === 'PageDown') viewport.zoom(ZOOM_STEP, painter.cursor ?? undefined);
    else if (key === 'Enter' && !isOnButton && !event.repeat) void editor.play();
    else return false;
    editor.isKeyed = true;
    return true;
  };

  const keyDown = (event: KeyboardEvent): void => {
    const target = event.target instanceof Element ? event.target : document.body;
    // While Cmd is down, macOS does not say that another key has come up.
    if (event.key === 'Meta') lift();
    if (ui.dialog || event.altKey || target.closest('.lil-gui, .sheet')) return;
    const isTaken =
      event.ctrlKey || event.metaKey
        ? takeChord(editor, event, target)
        : !target.matches('textarea, input, .pane') && take(event, target);
    if (isTaken) event.preventDefault();
  };

  const lift = (): void => {
    if (held === null) return;
    held = null;
    painter.end();
  };

  addEventListener('keydown', keyDown, { capture: true, signal });
  addEventListener('keyup', ({ code }) => code === held && lift(), { capture: true, signal });
  addEventListener('blur', lift, { signal });
}
