import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { text, type Text } from '../../core/text';
import { iconButton } from '../../ui/icons';
import type { Ui } from '../../ui/ui';
import type { RoomClient } from '../online/client/room-client';
import { invitation } from '../online/invitation';
import { attendance } from './attendance';
import type { Follower } from './follower';

const CUT = text('Reconnecting…', 'Reconnexion…');
const LECTURER_AWAY = text('The lecturer is away', 'L’enseignant est absent');
const FOLLOWING = text('Following', 'Vous suivez');
const BROKEN_AWAY = text('On your own', 'En autonomie');

function bar({ t }: Ui, isLive: boolean, words: string, rest: unknown): TemplateResult {
  return html`<section class="class-bar ${isLive ? 'live' : ''}" aria-label=${t('Class', 'Classe')}>
    <span role="status">${words}</span>${rest}
  </section>`;
}

/** For a student who is in a class, or with the words that say why no longer. */
export function studentBar(
  ui: Ui,
  part: { client: RoomClient; follower: Follower } | Text,
  leave: () => void,
): TemplateResult {
  const { say, t } = ui;
  if (!('client' in part)) return bar(ui, false, say(part), iconButton('close', t('Close', 'Fermer'), leave));
  const { client, follower } = part;
  const { isFollowing, note } = follower;
  const trouble = !client.isConnected ? CUT : attendance(client.room).hasLecturer ? null : LECTURER_AWAY;
  return bar(
    ui,
    isFollowing && !trouble,
    say(trouble ?? (isFollowing ? FOLLOWING : BROKEN_AWAY)),
    html`<button class=${isFollowing ? '' : 'primary'} @click=${() => (isFollowing ? follower.breakAway() : follower.rejoin())}>
        ${isFollowing ? t('Break away', 'Se détacher') : t('Rejoin', 'Rejoindre')}
      </button>
      ${isFollowing ? nothing : iconButton('close', t('Leave the class', 'Quitter la classe'), leave)}
      ${note ? html`<p role="status">${say(note)}</p>` : nothing}`,
  );
}

/** The link fills the screen, for the back of the room. An end cannot be undone, so it is asked about first. */
export type LecturerScreen = 'bar' | 'link' | 'end';

export function lecturerBar(
  ui: Ui,
  client: RoomClient,
  {
    screen,
    link,
    show,
    end,
  }: { screen: LecturerScreen; link: string; show(screen: LecturerScreen): void; end(): void },
): TemplateResult {
  const { say, t } = ui;
  const { students } = attendance(client.room);
  const words = client.isConnected ? t(`${students} in the class`, `${students} dans la classe`) : say(CUT);
  if (screen === 'bar') {
    const buttons = html`<button @click=${() => show('link')}>${t('Show the link', 'Montrer le lien')}</button>
      ${iconButton('close', t('End the class', 'Fermer la classe'), () => show('end'))}`;
    return bar(ui, client.isConnected, words, buttons);
  }
  if (screen === 'end') {
    const buttons = html`<button @click=${end}>${t('End it', 'Fermer')}</button>
      <button class="primary" @click=${() => show('bar')}>${t('Go on', 'Continuer')}</button>`;
    return bar(ui, false, t('End the class for everyone?', 'Fermer la classe pour tous ?'), buttons);
  }
  // The keys stay in the link's field, where they fire no shortcut.
  const keepFocus = (event: Event): unknown =>
    (event.target as Element).matches('input, code') || event.preventDefault();
  return html`<section class="class-link" aria-labelledby="class-title" @mousedown=${keepFocus}>
    <header>
      <h2 id="class-title">${t('Follow this screen', 'Suivez cet écran')}</h2>
      <span role="status">${words}</span>
      <button class="primary" @click=${() => show('bar')}>${t('Go on', 'Continuer')} ${ui.keyFor('Escape')}</button>
    </header>
    ${guard([link, ui.settings.language], () => invitation(ui, link))}
    <p class="address">${link}</p>
  </section>`;
}
