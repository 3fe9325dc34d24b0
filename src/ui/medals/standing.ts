import { html, type TemplateResult } from 'lit-html';
import { MEDALS } from '../../core/medals';
import type { Medal } from '../../hub/storage/medals';
import { glyph } from '../icons';
import type { Ui } from '../ui';
import { rankName, type Course } from './words';

/** Where a player stands on a level. */
export interface Standing {
  level: number;
  medal: Medal | null;
  rank: number;
  /** With or without a medal, as under a release that had none. */
  isCleared: boolean;
  isOpen: boolean;
}

/** A disc, a shield and a star, with one, two and three bars, so that no medal is told by its colour alone. */
const SHAPES = [
  'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z',
  'M12 2l9 3v7c0 5-4 8.5-9 10.5C7 20.5 3 17 3 12V5z',
  'M12 .5l3.9 6.7 7.6 1.7-5.2 5.8.8 7.7-7.1-3.1-7.1 3.1.8-7.7L.5 8.9l7.6-1.7z',
];
const BARS = ['M12 9v6', 'M10 9v6M14 9v6', 'M9 10v5M12 10v5M15 10v5'];

/** One that is not held is an outline. */
export function medalIcon(rank: number, isHeld = true): TemplateResult {
  return html`<svg class="medal ${isHeld ? MEDALS[rank - 1] : ''}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${SHAPES[rank - 1]} /><path d=${BARS[rank - 1]} />
  </svg>`;
}

export function standingsOf({ hub }: Ui, { id, game, mode, medals }: Course): Standing[] {
  const { lastLevel = 1 } = game.modes[mode]!;
  const reached = hub.progress.level(id, mode);
  return Array.from({ length: lastLevel }, (_, index) => {
    const level = index + 1;
    const medal = hub.medals.best(id, mode, level);
    // Where levels can be skipped, the furthest tells only of the one before it.
    const isPassed = medals.isAnyOrder ? level === reached - 1 : level < reached;
    const isCleared = isPassed || medal !== null;
    return {
      level,
      medal,
      rank: medal?.rank ?? 0,
      isCleared,
      isOpen: medals.isAnyOrder || isCleared || level <= reached,
    };
  });
}

export function standingWords(ui: Ui, { rank, isCleared }: Standing): string {
  return rank === 0 && isCleared ? ui.t('Cleared', 'Réussi') : rankName(ui, rank);
}

export function standingIcon({ rank, isCleared }: Standing): TemplateResult {
  return rank > 0 ? medalIcon(rank) : glyph(isCleared ? 'M5.5 12.5l4.5 4.5 8.5-10' : 'M11.5 12h1');
}

/** A level's three, each filled or not. */
export function medalRow(ui: Ui, rank: number): TemplateResult {
  return html`<span class="medal-row" role="img" aria-label=${rankName(ui, rank)}>${MEDALS.map((_, at) => medalIcon(at + 1, at < rank))}</span>`;
}

export function medalCount(ui: Ui, rank: number, count: number): TemplateResult {
  return html`<span role="img" aria-label="${rankName(ui, rank)} ${count}">${medalIcon(rank, count > 0)}${count}</span>`;
}

/** How many of each medal are held. A gold counts as a silver and a bronze too. */
export function tally(ui: Ui, standings: readonly Standing[], levels: number): TemplateResult {
  const count = (rank: number): TemplateResult =>
    medalCount(ui, rank, standings.filter((each) => each.rank >= rank).length);
  return html`<span class="tally">${[1, 2, 3].map(count)}<span class="quiet">${ui.t(`of ${levels}`, `sur ${levels}`)}</span></span>`;
}
