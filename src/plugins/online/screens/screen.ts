import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { gameScreen } from '../../../ui/game-screen';
import { icon, iconButton } from '../../../ui/icons';
import { hasShareSheet, shareLink } from '../../../ui/share';
import { styled } from '../../../ui/styled';
import type { Ui } from '../../../ui/ui';
import type { RoomClient } from '../client/room-client';
import type { MatchPlayer } from '../match/match-player';
import { COUNTED_SECONDS, countdownOf, MatchScene } from '../scenes/match-scene';
import type { RoomScene } from '../scenes/room-scene';
import { endCard } from './end-card';
import { lobbyCard } from './lobby-card';
import './room.css';
import { roster } from './roster';

/** What a room's screens can do, beside what their scene does. */
export interface RoomControls {
  readonly link: string;
  readonly show: () => Promise<void>;
  readonly leave: () => Promise<void>;
}

/** Changes whenever a room's screens would. The room itself changes with every command. */
export function screenState({ room: { members, match }, isConnected }: RoomClient, player: MatchPlayer | null): string {
  return JSON.stringify([
    isConnected,
    members.map(({ key, name, connection, roundTrip, wantsRematch }) => [
      key,
      name,
      connection,
      roundTrip,
      wantsRematch,
    ]),
    match?.seats.map(({ key, isAbsent }) => [key, isAbsent]),
    player && [match?.end, countdownOf(player), player.isWaiting, player.isOver],
  ]);
}

function countdown({ t }: Ui, { mode, player: { seat } }: MatchScene, count: number): TemplateResult {
  return html`<div class="countdown" role="timer" ${styled({ '--accent': seat === null ? undefined : mode.party!.colors[seat] })}>
    ${keyed(count, html`<b>${count}</b>`)}
    ${seat === null ? nothing : html`<span class="badge">${t(`You are player ${seat + 1}`, `Vous êtes le joueur ${seat + 1}`)}</span>`}
  </div>`;
}

function overlay(ui: Ui, scene: RoomScene): unknown {
  const { t } = ui;
  const wait = (words: string): TemplateResult => html`<p class="waiting" role="status">${words}</p>`;
  if (!scene.client.isConnected) return wait(t('Reconnecting…', 'Reconnexion…'));
  if (!(scene instanceof MatchScene) || scene.player.isOver) return nothing;
  const count = countdownOf(scene.player);
  if (count > 0 && count <= COUNTED_SECONDS) return countdown(ui, scene, count);
  return count > 0 || scene.player.isWaiting ? wait(t('Waiting for the others…', 'En attente des autres…')) : nothing;
}

function card(ui: Ui, scene: RoomScene, { link, leave }: RoomControls): unknown {
  const { phase } = scene;
  if (phase === 'play') return html`<aside class="players">${roster(ui, scene)}</aside>`;
  return keyed(
    phase,
    html`<section class="card room" data-screen=${phase}>
      ${scene instanceof MatchScene ? endCard(ui, scene) : lobbyCard(ui, scene, link)}
      <div class="row"><button @click=${leave}>${ui.t('Leave the room', 'Quitter le salon')}</button></div>
    </section>`,
  );
}

export function roomScreen(ui: Ui, scene: RoomScene, controls: RoomControls): TemplateResult {
  const { t } = ui;
  return gameScreen(ui, scene, {
    card: card(ui, scene, controls),
    overlay: overlay(ui, scene),
    hints: scene.ownSeat === null ? html`<span>${t('You are watching', 'Vous regardez')}</span>` : undefined,
    timeButtons: iconButton(
      hasShareSheet() ? 'share' : 'link',
      hasShareSheet()
        ? t('Share the invitation', 'Partager l’invitation')
        : t('Copy the invitation', 'Copier l’invitation'),
      () => void shareLink(ui, controls.link),
    ),
  });
}

export function replaySheet({ t }: Ui, { show }: RoomControls): TemplateResult {
  return html`<button @click=${show}>${icon('people')} ${t('Back to the room', 'Revenir au salon')}</button>`;
}
