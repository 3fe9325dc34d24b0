import { html, nothing, type TemplateResult } from 'lit-html';
import { mainButton } from '../../../ui/cards/buttons';
import { optionRows } from '../../../ui/cards/options';
import { choices, counts, dropDown } from '../../../ui/choices';
import type { Ui } from '../../../ui/ui';
import { invitation } from '../invitation';
import { partyModes } from '../match/match-plan';
import type { RoomScene } from '../scenes/room-scene';
import { roster } from './roster';

function gameChoice(ui: Ui, scene: RoomScene): unknown {
  const { ids, loaded } = ui.hub.games;
  const offered = ids.flatMap((id) => {
    const game = loaded.get(id);
    return game && partyModes(game).length > 0 ? [[id, ui.say(game.title)] as const] : [];
  });
  return dropDown(ui.t('Game', 'Jeu'), offered, scene.plan.id, (id) => scene.propose(id, loaded.get(id)!));
}

function seatChoice(ui: Ui, scene: RoomScene): unknown {
  const { fewest, colors } = scene.mode.party!;
  return choices(
    ui,
    ui.t('Fill up with bots to', 'Compléter avec des robots à'),
    counts(fewest, colors.length),
    String(scene.client.room.setup!.seats),
    (count) => void scene.restart({ players: 1, bots: Number(count) - 1 }),
  );
}

function hostChoices(ui: Ui, scene: RoomScene): TemplateResult {
  const { game } = scene;
  const modes = Object.fromEntries(partyModes(game).map((id) => [id, game.modes[id]!.name]));
  return html`<details @toggle=${() => ui.hub.games.loadAll()}>
    <summary>${ui.t('Change the game…', 'Changer de jeu…')}</summary>
    ${gameChoice(ui, scene)} ${optionRows(ui, scene, { modes, lineUp: seatChoice(ui, scene), remembers: false })}
  </details>`;
}

export function lobbyCard(ui: Ui, scene: RoomScene, link: string): TemplateResult {
  const { say, t } = ui;
  const { game, mode, plan, client } = scene;
  const isAlone = client.room.members.length === 1;
  return html`<h2>${isAlone ? t('Invite a friend', 'Invitez un ami') : plan.ownLevel?.name || say(mode.name)}</h2>
    ${isAlone ? nothing : html`<p class="goal">${say(mode.goal ?? game.goal)}</p>`}
    ${isAlone ? invitation(ui, link) : nothing} ${roster(ui, scene)}
    ${
      client.isHost
        ? html`${mainButton(ui, isAlone ? t('Start alone', 'Commencer seul') : t('Start', 'Commencer'))} ${hostChoices(ui, scene)}`
        : html`<p class="waiting" role="status">${t('Waiting for the host to start…', 'En attente de l’hôte…')}</p>`
    }
    ${isAlone ? nothing : html`<details><summary>${t('Invite more…', 'Inviter d’autres…')}</summary>${invitation(ui, link)}</details>`}`;
}
