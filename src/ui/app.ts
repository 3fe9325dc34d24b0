import { html, nothing, render, type TemplateResult } from 'lit-html';
import { text } from '../core/text';
import type { Message } from '../hub/messages';
import { GameScene } from '../hub/scenes/game-scene';
import { MenuScene } from '../hub/scenes/menu-scene';
import { openFile } from '../hub/links/open';
import type { DIALOGS } from './dialogs';
import { droppedFiles } from './dropped-files';
import { gameScreen } from './game-screen';
import { iconButton } from './icons';
import { mayTakeFocus } from './input/host';
import { measureWindows, menu } from './menu';
import { PRESS_SOUND } from './sounds';
import { styled } from './styled';
import type { Ui } from './ui';
import { watched } from './watched';

type Dialogs = typeof DIALOGS;

const NO_PICTURE = text(
  'The browser has lost its graphics. Play is paused until they come back; if they do not, reload the page.',
  'Le navigateur a perdu son affichage 3D. Le jeu est en pause jusqu’à son retour ; sinon, rechargez la page.',
);

function dialog(ui: Ui, dialogs: Dialogs | null): TemplateResult | typeof nothing {
  if (!ui.dialog || !dialogs) return nothing;
  const { title, body } = dialogs[ui.dialog];
  const close = (): void => ui.show(null);
  return html`<dialog aria-labelledby="dialog-title" closedby="any" @cancel=${close}>
    <header>
      <h2 id="dialog-title">${ui.say(title)}</h2>
      ${iconButton('close', ui.t('Close', 'Fermer'), close)}
    </header>
    ${body(ui)} ${messageList(ui)}
  </dialog>`;
}

function message(ui: Ui, shown: Message): TemplateResult {
  const { action } = shown;
  const act = (): void => {
    ui.hub.messages.dismiss([shown]);
    action!.run();
  };
  return html`<div class="message ${shown.isGoodNews ? 'good' : ''}">
    <div><strong>${ui.say(shown.title)}</strong>${shown.details.map((detail) => html`<p>${ui.say(detail)}</p>`)}</div>
    ${action ? html`<button @click=${act}>${ui.say(action.label)}</button>` : nothing}
    ${iconButton('close', ui.t('Dismiss', 'Fermer'), () => ui.hub.messages.dismiss([shown]))}
  </div>`;
}

/** A modal dialog holds them while it is open, or their buttons could not be pressed. */
function messageList(ui: Ui): TemplateResult {
  const { messages, picture } = ui.hub;
  return html`<div class="messages" role="alert">${messages.list.map((each) => message(ui, each))}${picture.isLost ? html`<div class="message"><strong>${ui.say(NO_PICTURE)}</strong></div>` : nothing}</div>`;
}

function spoken(ui: Ui): string {
  const { scene } = ui.hub;
  if (!(scene instanceof GameScene)) return '';
  const ending = scene.phase === 'end' && scene.ending;
  if (!ending) return scene.notice ? ui.say(scene.notice.words) : '';
  return `${ui.say(ending.title)}. ${ui.say(ending.detail)}`;
}

function screen(ui: Ui): unknown {
  const { current } = ui.hub.scenes;
  if (current instanceof MenuScene) return menu(ui, current);
  if (ui.embed && current) return ui.embed.template();
  return ui.hub.scene?.template?.() ?? (current instanceof GameScene ? gameScreen(ui, current) : nothing);
}

/** Draws the whole interface from the hub's state, and tells the hub which part of the window is left for the game. */
export class App {
  private readonly ui: Ui;
  private readonly root: HTMLElement;
  private dialogs: Dialogs | null = null;
  private layoutKey = '';
  private measured: unknown;
  private area: Element | null = null;
  /** On a phone the bars and cards are as high as their contents, so anything in them can move the edges. */
  private readonly resizes = new ResizeObserver(() => {
    this.layoutKey = '';
    this.ui.hub.changed.notify();
  });
  /** The game that was open last, which gets the focus back in the menu. */
  private lastGame: string;
  private nameField: Element | null = null;
  private dialogOpener: Element | null = null;

  constructor(ui: Ui, root: HTMLElement) {
    const { hub } = ui;
    this.ui = ui;
    this.root = root;
    this.lastGame = hub.games.ids[0]!;
    root.addEventListener('click', ({ target }) => {
      if ((target as Element).closest('button:not(.game, .hints *)')) hub.speaker.play(PRESS_SOUND);
    });
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', async (event) => {
      event.preventDefault();
      const files = await droppedFiles(event);
      const taker = hub.plugins.sources.find((plugin) => files.some(({ name }) => plugin.files?.test(name)));
      if (taker) void hub.plugins.load(taker).then((extension) => extension?.openFiles?.(files));
      else if (files[0]) void openFile(hub, files[0]);
    });
  }

  update(): void {
    const { ui, root } = this;
    const { scene, scenes } = ui.hub;
    const game = scene?.appearance;
    document.documentElement.lang = ui.settings.language;
    document.title = game ? `${ui.say(game.title)} · Facet Arcade` : 'Facet Arcade';
    render(
      html`<div ${styled({ '--accent': game?.accent })}>
        ${screen(ui)} ${dialog(ui, this.dialogs)}
        ${scenes.loading ? html`<p class="loading" role="status">${ui.t('Loading…', 'Chargement…')}</p>` : nothing}
        ${ui.dialog ? nothing : messageList(ui)}
        <p class="spoken" aria-live="polite">${watched(ui.watchers, () => spoken(ui))}</p>
      </div>`,
      root,
    );
    this.lastGame = scene?.gameId ?? this.lastGame;
    this.openDialog();
    this.askName();
    this.watchArea();
    this.measure();
  }

  private watchArea(): void {
    const area = this.root.querySelector('.play-area, .game');
    if (area === this.area) return;
    this.resizes.disconnect();
    if (area) this.resizes.observe(area);
    this.area = area;
  }

  /** A first high score takes the keys for its name, so that typing one fires no shortcut. */
  private askName(): void {
    const field = this.root.querySelector<HTMLInputElement>('.card .own input');
    if (field && field !== this.nameField && field.value === '' && mayTakeFocus()) field.focus();
    this.nameField = field;
  }

  private async loadDialogs(): Promise<void> {
    const { ui } = this;
    try {
      this.dialogs = (await import('./dialogs')).DIALOGS;
      ui.hub.changed.notify();
    } catch (error) {
      ui.show(null);
      ui.hub.messages.addFailure(text('The dialog', 'Le dialogue'), error);
    }
  }

  private openDialog(): void {
    if (this.ui.dialog && !this.dialogs) void this.loadDialogs();
    const element = this.root.querySelector('dialog');
    if (element && !element.open) {
      this.dialogOpener = document.activeElement;
      element.showModal();
    } else if (!element && this.dialogOpener instanceof HTMLElement) {
      this.dialogOpener.focus();
      this.dialogOpener = null;
    }
  }

  /** Measuring makes the browser lay the page out, so it is done only when something that moves the edges has changed. */
  private measure(): void {
    const { root, ui } = this;
    const {
      scene,
      scenes: { current },
      picture,
    } = ui.hub;
    const key = `${innerWidth} ${innerHeight} ${document.body.className} ${scene?.phase} ${ui.isPanelOpen} ${ui.settings.language} ${ui.sheets.map(({ className }) => className)}`;
    const isNewScene = this.measured !== current;
    if (key === this.layoutKey && !isNewScene) return;
    [this.layoutKey, this.measured] = [key, current];
    const [width, height] = [Math.max(1, innerWidth), Math.max(1, innerHeight)];
    const {
      top = 0,
      right = width,
      bottom = height,
      left = 0,
    } = root.querySelector('.play-area')?.getBoundingClientRect() ?? {};
    Object.assign(picture.frame, { width, height, top, left, right: width - right, bottom: height - bottom });
    if (current instanceof MenuScene) current.layOut(measureWindows(root));
    if (isNewScene && mayTakeFocus()) root.querySelector<HTMLElement>(`[data-game="${this.lastGame}"]`)?.focus();
  }
}
