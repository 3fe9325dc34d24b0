import GUI, { type Controller } from 'lil-gui';
import { readStats, type HubStats } from '../hub/api';
import { text, type Text } from '../core/text';
import type { StageScene } from '../hub/scenes/stage-scene';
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
  /** A closed panel gets its title alone: its rows would be a good part of what a change of scene costs. */
  private isWhole = false;
  private unfolded = new Set<string>();
  /** Play has gone on since the controls were last read. */
  private isStale = false;

  constructor(ui: Ui) {
    this.ui = ui;
    // Its key may have been pressed while it was loading.
    this.gui.open(ui.isPanelOpen);
    this.gui.domElement.setAttribute('role', 'region');
    this.gui.onChange(ui.hub.changed.notify);
    // Folders report too, even as they are made.
    this.gui.onOpenClose((changed) => changed === this.gui && (ui.isPanelOpen = !changed._closed));
    ui.hub.played.listen(() => (this.isStale = true));
  }

  update(): void {
    const { gui, ui } = this;
    // A model that is opened in a scene brings materials of its own.
    const model = ui.hub.scene?.stage.parts.findLast(({ surface }) => surface.details);
    const wanted = [ui.hub.scene, model, ui.settings.language, ui.hub.games.loaded.size, ui.extensions.length];
    const isOutdated = wanted.some((each, index) => each !== this.builtFor[index]);
    if (isOutdated || (ui.isPanelOpen && !this.isWhole)) this.build();
    this.builtFor = wanted;
    if (gui._closed === ui.isPanelOpen) gui.open(ui.isPanelOpen);
    const hasOpened = ui.isPanelOpen && !this.wasOpen;
    this.wasOpen = ui.isPanelOpen;
    // An open panel has the plugins' rows, and each game's title.
    if (hasOpened) void Promise.all([ui.hub.plugins.loadFor(), ui.hub.games.loadAll()]);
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

  private build(): void {
    const { gui, ui } = this;
    const { hub, say, t } = ui;
    if (this.isWhole)
      this.unfolded = new Set(gui.folders.filter((folder) => !folder._closed).map((folder) => folder._title));
    const focused = gui.controllers.findIndex(({ domElement }) => domElement.contains(document.activeElement));
    while (gui.children[0]) gui.children[0].destroy();
    gui.title(t('Graphics', 'Graphismes'));
    gui.domElement.setAttribute('aria-label', t('Graphics panel', 'Panneau graphique'));
    this.counts = [];
    this.isWhole = ui.isPanelOpen;
    if (!this.isWhole) return;

    const rows = new Rows(gui);
    const { ids, loaded } = hub.games;
    const titles = ids.map((id) => [loaded.has(id) ? say(loaded.get(id)!.title) : id, id]);
    rows.choice(
      t('Game', 'Jeu'),
      Object.fromEntries([['Menu', MENU], ...titles]),
      () => hub.scenes.loading ?? hub.scene?.gameId ?? MENU,
      (id) => void hub.scenes.enter({ game: id === MENU ? null : id, transition: 'cut' }),
    );
    if (hub.scene) this.addScene(rows, hub.scene);
    const counts = rows.folder(t('Counts', 'Compteurs'));
    this.counts = Object.entries(COUNTS).map(([name, label]) =>
      counts.readout(say(label), () => readStats(hub)[name as keyof HubStats]),
    );

    // Buttons that act on everything go last.
    for (const row of gui.$children.querySelectorAll(':scope > .lil-function')) gui.$children.append(row);
    for (const folder of gui.folders) folder.open(this.unfolded.has(folder._title));
    gui.controllers[focused]?.domElement.querySelector<HTMLElement>('select, input')?.focus();
  }

  private addScene(rows: Rows, scene: StageScene): void {
    const { ui } = this;
    const { hub, say, t } = ui;
    const { appearance, view, stage } = scene;
    const cameras = Object.fromEntries(scene.cameras.map((id) => [say(appearance.cameras[id]!.label), id]));
    rows.choice(
      t('Camera', 'Caméra'),
      cameras,
      () => view.camera,
      (camera) => scene.setView({ camera }),
    );
    rows.toggle(
      t('Wireframe', 'Fil de fer'),
      () => view.lens === 'wireframe',
      (on) => (view.lens = on ? 'wireframe' : 'solid'),
    );
    rows.slider(t('Field of view', 'Champ de vision'), stage.rig.goal, 'fov', 5, 90, 1);

    const time = rows.folder(t('Time', 'Temps'));
    time.toggle(
      'Pause',
      () => scene.pausedBy !== null,
      (on) => (on ? scene.pause('tool') : scene.resume()),
    );
    time.button(t('Single step', 'Avancer d’un pas'), () => {
      scene.step(1);
      hub.drawNow();
    });
    time.slider(t('Speed', 'Vitesse'), scene, 'speed', 0.05, 3, 0.05);
    if (scene.overlays.length > 0) addOverlays(ui, rows.folder(t('Overlays', 'Calques')), scene);
    let lightRows: Rows | undefined;
    const lights = (): Rows => (lightRows ??= addLights(ui, rows.folder(t('Lights', 'Lumières')), stage));
    for (const extension of ui.extensions) extension.addToPanel?.(rows, lights);
    lights();
    addMaterials(ui, rows.folder(t('Materials', 'Matériaux')), stage);
  }
}
