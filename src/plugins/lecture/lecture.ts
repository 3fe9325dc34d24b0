import { html, nothing, render } from 'lit-html';
import type { StageScene } from '../../hub/scenes/stage-scene';
import type { Rows } from '../../ui/panel-rows';
import type { PanelMaterial, Ui, UiExtension } from '../../ui/ui';
import { partLabel } from './part-names';
import { LectureTools } from './tools';
import { handles } from './ui/handles';
import { PARAMETER_LABELS, WORDS } from './ui/labels';
import './ui/lecture.css';
import { addLectureRows } from './ui/panel';
import { linkTo } from './ui/share';
import { hasSheet, sheet } from './ui/sheet';
import { warmUpLenses } from './warm-up';

const toolsOf = (scene: StageScene | null): LectureTools | null =>
  scene?.tools.find((tool) => tool instanceof LectureTools) ?? null;

/** The lecture tools' code, which loads on demand so that players do not pay for it. */
export class Lecture implements UiExtension {
  readonly labels = { ...WORDS, ...PARAMETER_LABELS };
  private readonly ui: Ui;
  private readonly sheetRoot = Object.assign(document.createElement('aside'), { className: 'sheet', tabIndex: 0 });
  private readonly handleRoot = Object.assign(document.createElement('div'), { className: 'handles' });

  constructor(ui: Ui) {
    this.ui = ui;
    ui.hub.picture.display.renderer.domElement.after(this.handleRoot);
    ui.hub.changed.listen(() => this.paint());
  }

  private get tools(): LectureTools | null {
    return toolsOf(this.ui.hub.scene);
  }

  warmUp(scene: StageScene): Promise<void> {
    return warmUpLenses(this.ui.hub.picture, scene);
  }

  attach(scene: StageScene, previous: StageScene | null): LectureTools {
    return new LectureTools(this.ui.hub, scene, toolsOf(previous), () => this.paint());
  }

  sheet(): HTMLElement | null {
    // Known before the sheet is filled, so that the play area is measured beside its true width.
    this.sheetRoot.classList.toggle('wide', this.tools?.view.inspector ?? false);
    return this.tools && hasSheet(this.tools) ? this.sheetRoot : null;
  }

  addToPanel(rows: Rows, lights: () => Rows): void {
    addLectureRows(this.ui, this.tools!, rows, lights, () => this.resetAll());
  }

  materials(): PanelMaterial[] {
    return this.tools!.materials.map(({ name, surface, uniforms }) => ({ label: partLabel(name), surface, uniforms }));
  }

  rangeEnd(name: string): number | undefined {
    const { tools } = this;
    if (name === 'drawCall') return tools?.composer.calls.length;
    return name === 'vertex' ? (tools?.report?.vertices ?? 1) - 1 : undefined;
  }

  link(): Promise<string> {
    return linkTo(this.ui, this.tools!);
  }

  /** In a lesson, that is the stop as it opened. */
  private resetAll(): void {
    const { tour, lesson } = this.ui.hub.scene!.view;
    if (tour) void this.ui.hub.scenes.enter({ game: null, options: { tour, lesson } });
    else this.tools?.resetAll();
  }

  private paint(): void {
    const { ui, tools } = this;
    render(tools ? handles(ui, tools) : nothing, this.handleRoot);
    render(tools && hasSheet(tools) ? sheet(ui, tools) : html``, this.sheetRoot);
  }
}
