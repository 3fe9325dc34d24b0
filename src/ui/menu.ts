import { html, nothing, type TemplateResult } from 'lit-html';
import { dailyGame, today } from '../hub/links/daily';
import type { MenuScene, Window } from '../hub/scenes/menu-scene';
import { icon, iconButton } from './icons';
import { SHORTCUT_EFFECTS } from './shortcuts';
import { FLIGHT_SOUND } from './sounds';
import { forgetParameter } from '../hub/links/address';
import { styled } from './styled';
import type { Ui } from './ui';

function gameTile(ui: Ui, scene: MenuScene, id: string): TemplateResult {
  const { hub, say, t } = ui;
  const game = hub.games.loaded.get(id);
  const best = hub.scores.best(id);
  const feature = (): string => (scene.featured = id);
  const enter = (): void => {
    hub.speaker.play(FLIGHT_SOUND);
    void hub.scenes.enter({ game: id });
  };
  return html`<button
    class="game ${scene.shown.has(id) ? 'live' : ''}"
    ${styled({ '--accent': game?.accent })}
    data-game=${id}
    aria-busy=${hub.scenes.loading === id}
    @click=${enter}
    @focus=${feature}
    @pointerenter=${feature}
  >
    <span class="caption">
      <strong>${game ? say(game.title) : id}</strong>
      <span>${game ? say(game.tagline) : '…'}</span>
    </span>
    ${best ? html`<span class="best">${icon('scores')} ${t('Best', 'Record')} ${ui.number(best.score)}</span>` : nothing}
  </button>`;
}

export function menu(ui: Ui, scene: MenuScene): TemplateResult {
  const { hub, t, settings } = ui;
  const switchLanguage = (): void => {
    forgetParameter('lang');
    ui.set('language', settings.language === 'en' ? 'fr' : 'en');
  };
  const logo = document.querySelector<HTMLLinkElement>('link[rel=icon]')?.href;
  const { length } = hub.games.ids;
  return html`<main class="menu">
    <header ${styled({ '--spare-cells': 3 - (length % 3), '--pairs': Math.ceil(length / 2) })}>
      <h1>${logo ? html`<img src=${logo} alt="" />` : nothing}<span>Facet <b>Arcade</b></span></h1>
      <p>${t('Little worlds in 3D. Pick one and play.', 'De petits mondes en 3D. Choisissez, jouez.')}</p>
      <nav aria-label=${t('Options', 'Options')}>
        <button @click=${() => hub.scenes.enter({ game: dailyGame(today(), hub.games.ids), options: { daily: today() } })}>${icon('daily')} ${t('Daily challenge', 'Défi du jour')}</button>
        <button @click=${() => ui.show('scores')}>${icon('scores')} ${t('Scores', 'Scores')}</button>
        <button @click=${() => ui.show('settings')}>${icon('settings')} ${t('Settings', 'Réglages')}</button>
        ${ui.plugins.map(({ menuButton: button }) => (button?.games.every((id) => hub.games.ids.includes(id)) ? html`<button @click=${() => hub.scenes.enter({ game: null, options: button.options })}>${icon(button.icon)} ${ui.say(button.label)}</button>` : nothing))}
        <button lang=${t('fr', 'en')} @click=${switchLanguage}>${t('Français', 'English')}</button>
        ${iconButton(settings.muted ? 'muted' : 'sound', t('Sound on or off', 'Son activé ou coupé'), () =>
          SHORTCUT_EFFECTS.mute(ui),
        )}
        ${iconButton('help', t('Help', 'Aide'), () => ui.show('help'))}
      </nav>
    </header>
    ${hub.games.ids.map((id) => gameTile(ui, scene, id))}
  </main>`;
}

/** Where the tiles lie, so that each miniature is drawn behind its own. */
export function measureWindows(root: HTMLElement): Map<string, Window> {
  const tiles = [...root.querySelectorAll<HTMLElement>('.game')];
  return new Map(
    tiles.map((tile) => {
      const { x, y, width, height } = tile.getBoundingClientRect();
      const bottom = tile.querySelector('.caption')!.getBoundingClientRect().height * 0.8;
      const frame = { width, height, top: height * 0.06, right: width * 0.05, bottom, left: width * 0.05 };
      return [tile.dataset.game!, { rect: { x, y, width, height }, frame }];
    }),
  );
}
