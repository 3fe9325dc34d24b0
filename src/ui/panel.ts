import GUI, { type Controller } from 'lil-gui';
import { readStats, type HubStats } from '../hub/api';
import { text, type Text } from '../core/text';
import type { Run } from '../hub/scenes/play-scene';
import { addLights, addMaterials, addOverlays } from './panel-scene';
import { Rows } from './panel-rows';
import type { Ui } from './ui';

const COUNTS: Readonly<Record<keyof HubStats, Text>> = {
  drawCalls: text('Draw calls', 'Appels de dessin'),
  triangles: text('Triangles', 'Triangles'),
  geometries: text('Geometries', 'Géométries'),
  textures: text('Textures', 'Textures'),
  programs: text('Programs', 'Programmes'),
  lights: text('Lights', 'Lumières'),
  particles: text('Particles', 'Particules'),
};
const COUNT_SECONDS = 0.25;
const MENU = 'menu';

/** The lil-gui panel. Each control reads and writes the hub directly, so it cannot fall out of step with a shortcut. */
export class Panel {
  private readonly ui: Ui;
  private readonly gui = new GUI({ width: 290, closeFolders: true, injectStyles: false });
  private builtFor: unknown[] = [];
  private counts: Controller[] = [];
  private sinceCounted = 0;
  private wasOpen = false;
  /** Play has gone on since the controls were last read. */
  isStale = false;

  constructor(ui: Ui) {
    this.ui = ui;
    this.gui.close();
    this.gui.domElement.setAttribute('role', 'region');
    this.gui.onChange(() => ui.hub.redraw());
    this.gui.onOpenClose((changed) => {
      if (changed !== this.gui || ui.isPanelOpen === !changed._closed) return;
      ui.isPanelOpen = !changed._closed;
      ui.hub.changed();
    });
  }

  update(): void {
    const { gui, ui } = this;
    const wanted = [ui.hub.run, ui.settings.language, ui.hub.games.size, ui.lecture];
    if (wanted.some((each, index) => each !== this.builtFor[index])) this.build();
    this.builtFor = wanted;
    if (gui._closed === ui.isPanelOpen) gui.open(ui.isPanelOpen);
    const hasOpened = ui.isPanelOpen && !this.wasOpen;
    this.wasOpen = ui.isPanelOpen;
    if (hasOpened) this.fetchContents();
    if (ui.isPanelOpen) this.show(gui.controllersRecursive());
  }

  advance(seconds: number): void {
    this.sinceCounted += seconds;
    if (!this.ui.isPanelOpen || this.sinceCounted < COUNT_SECONDS) return;
    this.sinceCounted = 0;
    this.show(this.isStale ? this.gui.controllersRecursive() : this.counts);
  }

  private show(controllers: readonly Controller[]): void {
    this.isStale = false;
    for (const controller of controllers) controller.updateDisplay();
  }

  /** An open panel needs the lecture tools, and each game's code for its title. A game that does not come keeps its id. */
  private fetchContents(): void {
    const { hub } = this.ui;
    void hub.summonTeacher();
    void Promise.allSettled(hub.ids.map((id) => hub.load(id))).then(() => this.update());
  }

  private build(): void {
    const { gui, ui } = this;
    const { hub, say, t } = ui;
    const unfolded = new Set(gui.folders.filter((folder) => !folder._closed).map((folder) => folder._title));
    const focused = gui.controllers.findIndex(({ domElement }) => domElement.contains(document.activeElement));
    while (gui.children[0]) gui.children[0].destroy();
    gui.title(t('Graphics', 'Graphismes'));
    gui.domElement.setAttribute('aria-label', t('Graphics panel', 'Panneau graphique'));

    const rows = new Rows(gui);
    const titles = hub.ids.map((id) => [hub.games.has(id) ? say(hub.games.get(id)!.title) : id, id]);
    rows.choice(
      t('Game', 'Jeu'),
      Object.fromEntries([['Menu', MENU], ...titles]),
      () => hub.loading ?? hub.run?.visit.plan.id ?? MENU,
      (id) => void hub.enter(id === MENU ? null : id, {}, {}),
    );
    if (hub.run) this.addRun(rows, hub.run);
    const counts = rows.folder(t('Counts', 'Compteurs'));
    this.counts = Object.entries(COUNTS).map(([name, label]) =>
      counts.readout(say(label), () => readStats(hub)[name as keyof HubStats]),
    );

    // Buttons that act on everything go last.
    for (const row of gui.$children.querySelectorAll(':scope > .lil-function')) gui.$children.append(row);
    for (const folder of gui.folders) folder.open(unfolded.has(folder._title));
    gui.controllers[focused]?.domElement.querySelector<HTMLElement>('select, input')?.focus();
  }

  private addRun(rows: Rows, run: Run): void {
    const { hub, say, t } = this.ui;
    const { plan, stage } = run.visit;
    const cameras = run.cameras.map((id) => [say(plan.game.cameras[id]!.label), id]);
    rows.choice(
      t('Camera', 'Caméra'),
      Object.fromEntries(cameras),
      () => plan.setup.camera,
      (camera) => hub.set({ camera }),
    );
    rows.toggle(
      t('Wireframe', 'Fil de fer'),
      () => plan.setup.lens === 'wireframe',
      (on) => hub.set({ lens: on ? 'wireframe' : 'solid' }),
    );
    rows.slider(t('Field of view', 'Champ de vision'), stage.rig.goal, 'fov', 5, 90, 1);

    const time = rows.folder(t('Time', 'Temps'));
    time.toggle(
      'Pause',
      () => run.pause !== null,
      (on) => (on ? hub.pause('tool') : hub.resume()),
    );
    time.button(t('Single step', 'Avancer d’un pas'), () => hub.step(1));
    time.slider(t('Speed', 'Vitesse'), run, 'speed', 0.05, 3, 0.05);
    if (run.visit.view.overlays) addOverlays(this.ui, rows.folder(t('Overlays', 'Calques')), run.visit);
    const lights = (): Rows => addLights(this.ui, rows.folder(t('Lights', 'Lumières')), stage);
    if (this.ui.lecture) this.ui.lecture.addToPanel(rows, lights);
    else lights();
    addMaterials(this.ui, rows.folder(t('Materials', 'Matériaux')), stage);
  }
}
