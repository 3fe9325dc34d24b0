import { html, nothing, type TemplateResult } from 'lit-html';
import type { Ending } from '../../sdk/game';
import type { Run } from '../../hub/scenes/play-scene';
import { tableOf } from '../../hub/storage/scores';
import { replayButtons } from '../replay';
import { scoreTable } from '../score-table';
import { goBack } from '../shortcuts';
import type { Ui } from '../ui';
import { editorButton, leaveButtons, mainButton } from './buttons';

function result(ui: Ui, score: number, isRecord: boolean): TemplateResult | typeof nothing {
  if (score <= 0) return nothing;
  return html`<p class="result">
    <b>${ui.number(score)}</b> ${isRecord ? html`<span class="badge">${ui.t('New record', 'Nouveau record')}</span>` : 'points'}
  </p>`;
}

/** Each seat's points where several played, and otherwise the one score. */
function points(ui: Ui, score: number, ending: Ending | null, isRecord: boolean): TemplateResult | typeof nothing {
  if (!ending?.scores) return result(ui, score, isRecord);
  return html`<dl class="keys">
    ${ending.scores.map(({ label, points }) => html`<div><dt>${ui.say(label)}</dt><dd><b>${ui.number(points)}</b></dd></div>`)}
  </dl>
  ${isRecord ? html`<p><span class="badge">${ui.t('New record', 'Nouveau record')}</span></p>` : nothing}`;
}

/** Why the points that are shown are not in the list. */
function unlisted({ t }: Ui, run: Run): string {
  return run.isRanked
    ? t('Not among the ten best.', 'Hors des dix meilleurs.')
    : t(
        'Not ranked: only the usual line-up, unaided, at full speed and from the start, enters the list.',
        'Hors classement : seule une partie habituelle, jouée sans aide, du début et à pleine vitesse, y entre.',
      );
}

export function endCard(ui: Ui, run: Run): TemplateResult {
  const { hub, say, t } = ui;
  const { plan, session } = run.visit;
  const ending = plan.game.ending(session.state);
  const { title, detail, nextLevel } = ending;
  const { score } = session.status;
  const table = hub.scores.table(plan.id, tableOf(plan.setup));
  return html`<h2>${say(title)}</h2>
    <p>${say(detail)}</p>
    ${points(ui, score, ending, Boolean(run.entry) && table[0]?.id === run.entry?.id)}
    ${!run.isContest && (score > 0 || table.length > 0) ? scoreTable(ui, table, 5, run) : nothing}
    ${score > 0 && !run.entry && !run.isContest ? html`<p class="quiet">${unlisted(ui, run)}</p>` : nothing}
    ${run.uses('undo') ? html`<p class="quiet">${ui.keyFor('undo')} ${t('takes the last move back.', 'reprend le dernier coup.')}</p>` : nothing}
    ${mainButton(ui, nextLevel && !plan.setup.daily ? t('Next', 'Suivant') : t('Play again', 'Rejouer'))}
    <div class="row">${replayButtons(ui, run)}</div>
    ${plan.ownLevel ? html`<div class="row">${editorButton(ui, run)}</div>` : nothing} ${leaveButtons(ui)}`;
}

export function replayEndCard(ui: Ui, run: Run): TemplateResult {
  const { hub, say, t } = ui;
  const { plan, session } = run.visit;
  const playback = plan.playback!;
  const ending = session.isOver ? plan.game.ending(session.state) : null;
  return html`<h2>${t('End of the replay', 'Fin de la rediffusion')}</h2>
    ${ending ? html`<p><b>${say(ending.title)}</b><br />${say(ending.detail)}</p>` : nothing}
    ${points(ui, session.status.score, ending, false)} ${mainButton(ui, t('Watch again', 'Revoir'))}
    <div class="row">
      <button @click=${() => hub.restart({ moves: plan.setup.moves }, playback.ownLevel)}>
        ${t('Try the same game', 'Tenter la même partie')}
      </button>
      <button @click=${() => goBack(ui)}>Menu ${ui.key('Escape')}</button>
    </div>`;
}
