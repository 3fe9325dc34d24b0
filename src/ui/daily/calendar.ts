import { html, nothing, type TemplateResult } from 'lit-html';
import { addDays, today } from '../../hub/links/daily';
import { dailyMode } from '../../hub/links/setup';
import { streaks, type DailyResult } from '../../hub/storage/days';
import { glyph, iconButton } from '../icons';
import { styled } from '../styled';
import type { Ui } from '../ui';
import { resultsOf, resultWords, shareResult, streakWords } from './results';

const A_MONDAY = '2024-01-01';
const ARROWS = { previous: 'M14.5 5.5 8 12l6.5 6.5', next: 'M9.5 5.5 16 12l-6.5 6.5' };

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

function format({ settings }: Ui, date: string, how: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(settings.language, { ...how, timeZone: 'UTC' });
}

/** It shows the result of the open game if that was played, and otherwise another's. */
function dayButton(ui: Ui, date: string, results: readonly DailyResult[]): TemplateResult {
  const { hub, t } = ui;
  const played = results.filter((result) => result.date === date);
  const shown = played.find(({ game }) => game === hub.scene?.gameId) ?? played[0];
  const isOnTime = played.some((result) => result.isOnTime);
  const game = shown && hub.games.loaded.get(shown.game);
  const label = [
    ui.date(date),
    game && `${ui.say(game.title)}, ${resultWords(ui, shown)}`,
    isOnTime && t('on its day', 'le jour même'),
  ];
  const score = shown?.score.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 3 });
  return html`<button
    class="day ${shown ? 'played' : ''} ${isOnTime ? 'on-time' : ''}"
    ${styled({ '--accent': game?.accent })}
    aria-label=${label.filter(Boolean).join(', ')}
    aria-current=${date === today() ? 'date' : nothing}
    aria-pressed=${date === ui.dayShown}
    ?disabled=${date > today()}
    @click=${() => (ui.dayShown = date)}
  >
    ${Number(date.slice(8))}<small>${ui.settings.language === 'fr' ? score?.replace('.', ',') : score}</small>
  </button>`;
}

function month(ui: Ui, results: readonly DailyResult[]): TemplateResult {
  const { t } = ui;
  const first = firstOfMonth(ui.dayShown);
  const next = firstOfMonth(addDays(first, 31));
  const dates = Array.from({ length: 31 }, (_, day) => addDays(first, day)).filter((date) => date < next);
  const blanks = Array.from({ length: (new Date(first).getUTCDay() + 6) % 7 }, () => html`<span></span>`);
  const weekdays = Array.from({ length: 7 }, (_, day) => format(ui, addDays(A_MONDAY, day), { weekday: 'short' }));
  // The last arrow stays enabled, or a pad would lose its focus there.
  const arrow = (way: keyof typeof ARROWS, label: string, to: string): TemplateResult =>
    html`<button class="tool" aria-label=${label} aria-disabled=${to > today()} @click=${() => to > today() || (ui.dayShown = to)}>${glyph(ARROWS[way])}</button>`;
  return html`<section>
    <header>
      ${arrow('previous', t('Previous month', 'Mois précédent'), addDays(first, -1))}
      <h3 aria-live="polite">${format(ui, first, { month: 'long', year: 'numeric' })}</h3>
      ${arrow('next', t('Next month', 'Mois suivant'), next)}
    </header>
    <div class="days">
      ${weekdays.map((name) => html`<span class="quiet" aria-hidden="true">${name}</span>`)} ${blanks}
      ${dates.map((date) => dayButton(ui, date, results))}
    </div>
  </section>`;
}

/** A row for the game's challenge, and one for an earlier kind of challenge if that was played. */
function gameRows(ui: Ui, id: string, results: readonly DailyResult[]): TemplateResult[] {
  const { hub, say, t, dayShown: date } = ui;
  const game = hub.games.loaded.get(id);
  if (!game) return [];
  const played = results.filter((result) => result.game === id && result.date === date && game.modes[result.mode]);
  return [...new Set([dailyMode(game), ...played.map(({ mode }) => mode)])].map((mode, place) => {
    const result = played.find((each) => each.mode === mode);
    const title = say(game.title) + (place > 0 ? ` · ${say(game.modes[mode]!.name)}` : '');
    return html`<li ${styled({ '--accent': game.accent })}>
      <span><b>${title}</b><span class="quiet">${result ? resultWords(ui, result) : t('Not played', 'Pas joué')}</span></span>
      ${result ? iconButton('link', `${t('Share result:', 'Partager le résultat :')} ${title}`, () => shareResult(ui, result)) : nothing}
      <button aria-label="${t('Play', 'Jouer')} ${title}" @click=${() => hub.scenes.enter({ game: id, options: { daily: date, mode } })}>${t('Play', 'Jouer')}</button>
    </li>`;
  });
}

export function calendarDialog(ui: Ui): TemplateResult {
  const { t } = ui;
  const results = resultsOf(ui);
  const { current, longest } = streaks(results);
  return html`<p>
      <b>${current > 0 ? streakWords(ui, current) : t('No streak yet', 'Pas encore de série')}.</b>
      <span class="quiet">
        ${longest > current ? t(`Longest: ${longest}.`, `Record : ${longest}.`) : nothing}
        ${t('A day counts, and is filled in, when you finish any game’s challenge on that day.', 'Un jour compte, et sa case est pleine, si vous finissez le défi d’un jeu ce jour-là.')}
      </span>
    </p>
    <div class="calendar">
      ${month(ui, results)}
      <section>
        <h3>${ui.date(ui.dayShown)}</h3>
        <ul>${ui.hub.games.ids.flatMap((id) => gameRows(ui, id, results))}</ul>
      </section>
    </div>`;
}
