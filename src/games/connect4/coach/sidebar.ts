import { text, verbatim, type Host, type SidebarButton, type Text, type Widget } from '../../../sdk';
import { COLUMNS, NONE, SIZE, type Side } from '../board';
import type { Verdict } from '../engine';
import { columnAt, squareOf } from '../notation';
import { PUZZLES } from '../puzzles';
import { isOver, reviewValue, type Puzzle, type State } from '../rules';
import { SIDE_NAMES } from '../texts';
import type { Aid, Coach } from './coach';

const PROVEN = {
  win: text('proven win', 'gain prouvé'),
  draw: text('proven draw', 'nul prouvé'),
  loss: text('proven loss', 'perte prouvée'),
};
const THINKING = text('Thinking…', 'Réflexion…');

export const heading = (words: Text): Widget => ({ kind: 'heading', words });
export const say = (words: Text): Widget => ({ kind: 'words', words });
export const row = (columns: number, ...buttons: SidebarButton[]): Widget => ({ kind: 'buttons', columns, buttons });

/** An estimate never reads as a certainty. */
function valueOf({ proven, chance }: Verdict): Text {
  return proven ? PROVEN[proven] : verbatim(`${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`);
}

function valueGrid({ analysis, host, isThinking }: Coach): Widget[] {
  const cell = (column: number): SidebarButton => {
    const verdict = analysis.advice?.values[column];
    if (!verdict) return { label: verbatim(isThinking ? '…' : '–') };
    const [label, name] = [valueOf(verdict), squareOf(column)];
    const tone = verdict.proven === 'win' ? 'good' : verdict.proven === 'loss' ? 'bad' : undefined;
    return {
      label,
      tone,
      description: text(`${name}: ${label.en}`, `${name} : ${label.fr}`),
      press: () => host.point(column),
    };
  };
  return [
    row(SIZE, ...Array.from({ length: COLUMNS }, (_, column) => cell(column))),
    say(
      text(
        'The columns from above. A percentage is an estimate.',
        'Les colonnes vues de dessus. Un pourcentage est une estimation.',
      ),
    ),
  ];
}

function puzzleRows({ host }: Coach, { number, winIn, isDaily }: Puzzle): Widget[] {
  const task = say(
    text(`Make four in a line with ${winIn} marbles at most.`, `Alignez-en quatre en ${winIn} billes au plus.`),
  );
  if (isDaily) return [heading(text(`Daily puzzle · win in ${winIn}`, `Problème du jour · gain en ${winIn}`)), task];
  const to = (level: number): (() => void) | undefined =>
    PUZZLES[level - 1] ? () => host.startLevel(level) : undefined;
  return [
    heading(
      text(
        `Puzzle ${number} / ${PUZZLES.length} · win in ${winIn}`,
        `Problème ${number} / ${PUZZLES.length} · gain en ${winIn}`,
      ),
    ),
    task,
    row(
      2,
      { label: text('Previous', 'Précédent'), press: to(number - 1) },
      { label: text('Next', 'Suivant'), press: to(number + 1) },
    ),
  ];
}

function mistakeRows({ analysis: { mistake }, isThinking, host }: Coach, { moves }: State): Widget[] {
  if (!mistake) return isThinking ? [say(THINKING)] : [];
  const { after, better } = mistake;
  const [side, played] = [SIDE_NAMES[(after % 2) as Side], squareOf(columnAt(moves, after))];
  const [place, value] = [squareOf(better.column), valueOf(better)];
  return [
    say(
      text(
        `${side.en} lost by force with move ${after + 1} (${played}). Better was ${place}: ${value.en}.`,
        `${side.fr} perd par force au coup ${after + 1} (${played}). Mieux valait ${place} : ${value.fr}.`,
      ),
    ),
    row(1, { label: text('Show the mistake', 'Voir l’erreur'), press: () => host.point(reviewValue(after)) }),
  ];
}

function reviewRows(coach: Coach, state: State): Widget[] {
  const { length } = state.moves;
  const shown = length - state.rewound;
  const jump = (symbol: string, description: Text, to: number): SidebarButton => ({
    label: verbatim(symbol),
    description,
    press: to !== shown && to >= 0 && to <= length ? () => coach.host.point(reviewValue(to)) : undefined,
  });
  return [
    heading(text(`Review · move ${shown} / ${length}`, `Revue · coup ${shown} / ${length}`)),
    row(
      4,
      jump('«', text('To the start', 'Au début'), 0),
      jump('←', text('One move back', 'Coup précédent'), shown - 1),
      jump('→', text('One move on', 'Coup suivant'), shown + 1),
      jump('»', text('To the end', 'À la fin'), length),
    ),
    ...mistakeRows(coach, state),
  ];
}

function hintWords({ praised, isThinking }: Coach): Text {
  if (praised === NONE) return isThinking ? THINKING : text('No hint just now.', 'Pas d’indice pour l’instant.');
  const place = squareOf(praised);
  return text(`Try ${place}, at the green arrow.`, `Essayez ${place}, à la flèche verte.`);
}

/** From overhead the four layers lie side by side. */
export function spreadButton(host: Host): SidebarButton {
  const isSpread = host.camera === 'top';
  return { label: text('Spread', 'Étaler'), on: isSpread, press: () => host.setCamera(isSpread ? 'default' : 'top') };
}

export function coachSidebar(coach: Coach, state: State): Widget[] {
  const { aids, host } = coach;
  const aid = (name: Aid, label: Text): SidebarButton => ({ label, on: aids[name], press: () => coach.toggle(name) });
  const threats = aid('threats', text('Threats', 'Menaces'));
  const spread = spreadButton(host);
  const legend = text(
    'A frame in a side’s colour wins for it. A cross marks a column to leave alone.',
    'Un cadre à la couleur d’un camp le ferait gagner. Une croix marque une colonne à éviter.',
  );
  const puzzle = state.puzzle ? puzzleRows(coach, state.puzzle) : [];
  if (isOver(state)) return [...puzzle, ...reviewRows(coach, state), row(2, threats, spread)];
  return [
    ...puzzle,
    heading(text('Coach', 'Conseils')),
    row(2, aid('hint', text('Hint', 'Indice')), threats, aid('values', text('Values', 'Valeurs')), spread),
    ...(aids.hint ? [say(hintWords(coach))] : []),
    ...(aids.threats ? [say(legend)] : []),
    ...(aids.values ? valueGrid(coach) : []),
  ];
}
