import { html, nothing, type TemplateResult } from 'lit-html';
import { nextPlayers } from '../../../rooms/room';
import { mainButton } from '../../../ui/cards/buttons';
import { replayButtons } from '../../../ui/replay';
import type { Ui } from '../../../ui/ui';
import type { MatchScene } from '../scenes/match-scene';
import { roster } from './roster';

function rematch(ui: Ui, { client }: MatchScene): unknown {
  const { t } = ui;
  const { member, room } = client;
  if (!member || !nextPlayers(room).includes(member)) return nothing;
  if (!member.wantsRematch) return mainButton(ui, t('Rematch', 'Revanche'));
  return html`<p class="waiting" role="status">${t('Waiting for the others…', 'En attente des autres…')}</p>`;
}

export function endCard(ui: Ui, scene: MatchScene): TemplateResult {
  const { session, player } = scene;
  const { title, detail } = scene.ending!;
  const scores = session.results.map(({ score }) => score);
  const hasScores = session.isOver && player.match.end !== 'desync' && scores.some((score) => score > 0);
  return html`<h2>${ui.say(title)}</h2>
    <p>${ui.say(detail)}</p>
    ${roster(ui, scene, hasScores ? scores : undefined)} ${rematch(ui, scene)}
    <div class="row">${replayButtons(ui, scene)}</div>
    ${scene.client.isHost ? html`<div class="row"><button @click=${() => scene.restart({})}>${ui.t('Back to the lobby', 'Retour au salon')}</button></div>` : nothing}`;
}
