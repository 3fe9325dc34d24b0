import { text, verbatim } from '../../core/text';
import type { Ending, Notice, Readout } from '../contract';
import type { Event, State } from './state';

export function readouts({ score, combo, level, levels, cratesLeft, lives }: State): Readout[] {
  return [
    { kind: 'value', label: text('Score', 'Score'), value: verbatim(score) },
    {
      kind: 'value',
      label: text('Combo', 'Combo'),
      value: verbatim(`×${combo}`),
      color: combo > 1 ? '#ffd34d' : undefined,
    },
    { kind: 'value', label: text('Crates', 'Caisses'), value: verbatim(cratesLeft), color: '#8cc4ff' },
    { kind: 'value', label: text('Level', 'Niveau'), value: verbatim(`${level}/${levels.length}`) },
    { kind: 'pips', label: text('Lives', 'Vies'), count: lives },
  ];
}

export function notice(event: Event, { lives, level, outcome, cratesLeft }: State): Notice | null {
  switch (event.type) {
    case 'caught':
      return {
        banner: outcome === 'playing',
        words: text(`Caught! You lost a life: ${lives} left`, `Attrapé ! Une vie perdue : il en reste ${lives}`),
      };
    case 'levelCleared':
      return {
        banner: outcome === 'playing',
        words: event.flawless
          ? text(`Flawless! +${event.bonus}`, `Sans faute ! +${event.bonus}`)
          : text(`Level cleared! +${event.bonus}`, `Niveau terminé ! +${event.bonus}`),
      };
    case 'levelStarted':
      return { banner: true, words: text(`Level ${level}`, `Niveau ${level}`) };
    case 'blast':
      if (event.crates.length === 0) return null;
      return {
        banner: false,
        words: text(
          `${event.points} points. Crates left: ${cratesLeft}`,
          `${event.points} points. Caisses restantes : ${cratesLeft}`,
        ),
      };
    default:
      return null;
  }
}

export function ending({ outcome, level, cratesLeft, lives }: State): Ending {
  if (outcome === 'won') {
    return {
      title: text('Every crate cleared!', 'Plus une seule caisse !'),
      detail: text(
        `You won with ${lives} ${lives === 1 ? 'life' : 'lives'} to spare.`,
        `Vous gagnez avec ${lives} ${lives === 1 ? 'vie' : 'vies'} en réserve.`,
      ),
    };
  }
  return {
    title: text('You lost', 'Vous avez perdu'),
    detail: text(
      `An enemy took your last life on level ${level}, with ${cratesLeft} ${cratesLeft === 1 ? 'crate' : 'crates'} to go.`,
      `Un ennemi a pris votre dernière vie au niveau ${level}, à ${cratesLeft} ${cratesLeft === 1 ? 'caisse' : 'caisses'} du but.`,
    ),
  };
}
