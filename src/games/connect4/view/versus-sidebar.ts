import { text, type Host, type SidebarButton, type Text, type Widget } from '../../../sdk';
import { sideToMove, type Side } from '../board';
import { heading, row, say, spreadButton } from '../coach/sidebar';
import { isClosed, marblesSinceMoveOf, UNDO_VALUES, type State } from '../rules';
import { SIDE_NAMES } from '../texts';

function undoRows(host: Host, state: State, own: Side): Widget[] {
  const { asker } = state.versus!;
  const button = (label: Text, value: number): SidebarButton => ({ label, press: () => host.point(value) });
  if (asker === null) {
    const label = text('Ask to undo', 'Demander à annuler');
    return [row(1, marblesSinceMoveOf(state, own) > 0 ? button(label, UNDO_VALUES.ask) : { label })];
  }
  if (asker === own) {
    return [
      say(text('You have asked to take your last move back.', 'Vous demandez à reprendre votre dernier coup.')),
      row(1, button(text('Withdraw', 'Renoncer'), UNDO_VALUES.drop)),
    ];
  }
  const { en, fr } = SIDE_NAMES[asker];
  return [
    say(
      marblesSinceMoveOf(state, asker) === 1
        ? text(`${en} asks to take their last move back.`, `${fr} demande à reprendre son dernier coup.`)
        : text(
            `${en} asks to take their last move back, and your answer with it.`,
            `${fr} demande à reprendre son dernier coup, et votre réponse avec lui.`,
          ),
    ),
    row(
      2,
      { ...button(text('Agree', 'Accepter'), UNDO_VALUES.agree), tone: 'good' },
      { ...button(text('Decline', 'Refuser'), UNDO_VALUES.drop), tone: 'bad' },
    ),
  ];
}

/** Stands in for the coach. At a shared screen the mouse is the first seat's. */
export function versusSidebar(host: Host, state: State): Widget[] {
  const own = (host.seat ?? 0) as Side;
  const spread = row(1, spreadButton(host));
  if (isClosed(state)) return [spread];
  const { en, fr } = SIDE_NAMES[own];
  const mover = SIDE_NAMES[sideToMove(state.board)];
  const turn =
    sideToMove(state.board) === host.seat
      ? text('Your turn.', 'À vous de jouer.')
      : text(`${mover.en} is to play.`, `${mover.fr} doit jouer.`);
  const title = host.seat === null ? SIDE_NAMES[own] : text(`You play ${en}`, `Vous jouez ${fr}`);
  return [heading(title), say(turn), ...undoRows(host, state, own), spread];
}
