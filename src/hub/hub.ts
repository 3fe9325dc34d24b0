import { text } from '../core/text';
import { GAMES } from '../games';
import type { Game } from '../games/contract';
import { levelFragment } from '../sharing/links';
import type { Frame } from '../stage/camera-rig';
import type { Display } from '../stage/display';
import { HIGH_QUALITY, LOW_QUALITY, QUALITY_LEVELS } from '../stage/quality';
import { Speaker } from '../stage/sound';
import type { Inventory } from '../stage/stage';
import { AutoQuality } from './auto-quality';
import { keepBooks } from './bookkeeping';
import { MAX_FRAME_SECONDS } from './clock';
import { dailySeed } from './daily';
import { LENS_IDS } from './dials';
import { answerView } from './host';
import { textOf } from './level-file';
import type { Library } from './library';
import { Checker, resolveSetup, usableCameras, type OpenOptions } from './links';
import type { Messages } from './messages';
import { Run, type PauseReason } from './run';
import type { Scores } from './scores';
import type { Settings } from './settings';
import { Showcase } from './showcase';
import { needsTeacher, type Teacher } from './teaching';
import { Visit, type OwnLevel, type Plan } from './visit';
import type { OpenWorkbench } from './workbench';

export interface Services {
  display: Display;
  settings: Settings;
  scores: Scores;
  library: Library;
  messages: Messages;
  loadTeacher: () => Promise<Teacher>;
  openWorkbench: OpenWorkbench;
}

interface Entrance extends Partial<Pick<Plan, 'ownLevel' | 'playback' | 'session'>> {
  /** Runs once the new run is current, before its first frame; the scene it replaces is still alive. */
  arrive?(run: Run): void;
}

const randomSeed = (): number => Math.floor(Math.random() * 2 ** 31);

/** The scene manager. It shows the menu or one game, and builds each new scene whole before it lets go of the old. */
export class Hub {
  readonly ids = Object.keys(GAMES);
  readonly display: Display;
  readonly settings: Settings;
  readonly scores: Scores;
  readonly library: Library;
  readonly messages: Messages;
  readonly speaker = new Speaker();
  /** The games whose code has arrived. */
  readonly games = new Map<string, Game>();
  /** The window, less what the interface covers. */
  readonly frame: Frame = { width: 1, height: 1, top: 0, right: 0, bottom: 0, left: 0 };
  /** At most one of these two is set. */
  run: Run | null = null;
  showcase: Showcase | null = null;
  /** The game on its way in. */
  loading: string | null = null;
  /** What the last change of game disposed of and created. */
  lastChange: Record<'disposed' | 'created', Inventory[]> = { disposed: [], created: [] };
  /** Whether the player prefers reduced motion. */
  calm = false;
  /** Called whenever the interface may be out of date. */
  onChange = (): void => {};

  private readonly loadTeacher: () => Promise<Teacher>;
  private readonly openWorkbench: OpenWorkbench;
  private teacher: Teacher | null = null;
  private teacherArrival?: Promise<Teacher | null>;
  private readonly autoQuality = new AutoQuality();
  private switching = new AbortController();
  /** Drawn anew only when a run begins, so that browsing the games shows each with the same first frame. */
  private seed = randomSeed();
  private isStale = true;
  private drewLastFrame = false;

  constructor({ display, settings, scores, library, messages, loadTeacher, openWorkbench }: Services) {
    this.openWorkbench = openWorkbench;
    this.library = library;
    this.loadTeacher = loadTeacher;
    this.display = display;
    this.settings = settings;
    this.scores = scores;
    this.messages = messages;
  }

  /** Resolves once the first frame is drawn, or a later switch has taken over. If the game fails, it says so and rejects. */
  async open(wanted: string | null, options: OpenOptions = {}, entrance: Entrance = {}): Promise<void> {
    this.switching.abort();
    const { signal } = (this.switching = new AbortController());
    if (this.run || this.showcase) this.messages.dismiss();
    const check = new Checker();
    const id = (this.loading = check.word('game', wanted, this.ids, null));
    for (const complaint of check.complaints) this.messages.add(complaint);
    if (id === null) return this.openMenu();
    this.onChange();
    try {
      await this.openGame(id, options, entrance, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.loading = null;
      this.reportFailure(id, error);
      if (!this.run && !this.showcase) await this.openMenu();
      throw error;
    }
  }

  /** Opens a game as a player does. From the menu, the camera flies into its miniature. */
  async enter(id: string | null, options: OpenOptions = {}, entrance?: Entrance): Promise<void> {
    const { showcase } = this;
    const arrive = (run: Run): void => {
      const [miniature, window] = [showcase?.miniatures.get(id!), showcase?.windows.get(id!)];
      if (!miniature || !window || this.calm) return;
      run.visit.stage.rig.continueFrom(miniature.visit.stage.rig);
      run.flyFrom(window.rect);
    };
    // A failure has already been put to the player.
    await this.open(id, options, entrance ?? { arrive }).catch(() => {});
  }

  /** Starts the current game afresh, seen as it is now. Without changes, an ended or running game starts at once. */
  async restart(changes?: OpenOptions, ownLevel?: OwnLevel | null): Promise<void> {
    const old = this.run;
    if (!old || this.loading || old.workbench) return;
    const { setup, playback } = old.visit.plan;
    if (playback && !changes) return playback.seek(0);
    // From a replay, it is that same game that the player takes on.
    if (old.hasStarted) this.seed = playback ? old.visit.plan.seed : randomSeed();
    const isNewMode = changes?.mode !== undefined && changes.mode !== setup.mode;
    const options = {
      moves: changes && !old.hasStarted ? setup.moves : '',
      paused: old.pause === 'tool' && !changes,
      ...(isNewMode && { players: undefined, bots: undefined, wrap: undefined }),
      ...(ownLevel && { daily: '' }),
      ...changes,
    };
    await this.reopen(options, {
      ownLevel: ownLevel === undefined ? old.visit.plan.ownLevel : ownLevel,
      arrive(run) {
        run.hasStarted ||= old.hasStarted && !changes;
        if (playback) run.speed = 1;
      },
    });
  }

  /** Opens the current game again, with its options and its view. */
  async reopen(changes: OpenOptions, entrance: Entrance): Promise<void> {
    const old = this.run!;
    const { id, setup } = old.visit.plan;
    const arrive = (run: Run): void => {
      run.visit.stage.rig.continueFrom(old.visit.stage.rig);
      if (run.visit.plan.setup.camera === setup.camera)
        Object.assign(run.visit.stage.rig.goal, old.visit.stage.rig.goal);
      run.speed = old.speed;
      entrance.arrive?.(run);
    };
    const options = { ...setup, ...setup.dials, tick: 0, blast: 0, seed: setup.seed ?? undefined, ...changes };
    await this.enter(id, options, { ...entrance, arrive });
  }

  /** The player's first key or click. */
  begin(): void {
    if (!this.run || this.run.screen !== 'start') return;
    this.messages.dismiss();
    this.run.hasStarted = true;
    this.seed = randomSeed();
    this.changed();
  }

  pause(reason: PauseReason): void {
    const { run } = this;
    if (!run) return;
    if (reason !== 'tool') for (const seat of run.visit.seats) seat.releaseAll();
    if (run.workbench && reason !== 'tool') return;
    if (reason === 'tool' || (run.isRunning && !run.visit.session.isOver)) run.pause = reason;
    this.changed();
  }

  resume(): void {
    if (!this.run) return;
    if (this.run.screen === 'pause') this.messages.dismiss();
    this.run.pause = null;
    this.run.hasStarted = true;
    this.changed();
  }

  step(ticks: number): void {
    this.run?.step(ticks);
    this.changed();
    this.drawNow();
  }

  /** Changes the view at once, or as soon as the lecture tools that it needs have loaded. */
  async set(view: OpenOptions): Promise<void> {
    if (!this.run) return;
    const { camera, lens } = view;
    const { setup } = this.run.visit.plan;
    const check = new Checker();
    const cameras = Object.keys(this.run.visit.plan.game.cameras);
    if (camera !== undefined) this.run.setCamera(check.word('camera', camera, cameras, 'default'));
    if (lens !== undefined) this.run.setLens(check.word('lens', lens, LENS_IDS, 'solid'));
    check.dials(view, setup.dials);
    for (const complaint of check.complaints) this.messages.add(complaint);
    this.changed();
    if (!this.teacher && needsTeacher(setup)) await this.summonTeacher();
  }

  /** Loads the lecture tools, once. If they do not come, it says so and gives null. */
  summonTeacher(): Promise<Teacher | null> {
    return (this.teacherArrival ??= this.loadTeacher().then(
      (teacher) => {
        this.teacher = teacher;
        if (this.run) this.run.lesson = teacher.teach(this.run);
        this.changed();
        return teacher;
      },
      (error: unknown) => {
        this.messages.addFailure(text('The lecture kit', 'Le matériel de cours'), error);
        return null;
      },
    ));
  }

  /** Call after changing anything that shows, in the interface or in the picture. */
  changed(): void {
    this.isStale = true;
    this.onChange();
  }

  /** Call after a change that shows in the picture alone. */
  redraw(): void {
    this.isStale = true;
  }

  /** One animation frame. It draws only if something has changed. */
  advance(realSeconds: number): void {
    const { run, showcase } = this;
    const seconds = Math.min(realSeconds, MAX_FRAME_SECONDS);
    if (this.drewLastFrame && (run?.isRunning ?? !this.loading)) this.autoQuality.record(realSeconds);
    if (run?.play(seconds) || showcase?.play(seconds)) this.isStale = true;
    if (run?.visit.hasNews) this.takeNews(run);
    if (run?.aim(this.frame, seconds)) this.isStale = true;
    if (run?.isDemoOver) void this.restart();
    this.drewLastFrame = this.isStale;
    if (this.isStale) this.draw();
  }

  /** Draws at once, with the camera arrived. */
  drawNow(): void {
    this.run?.aim(this.frame, Infinity);
    this.draw();
  }

  private fit(): void {
    const { display, run, showcase } = this;
    // A picture that stands still has all the time it needs.
    const automatic = run?.isStill ? HIGH_QUALITY : this.autoQuality.level;
    const level = { auto: automatic, low: LOW_QUALITY, high: HIGH_QUALITY }[this.settings.values.quality];
    if (display.fit(this.frame.width, this.frame.height, QUALITY_LEVELS[level]!)) showcase?.invalidate();
  }

  private draw(): void {
    const { display, run, showcase } = this;
    this.fit();
    display.begin();
    run?.draw(display);
    showcase?.draw();
    this.isStale = false;
    if (!showcase?.hasNews) return;
    showcase.hasNews = false;
    this.onChange();
  }

  private takeNews(run: Run): void {
    run.visit.hasNews = false;
    keepBooks(this, run);
    this.onChange();
  }

  async load(id: string): Promise<Game> {
    const { default: game } = await GAMES[id]!();
    this.games.set(id, game);
    return game;
  }

  private async openGame(id: string, options: OpenOptions, entrance: Entrance, signal: AbortSignal): Promise<void> {
    const game = await this.load(id);
    const check = new Checker();
    const setup = resolveSetup(game, options, this.settings.choice(id), check);
    if (needsTeacher(setup)) await this.summonTeacher();
    const { ownLevel = null, playback, session } = entrance;
    const seed = playback?.reel.replay.seed ?? (setup.daily ? dailySeed(setup.daily) : (setup.seed ?? this.seed));
    const plan: Plan = { id, game, setup, seed, ownLevel, playback, session };
    const workbench = setup.edit ? await this.openWorkbench(id, game, ownLevel && textOf(game, ownLevel)) : null;
    if (workbench) Object.assign(plan, { game: workbench.game, ownLevel: null });
    if (!playback && !usableCameras(plan.game, setup).includes(setup.camera)) setup.camera = 'default';
    // In the address, a player's own level survives a reload.
    if (ownLevel && !workbench) ownLevel.fragment ??= await levelFragment(id, textOf(game, ownLevel));
    const visit = await Visit.open(plan, signal, this.calm);
    if (signal.aborted) return visit.dispose();
    const run = new Run(visit, this.speaker);
    run.workbench = workbench;
    if (options.paused) run.pause = 'tool';
    answerView(this, run);
    // Compiled while the old scene still holds the programs that the two share.
    this.fit();
    this.display.warmUp(visit.stage);
    entrance.arrive?.(run);
    run.lesson = this.teacher?.teach(run) ?? null;
    const oldStages = this.run ? [this.run.visit.stage] : (this.showcase?.stages ?? []);
    this.lastChange = { disposed: oldStages.map((stage) => stage.inventory()), created: [visit.stage.inventory()] };
    (this.run ?? this.showcase)?.dispose();
    [this.run, this.showcase, this.loading] = [run, null, null];
    workbench?.attach(run, visit.signal);
    for (const complaint of check.complaints) this.messages.add(complaint);
    this.onChange();
    run.aim(this.frame, entrance.arrive && visit.stage.rig.hasView ? 0 : Infinity);
    this.draw();
    this.drewLastFrame = false;
  }

  private async openMenu(): Promise<void> {
    if (this.showcase) return this.changed();
    const left = this.run;
    const showcase = new Showcase(this.display, this.calm);
    [this.run, this.showcase] = [null, showcase];
    this.changed();
    const arrivals = this.ids.map((id) => this.load(id).finally(() => this.onChange()));
    await Promise.allSettled(arrivals);
    for (const [index, id] of this.ids.entries()) {
      // One game a task, so that the menu answers while they are built.
      await new Promise((resume) => setTimeout(resume));
      if (this.showcase !== showcase) break;
      await arrivals[index]!.then((game) => showcase.add(id, game)).catch((error: unknown) => {
        if (this.showcase === showcase) this.reportFailure(id, error);
      });
    }
    // Kept until now, so that the miniatures found its programs compiled.
    left?.dispose();
    if (this.showcase !== showcase) return;
    for (let frames = showcase.miniatures.size; frames > 0; frames--) this.draw();
  }

  private reportFailure(id: string, error: unknown): void {
    this.messages.addFailure(this.games.get(id)?.title ?? text(id, id), error);
  }
}
