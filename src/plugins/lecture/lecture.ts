import { html, nothing, render } from 'lit-html';
import type { Run } from '../../hub/scenes/play-scene';
import type { Teacher } from '../../hub/teaching';
import type { Rows } from '../../ui/panel-rows';
import type { LectureUi, Ui } from '../../ui/ui';
import { LectureTools } from './tools';
import { STOPS } from './tour';
import { handles } from './ui/handles';
import './ui/lecture.css';
import { addLectureRows } from './ui/panel';
import { hasSheet, sheet } from './ui/sheet';

/** The lecture tools. This folder loads on demand, so players do not pay for it. */
export class Lecture implements Teacher, LectureUi {
  private readonly ui: Ui;
  private readonly sheetRoot = Object.assign(document.createElement('aside'), { className: 'sheet', tabIndex: 0 });
  private readonly handleRoot = Object.assign(document.createElement('div'), { className: 'handles' });
  /** The stop on its way in, so that quick presses each count. */
  private wantedStop: number | null = null;

  constructor(ui: Ui) {
    this.ui = ui;
    ui.lecture = this;
    document.querySelector('canvas')!.after(this.handleRoot);
    addEventListener('keydown', (event) => this.turnPage(event), true);
  }

  private get lesson(): LectureTools | null {
    return (this.ui.hub.run?.lesson as LectureTools | undefined) ?? null;
  }

  teach(run: Run): LectureTools {
    const { hub } = this.ui;
    const continuesView = run !== hub.run && run.visit.stage.rig.hasView;
    return new LectureTools(hub, run, continuesView ? this.lesson : null, () => this.paint());
  }

  async showTour(stop: number): Promise<void> {
    const { game, scene } = STOPS[stop - 1] ?? { game: null, scene: {} };
    this.wantedStop = stop;
    await this.ui.hub.enter(game, { ...scene, tour: stop }, {});
    if (this.wantedStop === stop) this.wantedStop = null;
  }

  sheet(): HTMLElement | null {
    // Known before the sheet is filled, so that the play area is measured beside its true width.
    this.sheetRoot.classList.toggle('wide', this.lesson?.dials.inspector ?? false);
    return this.lesson && hasSheet(this.lesson) ? this.sheetRoot : null;
  }

  addToPanel(rows: Rows, lights: () => Rows): void {
    if (this.lesson) addLectureRows(this.ui, this.lesson, rows, lights, () => this.resetAll());
  }

  refresh(): void {
    this.lesson?.noteChange();
    this.paint();
  }

  private resetAll(): void {
    const { lesson } = this;
    if (lesson?.dials.tour) void this.showTour(lesson.dials.tour);
    else lesson?.resetAll();
  }

  private paint(): void {
    const { ui, lesson } = this;
    render(lesson ? handles(ui, lesson) : nothing, this.handleRoot);
    render(lesson && hasSheet(lesson) ? sheet(ui, lesson, (stop) => void this.showTour(stop)) : html``, this.sheetRoot);
  }

  /** A presenter's remote sends Page Up and Page Down. */
  private turnPage(event: KeyboardEvent): void {
    const stop = this.wantedStop ?? this.lesson?.dials.tour ?? 0;
    const turn = event.code === 'PageDown' ? 1 : event.code === 'PageUp' ? -1 : 0;
    if (stop === 0 || turn === 0) return;
    event.preventDefault();
    if (!event.repeat && STOPS[stop + turn - 1]) void this.showTour(stop + turn);
  }
}
