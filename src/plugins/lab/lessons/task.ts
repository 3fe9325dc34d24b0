import { html, nothing, type TemplateResult } from 'lit-html';
import { text, type Text } from '../../../core/text';
import type { StageScene } from '../../../hub/scenes/stage-scene';
import type { Lens } from '../../../stage/lens';
import { copyLink } from '../../../ui/copy-link';
import { viewLink } from '../../../ui/embed-code';
import type { Ui } from '../../../ui/ui';
import { compileLens, type ShaderLens } from '../shaders/lens';
import { faultText, type Stop } from './format';
import { difference, score } from './marking';
import { SIZE, Snapshots } from './snapshots';

const WAIT_MILLISECONDS = 200;
const NOTHING_TO_DO = text('The starter draws the target already.', 'Le code de départ dessine déjà la cible.');

const canvas = (): HTMLCanvasElement => Object.assign(document.createElement('canvas'), SIZE, { role: 'img' });

/** Marks the student's shader on one scene. The target is drawn here too, since no two GPUs give the same pixels. */
export class Task {
  readonly scene: StageScene;
  readonly stop: Stop;
  private readonly ui: Ui;
  private readonly onMarked: () => void;
  private readonly snapshots = new Snapshots();
  private readonly pictures = { target: canvas(), difference: canvas() };
  private readonly lenses: Partial<Record<'starter' | 'solution', ShaderLens>> = {};
  private score: number | null = null;
  private fault: Text | null = null;
  private marked = '';
  private isDisposed = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(ui: Ui, scene: StageScene, stop: Stop, onMarked: () => void) {
    this.ui = ui;
    this.scene = scene;
    this.stop = stop;
    this.onMarked = onMarked;
    this.markSoon();
  }

  /** Call after each frame. */
  markSoon(): void {
    this.timer ??= setTimeout(() => void this.mark(), WAIT_MILLISECONDS);
  }

  template(): TemplateResult {
    const { ui, pictures, fault } = this;
    const { say, t } = ui;
    if (fault) return html`<div class="faults" role="status"><p>${say(fault)}</p></div>`;
    pictures.target.ariaLabel = t('Target', 'Cible');
    pictures.difference.ariaLabel = t('Difference', 'Écart');
    return html`<div class="task">
      ${Object.values(pictures).map((picture) => html`<figure tabindex="0">${picture}<figcaption class="label">${picture.ariaLabel}</figcaption></figure>`)}
      <div>
        <output aria-label="Score">${this.score === null ? nothing : `${this.score} / 100`}</output>
        <button @click=${() => copyLink(ui, viewLink(ui).then(String))}>${t('Copy link to hand in', 'Copier le lien à rendre')}</button>
      </div>
    </div>`;
  }

  dispose(): void {
    this.isDisposed = true;
    clearTimeout(this.timer);
    for (const owned of [this.snapshots, ...Object.values(this.lenses)]) owned.dispose();
  }

  private lens(role: 'starter' | 'solution', source = this.stop[role]!): ShaderLens | undefined {
    if (this.lenses[role] || this.fault) return this.lenses[role];
    const made = compileLens(source, this.scene, this.ui.hub.picture.display);
    if ('lens' in made) return (this.lenses[role] = made.lens);
    // A starter with gaps to fill does not compile, and the plain shader stands for it.
    if (role === 'starter' && source === this.stop.starter) return this.lens(role, {});
    const { stage, line, message } = made.errors[0]!;
    this.fault = faultText({ line: (this.stop.lines.solution[stage] ?? this.stop.lines.view) + line, cause: message });
    return undefined;
  }

  private async mark(): Promise<void> {
    const { scene, ui } = this;
    const { display } = ui.hub.picture;
    // The editor may still be reading the link's shader.
    await Promise.all(scene.tools.map((tool) => tool.ready?.()));
    this.timer = undefined;
    if (this.isDisposed || display.renderer.getContext().isContextLost()) return;
    const answer = scene.lens('custom') as Lens & { time?: number };
    const state = JSON.stringify([scene.view, scene.stage.parts.map(({ count }) => count), answer.time]);
    if (state === this.marked) return;
    this.marked = state;
    // While the editor has stopped a shader that lost the picture, the lesson's own do not run either.
    const [solution, starter] = answer.time === undefined ? [] : [this.lens('solution'), this.lens('starter')];
    this.score = null;
    if (solution && starter) {
      solution.time = starter.time = answer.time!;
      const [given, target, start] = [answer, solution, starter].map((lens) =>
        this.snapshots.take(display.renderer, scene, lens),
      ) as [ImageData, ImageData, ImageData];
      this.score = score(given.data, target.data, start.data);
      this.fault = this.score === null ? NOTHING_TO_DO : null;
      const shown = new ImageData(difference(given.data, target.data), SIZE.width);
      this.pictures.target.getContext('2d')!.putImageData(target, 0, 0);
      this.pictures.difference.getContext('2d')!.putImageData(shown, 0, 0);
    }
    this.onMarked();
  }
}
