import { html, nothing, type TemplateResult } from 'lit-html';
import { text } from '../../core/text';
import { today } from '../../hub/links/daily';
import { writeQuery } from '../../hub/links/query';
import { publicLink } from '../../hub/links/site';
import type { GameScene } from '../../hub/scenes/game-scene';
import { PlayScene } from '../../hub/scenes/play-scene';
import { dailyResults, streaks, type DailyResult } from '../../hub/storage/days';
import { icon } from '../icons';
import { shareText } from '../share';
import type { Ui } from '../ui';

const COPIED = text('Your result is copied.', 'Votre résultat est copié.');

const TOO_EARLY = text(
  'Not ranked: this day has not come yet anywhere.',
  'Hors classement : ce jour n’est encore arrivé nulle part.',
);

export function resultsOf({ hub }: Ui): DailyResult[] {
  return dailyResults(hub.store, hub.scores, hub.games.ids);
}

export function resultWords({ t, settings }: Ui, { score, isWon }: DailyResult): string {
  if (score === 0) return isWon ? t('Won', 'Gagné') : t('Played, no points', 'Joué, sans point');
  const points = `${score.toLocaleString(settings.language)} point${score === 1 ? '' : 's'}`;
  return isWon ? t(`Won, ${points}`, `Gagné, ${points}`) : points;
}

export function streakWords({ t }: Ui, days: number): string {
  return days === 1 ? t('1 day in a row', '1 jour de suite') : t(`${days} days in a row`, `${days} jours de suite`);
}

/** It has no move in it, and its link leads to the challenge and not to a replay. */
function resultText(ui: Ui, result: DailyResult, streak: number): string {
  const { game, mode, date, isWon } = result;
  const title = ui.hub.games.loaded.get(game)?.title;
  const showsStreak = streak > 1 && date === today();
  return [
    `Facet Arcade · ${title ? ui.say(title) : game} · ${ui.date(date)}`,
    `${isWon ? '🏆' : '🎯'} ${resultWords(ui, result)}${showsStreak ? ` · 🔥 ${streakWords(ui, streak)}` : ''}`,
    publicLink(writeQuery({ game, mode, daily: date })),
  ].join('\n');
}

export function shareResult(ui: Ui, result: DailyResult): void {
  void shareText(ui, resultText(ui, result, streaks(resultsOf(ui)).current), COPIED);
}

/** For the start and end screens of a daily challenge: the day's best, the streak, and the way to other days. */
export function dailyRows(ui: Ui, scene: GameScene): TemplateResult | typeof nothing {
  const {
    plan,
    setup: { daily, options },
  } = scene;
  if (!daily) return nothing;
  const { t } = ui;
  const results = resultsOf(ui);
  const result = results.find(({ game, mode, date }) => game === plan.id && mode === options.mode && date === daily);
  const { current } = streaks(results);
  const openCalendar = (): void => {
    ui.dayShown = daily < today() ? daily : today();
    void ui.hub.games.loadAll();
    ui.show('calendar');
  };
  return html`${scene instanceof PlayScene && scene.isEarly ? html`<p class="quiet">${ui.say(TOO_EARLY)}</p>` : nothing}
    <div class="row">
      <button @click=${openCalendar}>${icon('daily')} ${t('Calendar', 'Calendrier')}
        ${current > 0 ? html`<span class="badge" title=${streakWords(ui, current)}>${current} ${current === 1 ? t('day', 'jour') : t('days', 'jours')}</span>` : nothing}
      </button>
      ${result ? html`<button @click=${() => shareResult(ui, result)}>${t('Share result', 'Partager')}</button>` : nothing}
    </div>`;
}
