import { html, nothing, type TemplateResult } from 'lit-html';
import type { GameScene } from '../../hub/scenes/game-scene';
import type { LiveScene } from '../../hub/scenes/live-scene';
import { PlayScene } from '../../hub/scenes/play-scene';
import type { ReplayScene } from '../../hub/scenes/replay-scene';
import { tableOf } from '../../hub/storage/scores';
import type { Ending } from '../../sdk/game';
import { BEAT_THIS, challengeResult } from '../challenge';
import { dailyRows } from '../daily/results';
import { awardSummary } from '../medals/awards';
import { replayButtons } from '../replay';
import { scoreTable } from '../score-table';
import { goBack } from '../shortcuts';
import type { Ui } from '../ui';
import { leaveButtons, levelButtons, mainButton } from './buttons';

/** Each seat's points where several played, and otherwise the one score. */
function points(ui: Ui, { session }: GameScene, ending: Ending | null, isRecord: boolean): unknown {
  const { status, results } = session;
  const record = html`<span class="badge">${ui.t('New record', 'Nouveau record')}</span>`;
  if (!ending?.seats)
    return status.score > 0
      ? html`<p class="result"><b>${ui.number(status.score)}</b> ${isRecord ? record : 'points'}</p>`
      : nothing;
  return html`<dl class="keys">
    ${ending.seats.map((name, seat) => html`<div><dt>${ui.say(name)}</dt><dd><b>${ui.number(results[seat]!.score)}</b></dd></div>`)}
  </dl>
  ${isRecord ? html`<p>${record}</p>` : nothing}`;
}

/** Why the points that are shown are not in the list. */
function unlisted({ t }: Ui, { isRanked }: LiveScene): string {
  return isRanked
    ? t('Not among the ten best.', 'Hors des dix meilleurs.')
    : t(
        'Not ranked: only the usual line-up, unaided, at full speed and from the start, enters the list.',
        'Hors classement : seule une partie habituelle, jouée sans aide, du début et à pleine vitesse, y entre.',
      );
}

export function endCard(ui: Ui, scene: LiveScene): TemplateResult {
  const { hub, say, t } = ui;
  const { plan, game, setup, session, entry, isContest } = scene;
  const ending = game.ending(session.state);
  const { score } = session.status;
  const table = hub.scores.table(plan.id, tableOf(game, setup));
  return html`<h2>${say(ending.title)}</h2>
    <p>${say(ending.detail)}</p>
    ${points(ui, scene, ending, entry !== null && table[0]?.id === entry.id)}
    ${challengeResult(ui, scene)}
    ${awardSummary(ui, scene)}
    ${!isContest && (score > 0 || table.length > 0) ? scoreTable(ui, table, 5, scene) : nothing}
    ${score > 0 && !entry && !isContest && !(scene instanceof PlayScene && scene.isEarly) ? html`<p class="quiet">${unlisted(ui, scene)}</p>` : nothing}
    ${game.controls.buttons.undo ? html`<p class="quiet">${t('{undo} takes the last move back.', '{undo} reprend le dernier coup.')}</p>` : nothing}
    ${mainButton(ui, scene.nextLevel ? t('Next', 'Suivant') : t('Play again', 'Rejouer'))}
    ${dailyRows(ui, scene)}
    <div class="row">${replayButtons(ui, scene)}</div>
    ${plan.ownLevel ? html`<div class="row">${levelButtons(ui, scene)}</div>` : nothing} ${leaveButtons(ui, scene)}`;
}

export function replayEndCard(ui: Ui, scene: ReplayScene): TemplateResult {
  const { say, t } = ui;
  const { ending } = scene;
  const { isChallenge } = scene.playback;
  const [beat, again] = [say(BEAT_THIS), t('Watch again', 'Revoir')];
  return html`<h2>${t('End of the replay', 'Fin de la rediffusion')}</h2>
    ${ending ? html`<p><b>${say(ending.title)}</b><br />${say(ending.detail)}</p>` : nothing}
    ${points(ui, scene, ending, false)} ${mainButton(ui, isChallenge ? beat : again)}
    <div class="row">
      <button @click=${() => (isChallenge ? scene.restart() : scene.retry())}>${isChallenge ? again : t('Try the same game', 'Tenter la même partie')}</button>
      <button @click=${() => goBack(ui)}>Menu ${ui.keyFor('Escape')}</button>
    </div>`;
}
