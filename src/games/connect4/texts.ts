import { SCORE, text, verbatim, type Ending, type Notice, type Readout, type Text } from '../../sdk';
import { isFinished, levelOf, LINES, NONE, otherSide, sideToMove, winner, xOf, zOf, type Side } from './board';
import { SIDE_COLORS } from './colors';
import { squareOf } from './notation';
import { PUZZLES } from './puzzles';
import { isOver, movesLeft, rules, type Event, type State } from './rules';

/** The teal marbles have white stripes. */
export const SIDE_NAMES = [text('Plain amber', 'Ambre uni'), text('Striped teal', 'Turquoise rayé')] as const;

function playerName(side: Side, { computerSide }: State): Text {
  if (computerSide === null) return SIDE_NAMES[side];
  return side === computerSide ? text('Computer', 'Ordinateur') : text('You', 'Vous');
}

function lineName(line: readonly number[]): Text {
  const [first, second] = line as [number, number];
  const climbs = levelOf(first) !== levelOf(second);
  const floorAxes = Number(xOf(first) !== xOf(second)) + Number(zOf(first) !== zOf(second));
  const level = levelOf(first) + 1;
  if (!climbs) {
    return floorAxes === 1
      ? text(`Four in a row on level ${level}`, `Quatre en ligne au niveau ${level}`)
      : text(`A diagonal on level ${level}`, `Une diagonale au niveau ${level}`);
  }
  if (floorAxes === 0) return text('Four in one column', 'Quatre dans une même colonne');
  return floorAxes === 1
    ? text('A climbing diagonal', 'Une diagonale montante')
    : text('A diagonal from corner to corner of the cube', 'Une diagonale d’un coin à l’autre du cube');
}

function turnReadout(state: State): Readout {
  const { board } = state;
  // A last marble belongs to its player until it lands.
  const side = isFinished(board) ? otherSide(sideToMove(board)) : sideToMove(board);
  if (isOver(state) && board.winningLine === NONE) {
    return { kind: 'value', label: text('Result', 'Résultat'), value: text('Draw', 'Match nul') };
  }
  const label = isOver(state) ? text('Winner', 'Gagnant') : text('To play', 'À jouer');
  return { kind: 'value', label, value: playerName(side, state), color: SIDE_COLORS[side] };
}

export function readouts(state: State): Readout[] {
  if (state.puzzle) {
    const side = otherSide(state.computerSide!);
    return [
      { kind: 'value', label: text('You play', 'Vous jouez'), value: SIDE_NAMES[side], color: SIDE_COLORS[side] },
      { kind: 'pips', label: text('Moves left', 'Coups restants'), count: movesLeft(state, state.puzzle) },
    ];
  }
  const figures: Readout[] = [
    turnReadout(state),
    { kind: 'value', label: text('Moves', 'Coups'), value: verbatim(state.moves.length) },
  ];
  const asker = state.versus?.asker ?? null;
  if (asker !== null) {
    const label = text('Asks to undo', 'Demande à annuler');
    figures.push({ kind: 'value', label, value: SIDE_NAMES[asker], color: SIDE_COLORS[asker] });
  }
  const { score } = rules.status(state);
  if (score > 0) figures.push({ kind: 'value', label: SCORE, value: verbatim(score) });
  return figures;
}

/** Both players read these, so each names the side. */
function sideNotice(side: Side, en: string, fr: string): Notice {
  return { words: text(`${SIDE_NAMES[side].en} ${en}`, `${SIDE_NAMES[side].fr} ${fr}`), banner: true };
}

export function notice(event: Event, state: State): Notice | null {
  switch (event.type) {
    case 'dropped': {
      const name = playerName(event.side, state);
      const place = squareOf(event.cell);
      const level = levelOf(event.cell) + 1;
      const words = text(`${name.en}: ${place}, level ${level}`, `${name.fr} : ${place}, niveau ${level}`);
      return { words, banner: false };
    }
    case 'refused':
      return { words: text('That column is full', 'Cette colonne est pleine'), banner: true };
    case 'undone': {
      const words =
        event.marbles === 2
          ? text('Two moves taken back', 'Deux coups annulés')
          : text('Move taken back', 'Coup annulé');
      return { words, banner: state.versus !== undefined };
    }
    case 'undoAsked':
      return sideNotice(event.side, 'asks to take a move back', 'demande à reprendre un coup');
    case 'undoDeclined':
      return sideNotice(event.side, 'declines the undo', 'refuse l’annulation');
    case 'undoWithdrawn':
      return sideNotice(event.side, 'no longer asks to undo', 'ne demande plus à annuler');
    case 'noMoveOfOwn':
      return sideNotice(event.side, 'has no move to take back', 'n’a aucun coup à reprendre');
    case 'nothingToUndo':
      return { words: text('Nothing to take back', 'Aucun coup à annuler'), banner: true };
    case 'nothingToRedo':
      return { words: text('Nothing to play again', 'Aucun coup à rétablir'), banner: true };
    default:
      return null;
  }
}

function winTitle(side: Side, { computerSide }: State): Text {
  if (computerSide === null) return text(`${SIDE_NAMES[side].en} wins`, `${SIDE_NAMES[side].fr} gagne`);
  return side === computerSide ? text('The computer wins', 'L’ordinateur gagne') : text('You win', 'Vous avez gagné');
}

export function ending(state: State): Ending {
  const side = winner(state.board);
  const seats = state.versus && { seats: [...SIDE_NAMES] };
  if (state.puzzle && rules.status(state).outcome === 'lost') {
    const { winIn } = state.puzzle;
    return {
      title: text('Not solved', 'Pas résolu'),
      detail: text(
        `There is a win in ${winIn}, with only one first move.`,
        `Il y a un gain en ${winIn}, avec un seul premier coup.`,
      ),
    };
  }
  if (side === null) {
    return {
      title: text('A draw', 'Match nul'),
      detail: text(
        'All 64 cells are full, and nobody has four in a line.',
        'Les 64 cases sont pleines, sans alignement.',
      ),
      ...seats,
    };
  }
  const line = lineName(LINES[state.board.winningLine]!);
  if (state.puzzle) {
    const { number, isDaily } = state.puzzle;
    const nextLevel = !isDaily && number < PUZZLES.length ? number + 1 : undefined;
    return { title: text('Solved', 'Résolu'), detail: text(`${line.en}.`, `${line.fr}.`), nextLevel };
  }
  const moves = state.moves.length;
  return {
    title: winTitle(side, state),
    detail: text(`${line.en}, after ${moves} moves.`, `${line.fr}, en ${moves} coups.`),
    ...seats,
  };
}
