import { html, nothing, type TemplateResult } from 'lit-html';
import { MAX_NAME_LENGTH } from '../../../core/text';
import { styled } from '../../../ui/styled';
import type { Ui } from '../../../ui/ui';
import { occupants, type Occupant } from '../match/occupants';
import type { RoomScene } from '../scenes/room-scene';

function nameField(ui: Ui, { client }: RoomScene): TemplateResult {
  const rename = ({ target }: InputEvent): void => {
    const name = (target as HTMLInputElement).value.trim();
    ui.set('name', name);
    client.send({ type: 'name', name });
  };
  const label = ui.t('Your name', 'Votre nom');
  return html`<input value=${ui.settings.name} maxlength=${MAX_NAME_LENGTH} placeholder=${label} aria-label=${label}
    spellcheck="false" @input=${rename} />`;
}

/** How long a member's commands take to get here, or why none come. */
function presence({ t }: Ui, { client }: RoomScene, { member, isBot }: Occupant, seat: number): string {
  const { match } = client.room;
  if (isBot) return match ? '' : t('free seat', 'place libre');
  if (!member) return t('gone', 'parti');
  if (member.connection === null) return t('cut off', 'déconnecté');
  if (match?.end) return member.wantsRematch ? t('ready', 'prêt') : '';
  if (match?.seats[seat]!.isAbsent) return t('away', 'absent');
  return `${Math.round((member.roundTrip + (client.member?.roundTrip ?? 0)) / 2)} ms`;
}

/** Every seat with its colour and who has it, and `scores` if there are any. */
export function roster(ui: Ui, scene: RoomScene, scores?: readonly number[]): TemplateResult {
  const { t } = ui;
  const { room, key } = scene.client;
  const seats = occupants(room);
  const watching = room.members.filter(
    (each) => each.connection && !seats.some(({ member }) => member === each),
  ).length;
  const row = (occupant: Occupant, seat: number): TemplateResult => {
    const isOwn = occupant.member?.key === key;
    return html`<li class=${occupant.isBot ? 'bot' : ''} ${styled({ '--accent': scene.mode.party!.colors[seat] })}>
      <b class="badge">${seat + 1}</b>
      ${isOwn && !room.match ? nameField(ui, scene) : html`<bdi>${ui.say(occupant.name)}</bdi>`}
      ${isOwn ? html`<b class="you">${t('You', 'Vous')}</b>` : html`<span class="quiet">${presence(ui, scene, occupant, seat)}</span>`}
      ${scores ? html`<b>${ui.number(scores[seat]!)}</b>` : nothing}
    </li>`;
  };
  return html`<ol class="roster" aria-label=${t('Players', 'Joueurs')}>${seats.map(row)}</ol>
    ${watching > 0 ? html`<p class="quiet">${t(`${watching} watching`, `${watching} en spectateur`)}</p>` : nothing}`;
}
