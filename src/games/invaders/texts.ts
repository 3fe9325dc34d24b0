import { text, verbatim, type Text } from '../../core/text';
import type { Ending, Notice, Readout } from '../contract';
import type { Event, State } from './state';
import type { Difficulty } from './tuning';

export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, Text>> = {
  easy: text('Easy', 'Facile'),
  medium: text('Medium', 'Moyen'),
  hard: text('Hard', 'Difficile'),
  harder: text('Harder', 'Très difficile'),
  suicidal: text('Suicidal', 'Suicidaire'),
};

export function readouts({ score, wave, lives, fighter, tuning }: State): Readout[] {
  return [
    { kind: 'value', label: text('Score', 'Score'), value: verbatim(score) },
    { kind: 'value', label: text('Wave', 'Vague'), value: verbatim(wave) },
    { kind: 'bar', label: text('Hull', 'Coque'), fraction: fighter.hull / tuning.hull },
    { kind: 'pips', label: text('Lives', 'Vies'), count: lives },
  ];
}

export function notice(event: Event, { wave, lives, fighter }: State): Notice | null {
  switch (event.type) {
    case 'waveCleared':
      return { words: text(`Wave cleared: +${event.bonus}`, `Vague repoussée : +${event.bonus}`), banner: true };
    case 'waveStarted':
      return { words: text(`Wave ${wave}`, `Vague ${wave}`), banner: true };
    case 'fighterHit':
      return {
        words: fighter.hull === 1 ? text('Hull critical', 'Coque critique') : text('Hull damaged', 'Coque touchée'),
        banner: false,
      };
    case 'fighterExploded':
      return { words: text(`Fighter lost, ${lives} left`, `Chasseur perdu, il en reste ${lives}`), banner: false };
    default:
      return null;
  }
}

export function ending({ overrun, wave, kills, hits, shots }: State): Ending {
  const accuracy = Math.min(100, Math.round((100 * hits) / Math.max(shots, 1)));
  const cause = overrun
    ? text(`Wave ${wave} reached the bottom.`, `La vague ${wave} a atteint la base.`)
    : text(`Your last fighter fell in wave ${wave}.`, `Votre dernier chasseur est tombé à la vague ${wave}.`);
  return {
    title: overrun ? text('Overrun', 'Base envahie') : text('Shot down', 'Chasseur abattu'),
    detail: text(
      `${cause.en} Ships destroyed: ${kills}. Accuracy: ${accuracy}%.`,
      `${cause.fr} Vaisseaux détruits : ${kills}. Précision : ${accuracy} %.`,
    ),
  };
}
