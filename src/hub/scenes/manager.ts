import { text } from '../../core/text';
import { GAMES } from '../../games';
import type { Game } from '../../sdk/game';
import type { Frame } from '../../stage/camera-rig';
import type { Display } from '../../stage/display';
import { Speaker } from '../../stage/sound';
import type { Inventory } from '../../stage/stage';
import { keepBooks } from './auto-save';
import { OptionParser } from '../links/option-parser';
import { MAX_FRAME_SECONDS } from './clock';
import { LENS_IDS } from '../../plugins/lecture/parameters';
import { answerView } from '../host';
import { LeftRuns } from '../left-runs';
import type { LevelStore } from '../storage/levels';
import { fillMenu, reportFailure } from '../menu';
import type { Messages } from '../messages';
import { Picture } from '../picture';
import { restartOptions, settlePlan, type OwnLevel, type Plan } from '../plan';
import { Run, type PauseReason } from './play-scene';
import type { SavedGames } from '../storage/saved-games';
import type { Scores } from '../storage/scores';
import type { Settings } from '../storage/settings';
import { resolveSetup, type OpenOptions } from '../links/setup';
import { MenuScene } from './menu-scene';
import type { Storage } from '../storage';
import { needsTeacher, type Teacher } from '../teaching';
import { Visit } from './simulation';
import type { OpenWorkbench } from '../workbench';

export interface Services extends Storage {
  display: Display;
  messages: Messages;
  loadTeacher: () => Promise<Teacher>;
  openWorkbench: OpenWorkbench;
}

interface Entrance extends Partial<Pick<Plan, 'ownLevel' | 'playback' | 'session' | 'resumed'>> {
  /** The player has asked for a fresh start, and needs no way back. */
  isRestart?: boolean;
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
  readonly savedGames: SavedGames;
  readonly leftRuns = new LeftRuns(this);
  readonly library: LevelStore;
  readonly messages: Messages;
  readonly speaker = new Speaker();
  /** The games whose code has arrived. */
  readonly games = new Map<string, Game>();
  readonly picture: Picture;
  readonly frame: Frame;
  /** At most one of these two is set. */
  run: Run | null = null;
  showcase: MenuScene | null = null;
  /** The game on its way in. */
  loading: string | null = null;
  /** What the last change of game disposed of and created. */
  lastChange: Record<'disposed' | 'created', Inventory[]> = { disposed: [], created: [] };
  /** Whether the player prefers reduced motion. */
  calm = false;
  /** Called whenever the interface may be out of date. */
  onChange = (): void => {};
  /** Called instead when play has changed no more than the figures and notices of the HUD. */
  onPlay = (): void => {};

  private readonly loadTeacher: () => Promise<Teacher>;
  private readonly openWorkbench: OpenWorkbench;
  private teacher: Teacher | null = null;
  private teacherArrival?: Promise<Teacher | null>;
  private switching = new AbortController();
  /** Drawn anew only when a run begins, so that browsing the games shows each with the same first frame. */
  private seed = randomSeed();

  constructor({ display, settings, scores, savedGames, library, messages, loadTeacher, openWorkbench }: Services) {
    this.openWorkbench = openWorkbench;
    this.library = library;
    this.savedGames = savedGames;
    this.loadTeacher = loadTeacher;
    this.display = display;
    this.settings = settings;
    this.scores = scores;
    this.messages = messages;
    this.picture = new Picture(this, display, settings);
    this.frame = this.picture.frame;
  }

  /** Resolves once the first frame is drawn, or a later switch has taken over. If the game fails, it says so and rejects. */
  async open(wanted: string | null, options: OpenOptions = {}, entrance: Entrance = {}): Promise<void> {
    this.switching.abort();
    const { signal } = (this.switching = new AbortController());
    if (this.run || this.showcase) this.messages.dismiss();
    const check = new OptionParser();
    const id = (this.loading = check.word('game', wanted, this.ids, null));
    for (const complaint of check.complaints) this.messages.add(complaint);
    if (id === null) return this.openMenu();
    this.onChange();
    try {
      await this.openGame(id, options, entrance, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.loading = null;
      reportFailure(this, id, error);
      if (!this.run && !this.showcase) await this.openMenu();
      throw error;
    }
  }

  /** Opens a game as a player does. From the menu, the camera flies into its miniature. */
  async enter(id: string | null, options: OpenOptions = {}, entrance?: Entrance): Promise<void> {
    const { showcase, run: old } = this;
    const arrive = (run: Run): void => {
      const [miniature, window] = [showcase?.miniatures.get(id!), showcase?.windows.get(id!)];
      if (!miniature || !window || this.calm) return;
      run.visit.stage.rig.continueFrom(miniature.visit.stage.rig);
      run.flyFrom(window.rect);
    };
    // A failure has already been put to the player.
    const opened = this.open(id, options, entrance ?? { arrive }).catch(() => {});
    if (id !== null) await opened;
    if (old && old !== this.run && !entrance?.isRestart && this.leftRuns.keep(old)) this.leftRuns.offer(old);
    await opened;
  }

  /** Starts the current game afresh, seen as it is now. Without changes, an ended or running game starts at once. */
  async restart(changes?: OpenOptions, ownLevel?: OwnLevel | null): Promise<void> {
    const old = this.run;
    if (!old || this.loading || old.workbench) return;
    const { playback } = old.visit.plan;
    if (playback && !changes) return playback.seek(0);
    // From a replay, it is that same game that the player takes on.
    if (old.hasStarted) this.seed = playback ? old.visit.plan.seed : randomSeed();
    if (!changes && old.saved) this.savedGames.save(old.visit.plan.id, old.saved, { ...old.saved, moves: '' });
    await this.reopen(restartOptions(old, changes, Boolean(ownLevel)), {
      isRestart: !changes || (changes.level !== undefined && !ownLevel),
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
      run.visit.view.overlays?.forEach((overlay, at) =>
        Object.assign(overlay, { value: old.visit.view.overlays?.[at]?.value ?? overlay.value }),
      );
      run.visit.redraw();
      entrance.arrive?.(run);
    };
    const options = { ...setup, ...setup.dials, tick: 0, blast: 0, seed: setup.seed ?? undefined, ...changes };
    await this.enter(id, options, { ...entrance, arrive });
  }

  /** The player's first key or click. */
  begin(): void {
    if (this.run?.screen !== 'start') return;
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
    if (!this.run || this.picture.isLost) return;
    if (this.run.screen === 'pause') this.messages.dismiss();
    this.run.pause = null;
    this.run.hasStarted = true;
    this.changed();
  }

  /** The window is in view again. What nobody plays goes on by itself, and a person's game waits for them. */
  comeBack(): void {
    const { run } = this;
    if (run?.pause !== 'away' || this.picture.isLost || (run.isPlayed && run.hasStarted)) return;
    run.pause = null;
    this.changed();
  }

  /** The WebGL context is gone. Nothing is played until it is back. */
  losePicture(): void {
    this.picture.isLost = true;
    this.run?.wait();
    this.changed();
  }

  restorePicture(): void {
    this.picture.restore();
    this.comeBack();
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
    const check = new OptionParser();
    const { cameras } = this.run;
    if (camera !== undefined) this.run.setCamera(check.word('camera', camera, cameras, 'default'));
    if (lens !== undefined) this.run.setLens(check.word('lens', lens, LENS_IDS, 'solid'));
    check.dials(view, setup.dials);
    for (const complaint of check.complaints) this.messages.add(complaint);
    this.changed();
    if (!this.teacher && needsTeacher(setup)) await this.summonTeacher();
  }

  /** Loads the lecture tools, once. If they do not come, it says so and gives null, and the next call tries again. */
  summonTeacher(): Promise<Teacher | null> {
    return (this.teacherArrival ??= this.loadTeacher().then(
      (teacher) => {
        this.teacher = teacher;
        if (this.run) this.run.lesson = teacher.teach(this.run);
        this.changed();
        return teacher;
      },
      (error: unknown) => {
        this.teacherArrival = undefined;
        this.messages.addFailure(text('The lecture kit', 'Le matériel de cours'), error);
        return null;
      },
    ));
  }

  /** Call after changing anything that shows, in the interface or in the picture. */
  changed(): void {
    this.picture.isStale = true;
    this.onChange();
  }

  /** Call after a change that shows in the picture alone. */
  redraw(): void {
    this.picture.isStale = true;
  }

  /** One animation frame. */
  advance(realSeconds: number): void {
    const { run, showcase, picture } = this;
    if (picture.isLost) return;
    const seconds = realSeconds < MAX_FRAME_SECONDS ? realSeconds : MAX_FRAME_SECONDS;
    if (run?.isRunning ?? !this.loading) picture.time(realSeconds);
    if (run?.play(seconds) || showcase?.play(seconds)) picture.isStale = true;
    if (run?.visit.news) this.takeNews(run);
    if (run?.aim(this.frame, seconds)) picture.isStale = true;
    if (run?.isDemoOver) void this.restart();
    picture.refresh();
  }

  /** Draws at once, with the camera arrived. */
  drawNow(): void {
    this.run?.aim(this.frame, Infinity);
    this.picture.draw();
  }

  private takeNews(run: Run): void {
    const isFiguresOnly = run.visit.news === 'figures' && !run.showsState;
    run.visit.news = null;
    keepBooks(this, run);
    if (isFiguresOnly) this.onPlay();
    else this.onChange();
  }

  async load(id: string): Promise<Game> {
    const { default: game } = await GAMES[id]!();
    this.games.set(id, game);
    return game;
  }

  private async openGame(id: string, options: OpenOptions, entrance: Entrance, signal: AbortSignal): Promise<void> {
    const game = await this.load(id);
    const check = new OptionParser();
    const setup = resolveSetup(game, options, this.settings.choice(id), check);
    if (needsTeacher(setup)) await this.summonTeacher();
    const { ownLevel = null, playback, session, resumed } = entrance;
    const plan: Plan = { id, game, setup, seed: this.seed, ownLevel, playback, session, resumed };
    const workbench = await settlePlan(plan, this.openWorkbench);
    const visit = await Visit.open(plan, signal, this.calm);
    if (signal.aborted) return visit.dispose();
    const run = new Run(visit, this.speaker);
    run.workbench = workbench;
    if (options.paused) run.pause = 'tool';
    answerView(this, run);
    // Compiled while the old scene still holds the programs that the two share.
    this.picture.warmUp(visit.stage);
    entrance.arrive?.(run);
    run.lesson = this.teacher?.teach(run) ?? null;
    if (this.picture.isLost) run.wait();
    const disposed = this.picture.stages.map((stage) => stage.inventory());
    this.lastChange = { disposed, created: [visit.stage.inventory()] };
    (this.run ?? this.showcase)?.dispose();
    [this.run, this.showcase, this.loading] = [run, null, null];
    workbench?.attach(run, visit.signal);
    for (const complaint of check.complaints) this.messages.add(complaint);
    this.onChange();
    run.aim(this.frame, entrance.arrive && visit.stage.rig.hasView ? 0 : Infinity);
    this.picture.draw();
  }

  private async openMenu(): Promise<void> {
    if (this.showcase) return this.changed();
    const left = this.run;
    const showcase = new MenuScene(this.picture, this.calm, () => this.onChange());
    [this.run, this.showcase] = [null, showcase];
    this.changed();
    await fillMenu(this, showcase);
    // Kept until now, so that the miniatures found its programs compiled.
    left?.dispose();
    if (this.showcase !== showcase) return;
    for (let frames = showcase.miniatures.size; frames > 0; frames--) this.picture.draw();
  }
}
