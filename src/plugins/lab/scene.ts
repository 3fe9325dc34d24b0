import { html, type TemplateResult } from 'lit-html';
import { TICKS_PER_SECOND } from '../../core/rules';
import { text } from '../../core/text';
import type { Link } from '../../hub/scenes/scene';
import { StageScene, type Appearance } from '../../hub/scenes/stage-scene';
import { shortcutButton, toolBar, viewButtons } from '../../ui/hud';
import { iconButton } from '../../ui/icons';
import type { Ui, UiExtension } from '../../ui/ui';
import { classButton } from '../classroom/offer';
import type { Exhibit } from './exhibit';
import { EXHIBITS } from './exhibits';
import './lab.css';

const STUDIO: Appearance = {
  title: text('Graphics lab', 'Labo graphique'),
  accent: '#c5a3ff',
  look: {
    backdrop: '#171b29',
    key: { color: '#fff0dc', intensity: 3, from: [-0.6, 1, 0.7] },
    rim: { color: '#8fc4ff', intensity: 1.2, from: [0.8, 0.5, -0.7] },
    ambient: { sky: '#b9cbe6', ground: '#3a3040', intensity: 0.5 },
    environment: 0.6,
  },
  cameras: {
    default: { label: text('Studio', 'Studio'), yaw: 25, pitch: 22, fov: 30 },
    top: { label: text('Top', 'Dessus'), yaw: 0, pitch: 90, fov: 24 },
    front: { label: text('Front', 'Face'), yaw: 0, pitch: 0, fov: 36 },
  },
};

/** A stage with no game on it, but one exhibit. */
class LabScene extends StageScene {
  private readonly ui: Ui;
  private exhibit!: Exhibit;
  private exhibitId = '';

  constructor(ui: Ui) {
    super(ui.hub, null, STUDIO);
    this.ui = ui;
  }

  async load(): Promise<void> {
    this.exhibitId = String(this.view.exhibit);
    this.exhibit = await (await EXHIBITS[this.exhibitId]!.load())(this, this.ui);
    this.redraw();
  }

  /** Opens the lab again, on the exhibit that its view names. */
  reopen(): Promise<void> {
    const options = { ...this.hub.viewSchema.lasting(this.view), camera: undefined, edits: undefined, lab: true };
    return this.hub.scenes.enter({ game: null, options });
  }

  override link(): Link {
    return { parameters: { lab: true, ...super.link().parameters }, fragment: '' };
  }

  override advance(seconds: number): boolean {
    if (this.view.exhibit !== this.exhibitId) {
      this.exhibitId = String(this.view.exhibit);
      void this.reopen();
    }
    return super.advance(seconds);
  }

  override template(): TemplateResult {
    const { ui, view } = this;
    const { say, t } = ui;
    const exhibits = Object.entries(EXHIBITS).map(
      ([id, { label }]) =>
        html`<button aria-pressed=${id === view.exhibit} @click=${() => (view.exhibit = id)}>${say(label)}</button>`,
    );
    const topics = ui.plugins
      .flatMap(({ topic }) => topic ?? [])
      .filter((topic) => topic.exhibits?.includes(String(view.exhibit)) ?? true)
      .map(({ label, on, off }) => {
        const isOn = Object.entries(on).every(([name, value]) => view[name] === value);
        return html`<button aria-pressed=${isOn} @click=${() => ui.hub.setView(isOn ? off : on)}>${say(label)}</button>`;
      });
    return html`<main class="run lab ${ui.isPanelOpen ? 'beside-panel' : ''}">
      <header class="top">
        <div class="place">
          ${iconButton('back', `Menu (${ui.keyName('Escape')})`, () => this.back())}
          <h1>${say(STUDIO.title)}</h1>
        </div>
        <div class="tools" role="group" aria-label=${t('Exhibit', 'Objet d’étude')}>${exhibits}</div>
      </header>
      <div class="side">${ui.sheets}</div>
      <div class="play-area"></div>
      <footer class="bottom">
        <div class="hints" role="group" aria-label=${t('Tools', 'Outils')}>${topics}</div>
        ${toolBar(ui, shortcutButton(ui, this.isRunning ? 'pause' : 'play', 'pause'), [viewButtons(ui), classButton(ui)])}
      </footer>
    </main>`;
  }

  /** It has no pause screen, and nothing to lose while the window is away. */
  override pause(reason: Parameters<StageScene['pause']>[0]): void {
    if (reason !== 'away') super.pause('tool');
  }

  redraw(): void {
    this.exhibit.draw(0);
  }

  skip(ticks: number): void {
    this.play(ticks / TICKS_PER_SECOND);
  }

  protected play(seconds: number): boolean {
    const hadEffects = this.stage.advance(seconds);
    return this.exhibit.draw(seconds) || hadEffects;
  }
}

export function labExtension(ui: Ui): UiExtension {
  return {
    route: (request, parser) =>
      parser.flag('lab', request.options?.lab, false) ? { ...request, create: () => new LabScene(ui) } : request,
  };
}
