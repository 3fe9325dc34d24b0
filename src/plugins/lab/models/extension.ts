import { html, nothing, render } from 'lit-html';
import { excerpt, text } from '../../../core/text';
import { notOpened } from '../../../hub/links/open';
import { GameScene } from '../../../hub/scenes/game-scene';
import type { StageScene } from '../../../hub/scenes/stage-scene';
import type { Rows } from '../../../ui/panel-rows';
import type { Ui, UiExtension } from '../../../ui/ui';
import { quoting } from './causes';
import { LABELS } from './labels';
import type { Model } from './model';
import './models.css';
import type { ModelView } from './parameters';
import { modelFiles, readModel } from './read';
import { createSample, type SampleName } from './samples';
import { sheet } from './sheet';
import { ModelTool } from './tool';

const SIDE_FILE = /\.(mtl|bin|png|jpe?g|webp)$/i;
const MOST_WARNINGS_TOLD = 5;

/** Opens the user's model, keeps it from scene to scene, and gives each scene its tool. */
export class Models implements UiExtension {
  readonly labels = LABELS;
  own: Model | null = null;
  /** Kept so that a side file that was missing can be given by itself. */
  private lastFiles: readonly File[] = [];
  private loads = 0;
  private shownTurn = 0;
  private readonly ui: Ui;
  private readonly samples: Partial<Record<SampleName, Model>> = {};
  private readonly tools = new WeakMap<StageScene, ModelTool>();
  private readonly sheetRoot = Object.assign(document.createElement('aside'), {
    className: 'sheet models',
    tabIndex: 0,
  });
  private readonly progressRoot = document.body.appendChild(document.createElement('div'));
  private readonly picker = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    hidden: true,
  });

  constructor(ui: Ui) {
    this.ui = ui;
    ui.hub.changed.listen(() => this.paint());
    this.picker.onchange = () => {
      if (this.picker.files?.length) void this.openFiles([...this.picker.files]);
      // The same file may be chosen again once it has been corrected.
      this.picker.value = '';
    };
  }

  private get tool(): ModelTool | undefined {
    const { scene } = this.ui.hub;
    return scene ? this.tools.get(scene) : undefined;
  }

  attach(scene: StageScene): ModelTool {
    if (!this.tools.has(scene)) {
      const tool = new ModelTool(this.ui.hub, scene, (name) => this.modelNamed(name));
      tool.onPosed = () => this.paint();
      this.tools.set(scene, tool);
    }
    return this.tools.get(scene)!;
  }

  /** An empty bench shows it unasked, as the invitation. */
  sheet(): HTMLElement | null {
    const { tool } = this;
    return tool && (tool.view.models || (tool.bench && !tool.model)) ? this.sheetRoot : null;
  }

  addToPanel(rows: Rows): void {
    const { say, t, hub } = this.ui;
    const folder = rows.folder(say(LABELS.models));
    folder.gui.close();
    folder.toggle(
      t('Show the models', 'Afficher les modèles'),
      () => this.tool?.view.models ?? false,
      (models) => void hub.setView({ models }),
    );
    folder.button(t('Open a model…', 'Ouvrir un modèle…'), () => this.pick());
  }

  pick(): void {
    this.picker.click();
  }

  async openFiles(given: readonly File[]): Promise<void> {
    const files = given.every(({ name }) => SIDE_FILE.test(name)) ? [...given, ...this.lastFiles] : given;
    await this.load(files).catch((error) =>
      this.ui.hub.messages.addRefusal(notOpened(modelFiles(files)[0] ?? files[0]!), error),
    );
  }

  /** Shows the model on the bench or, in a game, in place of a piece. Rejects with the cause, and then changes nothing. */
  async load(files: readonly File[]): Promise<{ triangles: number }> {
    const turn = ++this.loads;
    const name = excerpt(modelFiles(files)[0]?.name ?? '');
    const progress = async (done: number): Promise<void> => {
      const words = this.ui.t('Opening', 'Ouverture de');
      const bar = html`<label class="loading model-progress" role="status">${words} ${name}<progress value=${done}></progress></label>`;
      if (turn === this.loads) render(bar, this.progressRoot);
      await new Promise((resume) => setTimeout(resume));
    };
    if (name) this.lastFiles = files;
    try {
      const model = await readModel(files, progress);
      await progress(0.9);
      // Of two that overlap, the later one shows.
      if (turn > this.shownTurn) await this.show(model, turn);
      return { triangles: model.triangles };
    } finally {
      if (turn === this.loads) render(nothing, this.progressRoot);
    }
  }

  private modelNamed(name: ModelView['model']): Model | null {
    if (name === 'none') return null;
    return name === 'own' ? this.own : (this.samples[name] ??= createSample(name));
  }

  private async show(model: Model, turn: number): Promise<void> {
    const { hub } = this.ui;
    const { scene } = hub;
    const view = { model: 'own', models: true, clip: 1, clipAt: 0, animate: true };
    [this.own, this.shownTurn] = [model, turn];
    hub.messages.dismiss();
    if (scene instanceof GameScene) {
      await hub.setView({ ...view, standIn: this.attach(scene).usualPiece });
      hub.drawNow();
    } else if (this.tool?.bench) {
      await hub.setView(view);
      hub.drawNow();
    } else {
      const lasting = scene?.gameId === null ? hub.viewSchema.lasting(scene.view) : {};
      const options = { ...lasting, ...view, camera: undefined, edits: undefined, lab: true, exhibit: 'bench' };
      await hub.scenes.open({ game: null, options });
    }
    if (model.warnings.length === 0) return;
    hub.messages.add(
      quoting(model.name, (name) => text(`"${name}" is shown in part.`, `« ${name} » est affiché en partie.`)),
      model.warnings.slice(0, MOST_WARNINGS_TOLD),
    );
  }

  private paint(): void {
    render(this.sheet() ? html`${sheet(this.ui, this.tool!, this)}${this.picker}` : nothing, this.sheetRoot);
  }
}
