import { render } from 'lit-html';
import type { Text } from '../../../core/text';
import type { StageScene } from '../../../hub/scenes/stage-scene';
import type { Rows } from '../../../ui/panel-rows';
import type { Ui, UiExtension } from '../../../ui/ui';
import { measureCurves, type Curves } from './curves';
import { Magnifier } from './magnifier';
import './pixels.css';
import { sheet } from './sheet';
import { PixelTool } from './tool';
import { CURVES, ENCODINGS, LABELS, VALUES } from './view';

/** The last steps of a frame, from samples of light to the values on the screen. */
export class Pixels implements UiExtension {
  readonly labels = { ...LABELS, ...CURVES, ...ENCODINGS, ...VALUES };
  private readonly ui: Ui;
  private readonly root = Object.assign(document.createElement('aside'), { className: 'sheet pixels', tabIndex: 0 });
  private readonly magnifier: Magnifier;
  private curves: Curves | null = null;

  constructor(ui: Ui) {
    this.ui = ui;
    this.magnifier = new Magnifier(ui);
    ui.hub.changed.listen(() => this.paint());
  }

  private get tool(): PixelTool | undefined {
    return this.ui.hub.scene?.tools.find((tool) => tool instanceof PixelTool);
  }

  attach(scene: StageScene): PixelTool {
    const { hub } = this.ui;
    return new PixelTool(hub, scene, () => {
      if (scene.view.pixels) this.curves ??= measureCurves(hub.picture.display.renderer);
      this.paint();
    });
  }

  sheet(): HTMLElement | null {
    return this.tool?.view.pixels ? this.root : null;
  }

  addToPanel(rows: Rows): void {
    const { say, t } = this.ui;
    const { view } = this.tool!;
    const { gui } = rows.folder(say(LABELS.pixels));
    const words = (names: Record<string, Text>): Record<string, string> =>
      Object.fromEntries(Object.entries(names).map(([id, name]) => [say(name), id]));
    gui.add(view, 'pixels').name(t('Curves and values', 'Courbes et valeurs'));
    for (const name of ['magnifier', 'antialias'] as const) gui.add(view, name).name(say(LABELS[name]));
    gui.add(view, 'encoding', words(ENCODINGS)).name(say(LABELS.encoding));
    gui.add(view, 'toneMapping', words(CURVES)).name(say(LABELS.toneMapping));
    gui.close();
  }

  private paint(): void {
    const { tool } = this;
    if (tool?.view.magnifier && tool.patch) this.magnifier.show(tool.patch, tool.view);
    else this.magnifier.hide();
    if (tool?.view.pixels) render(sheet(this.ui, tool, this.curves), this.root);
  }
}
