import { html, nothing, render } from 'lit-html';
import type { OptionParser } from '../../hub/links/option-parser';
import type { Request } from '../../hub/scenes/scene';
import type { StageScene } from '../../hub/scenes/stage-scene';
import type { Rows } from '../../ui/panel-rows';
import type { PanelMaterial, Ui, UiExtension } from '../../ui/ui';
import { partLabel } from './part-names';
import { LectureTools } from './tools';
import { STOPS } from './tour';
import { handles } from './ui/handles';
import './ui/lecture.css';
import { addLectureRows } from './ui/panel';
import { hasSheet, sheet } from './ui/sheet';

const toolsOf = (scene: StageScene | null): LectureTools | null =>
  scene?.tools.find((tool) => tool instanceof LectureTools) ?? null;

/** The lecture tools' code, which loads on demand so that players do not pay for it. */
export class Lecture implements UiExtension {
  private readonly ui: Ui;
  private readonly sheetRoot = Object.assign(document.createElement('aside'), { className: 'sheet', tabIndex: 0 });
  private readonly handleRoot = Object.assign(document.createElement('div'), { className: 'handles' });
  /** The stop on its way in, so that quick presses each count. */
  private wantedStop: number | null = null;

  constructor(ui: Ui) {
    this.ui = ui;
    ui.hub.picture.display.renderer.domElement.after(this.handleRoot);
    ui.hub.changed.listen(() => this.paint());
    addEventListener('keydown', (event) => this.turnPage(event), true);
  }

  private get tools(): LectureTools | null {
    return toolsOf(this.ui.hub.scene);
  }

  route({ options }: Request, parser: OptionParser): Request {
    const tour = parser.wholeNumber('tour', options?.tour, 0, STOPS.length, 0);
    const stop = STOPS[tour - 1];
    // Somebody else's arcade may not have the stop's game.
    const game = parser.word('game', stop?.game, this.ui.hub.games.ids, null);
    return { game, options: game ? { ...stop!.scene, tour } : {}, transition: 'cut' };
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

  /** Past the last stop comes the menu. */
  private async showTour(stop: number): Promise<void> {
    this.wantedStop = stop;
    await this.ui.hub.scenes.enter({ game: null, options: { tour: STOPS[stop - 1] ? stop : 0 } });
    if (this.wantedStop === stop) this.wantedStop = null;
  }

  private resetAll(): void {
    const { tools } = this;
    if (tools?.view.tour) void this.showTour(tools.view.tour);
    else tools?.resetAll();
  }

  private paint(): void {
    const { ui, tools } = this;
    render(tools ? handles(ui, tools) : nothing, this.handleRoot);
    render(tools && hasSheet(tools) ? sheet(ui, tools, (stop) => void this.showTour(stop)) : html``, this.sheetRoot);
  }

  /** A presenter's remote sends Page Up and Page Down. */
  private turnPage(event: KeyboardEvent): void {
    const stop = this.wantedStop ?? this.tools?.view.tour ?? 0;
    const turn = event.code === 'PageDown' ? 1 : event.code === 'PageUp' ? -1 : 0;
    if (stop === 0 || turn === 0) return;
    event.preventDefault();
    if (!event.repeat && STOPS[stop + turn - 1]) void this.showTour(stop + turn);
  }
}
