import { text, type Text } from '../core/text';
import { actionOf, canBind, rebound } from '../hub/input/bindings';
import { fixedSeatOf, partyBindings } from '../hub/input/party';
import { ACTION_NAMES } from './action-names';
import type { Ui } from './ui';

function refusal({ code }: KeyboardEvent, isChord: boolean): Text {
  if (code.endsWith('Enter'))
    return text(
      'Enter works the menus, and cannot be chosen. Press another key, or Esc.',
      'Entrée sert aux menus et ne peut pas être choisie. Appuyez sur une autre touche, ou sur Échap.',
    );
  if (code.startsWith('Page'))
    return text(
      'That key turns the tour’s pages, and cannot be chosen. Press another key, or Esc.',
      'Cette touche tourne les pages de la visite et ne peut pas être choisie. Appuyez sur une autre, ou sur Échap.',
    );
  return isChord
    ? text(
        'Ctrl, Alt and Cmd belong to the browser, and cannot be chosen. Press one key alone, or Esc.',
        'Ctrl, Alt et Cmd servent au navigateur et ne peuvent pas être choisies. Appuyez sur une seule touche, ou sur Échap.',
      )
    : text(
        'That key belongs to the browser or the system, and cannot be chosen. Press another key, or Esc.',
        'Cette touche sert au navigateur ou au système et ne peut pas être choisie. Appuyez sur une autre, ou sur Échap.',
      );
}

function bind(ui: Ui, code: string): void {
  const { action, place } = ui.rebinding!;
  const before = ui.settings.keys;
  const keys = rebound(before, action, place, code);
  const [name, key, old] = [ACTION_NAMES[action], ui.keyName(code), ui.keyName(before[action][place]!)];
  const notes = [text(`“${name.en}” is now ${key}.`, `« ${name.fr} » est maintenant sur ${key}.`)];
  const loser = actionOf(before, code);
  if (loser && code !== before[action][place]) {
    const { en, fr } = ACTION_NAMES[loser];
    notes.push(
      text(
        `“${en}” had that key, and gets ${old} in exchange.`,
        `« ${fr} » avait cette touche, et reçoit ${old} en échange.`,
      ),
    );
  }
  const seat = fixedSeatOf(code);
  if (seat !== -1) {
    const player = seat + 1;
    const spare = ui.keyName(partyBindings(keys, player)[action][place]!);
    notes.push(
      text(
        `When ${player} play, player ${player} keeps ${key}, and “${name.en}” is ${spare}.`,
        `À ${player}, le joueur ${player} garde ${key}, et « ${name.fr} » passe sur ${spare}.`,
      ),
    );
  }
  ui.rebinding = null;
  ui.rebindingNotes = notes;
  ui.set('keys', keys);
}

export function stopRebinding(ui: Ui): void {
  if (!ui.rebinding) return;
  ui.rebinding = null;
  ui.rebindingNotes = [];
}

/** Gives a key to the place that waits for one, or says why not. Returns whether the browser should ignore the key. */
export function rebind(ui: Ui, event: KeyboardEvent): boolean {
  const { code } = event;
  // The key that chose the place may still be down.
  if (event.repeat) return true;
  if (code === 'Escape' || code === 'Tab') {
    stopRebinding(ui);
    return code === 'Escape';
  }
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  if (canBind(code) && !isChord) {
    bind(ui, code);
    return true;
  }
  ui.rebindingNotes = [refusal(event, isChord)];
  return code.endsWith('Enter');
}
