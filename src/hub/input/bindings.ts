import { BUTTONS, type Button } from '../../core/command';

export const SHORTCUTS = ['pause', 'restart', 'camera', 'wireframe', 'help', 'mute', 'fullscreen', 'panel'] as const;
export type Shortcut = (typeof SHORTCUTS)[number];

/** What a key can be bound to. Enter, Escape and Tab are fixed, so that the menus can always be worked. */
export type Action = Button | Shortcut;
export const ACTIONS: readonly Action[] = [...BUTTONS, ...SHORTCUTS];

/** Each action's keys by `KeyboardEvent.code`, which names a position and not a letter. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  up: ['ArrowUp', 'KeyW'],
  right: ['ArrowRight', 'KeyD'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  action: ['Space'],
  undo: ['KeyU', 'Backspace'],
  redo: ['KeyI'],
  pause: ['KeyP'],
  restart: ['KeyR'],
  camera: ['KeyC'],
  wireframe: ['KeyX'],
  help: ['KeyH'],
  mute: ['KeyM'],
  fullscreen: ['KeyF'],
  panel: ['KeyG'],
};

export function isButton(action: string): action is Button {
  return (BUTTONS as readonly string[]).includes(action);
}

export function canBind(code: string): boolean {
  return !/^$|^(Escape|Tab|Enter|NumpadEnter|Page|Control|Alt|Meta|OS|F\d|CapsLock|ContextMenu|Unidentified)/.test(
    code,
  );
}

export function actionOf(bindings: Bindings, code: string): Action | undefined {
  return ACTIONS.find((action) => bindings[action].includes(code));
}

/** Gives one of an action's places a new key. An action that had that key gets the old one, so none is left without. */
export function rebound(bindings: Bindings, action: Action, place: number, code: string): Bindings {
  const old = bindings[action][place]!;
  const swap = (key: string): string => (key === code ? old : key === old ? code : key);
  return Object.fromEntries(ACTIONS.map((each) => [each, bindings[each].map(swap)])) as Record<Action, string[]>;
}
