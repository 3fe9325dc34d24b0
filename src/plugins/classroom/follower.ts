import { Refusal } from '../../core/refusal';
import { TICKS_PER_SECOND } from '../../core/rules';
import { text, type Text } from '../../core/text';
import type { Hub } from '../../hub/hub';
import { OptionParser } from '../../hub/links/option-parser';
import type { ViewState } from '../../hub/links/view';
import { MenuScene } from '../../hub/scenes/menu-scene';
import type { Scene } from '../../hub/scenes/scene';
import type { StageScene } from '../../hub/scenes/stage-scene';
import type { Lecture, ShownScene } from '../../rooms/lecture';
import type { RoomClient } from '../online/client/room-client';
import { FollowedRun } from './followed-run';
import { FollowedScene } from './followed-scene';
import { editsOf, isSame, UNSHARED, type SharedView } from './shown';

/** A picture that is further behind than this jumps. */
const MOST_LAG_SECONDS = 1.5;
/** Up to this far ahead, the picture is stepped there; any other jump builds it anew. */
const STEPPED_TICKS = 6 * TICKS_PER_SECOND;
/** A new picture starts this much early, so that what was in flight at the wanted tick is so again. */
const RUN_UP_TICKS = 40;

const NOT_SHOWN = text(
  'The lecturer’s screen cannot be shown here.',
  'L’écran de l’enseignant ne peut pas être montré.',
);
const NOTES: Partial<Record<ShownScene['kind'], Text>> = {
  editor: text(
    'The lecturer is editing a level. You will see it when it is played.',
    'L’enseignant modifie un niveau. Vous le verrez quand il sera joué.',
  ),
  tooLarge: text(
    'The lecturer’s level or run is too large to be sent.',
    'Le niveau ou la partie de l’enseignant dépasse ce qui peut être envoyé.',
  ),
  other: NOT_SHOWN,
};
const OWN_MODEL = text(
  'The lecturer shows a model file of their own, which is not sent.',
  'L’enseignant montre son propre fichier de modèle, qui n’est pas envoyé.',
);
const HOW_TO_PLAY = text('Restart to play this game yourself.', 'Recommencez pour jouer vous-même.');

/** All of a scene that a student can change, as following left it. */
interface Left {
  view: SharedView;
  pose: object;
  time: unknown;
}

const leftOf = ({ view, stage, isRunning, speed }: StageScene): Left => ({
  view: { ...view },
  pose: { ...stage.rig.goal },
  time: [isRunning, speed],
});

/** Makes a student's screen show what the lecturer's does, until the student changes it. */
export class Follower {
  isFollowing = true;
  private readonly hub: Hub;
  private readonly client: RoomClient;
  /** The scene that following opened, for the lecturer's scene of this number. */
  private shown: { scene: Scene | null; number: number } | null = null;
  private run: { followed: FollowedRun; number: number } | null = null;
  private left: Left | null = null;
  private applied: Partial<Pick<Lecture, 'view' | 'moment'>> = {};
  private refusal: Text | null = null;
  private work: Promise<void> | null = null;
  private wasInDialog = false;

  constructor(hub: Hub, client: RoomClient) {
    this.hub = hub;
    this.client = client;
    hub.changed.watch<Follower>(this, ['isFollowing']);
  }

  /** What of the lecturer's screen is missing from this one or, to one who broke away, how to play. */
  get note(): Text | null {
    if (!this.isFollowing) return this.hub.scene instanceof FollowedScene ? HOW_TO_PLAY : null;
    const { scene, view } = this.lecture;
    const hasOwnModel = view.model === 'own' && scene.kind !== 'menu';
    return this.refusal ?? NOTES[scene.kind] ?? (hasOwnModel ? OWN_MODEL : null);
  }

  private get lecture(): Lecture {
    return this.client.room.lecture!;
  }

  /** Resolves once the screen has caught up. A dialog pauses a scene, which is no wish to break away. */
  update(isInDialog = false): Promise<void> {
    if (this.run?.number === this.lecture.sceneNumber) this.run.followed.take(this.lecture);
    if (!this.work && this.isFollowing && this.hasStrayed(isInDialog || this.wasInDialog)) this.breakAway();
    this.wasInDialog = isInDialog;
    if (!this.work && this.isFollowing) this.work = this.catchUp().finally(() => (this.work = null));
    return this.work ?? Promise.resolve();
  }

  /** The moment stays, to be played with. */
  breakAway(): void {
    if (!this.isFollowing) return;
    const { scene } = this.hub;
    this.isFollowing = false;
    if (this.run) this.run.followed.isFollowed = false;
    if (scene instanceof FollowedScene) scene.pause('tool');
  }

  async rejoin(): Promise<void> {
    await this.work;
    [this.isFollowing, this.shown, this.left] = [true, null, null];
    await this.update();
  }

  private hasStrayed(mayPause: boolean): boolean {
    const { scenes, scene } = this.hub;
    if (!this.shown) return false;
    if (scenes.current !== this.shown.scene || scenes.loading) return true;
    if (!scene || !this.left) return false;
    const [now, left] = [leftOf(scene), this.left];
    // Where the lecturer's view names no shader yet, the shader editor fills in one by itself.
    const isFilledIn = (name: string): boolean =>
      /^(shader|starter)$/.test(name) && !this.applied.view?.shader && !this.applied.view?.starter;
    const isChanged = (name: string): boolean => now.view[name] !== left.view[name] && !isFilledIn(name);
    return (
      Object.keys(now.view).some(isChanged) ||
      !isSame(now.pose, left.pose) ||
      (!mayPause && !this.hub.picture.isLost && !isSame(now.time, left.time))
    );
  }

  private async catchUp(): Promise<void> {
    const { hub } = this;
    const isNew = this.needsScene();
    if (isNew) await this.open();
    const { view } = this.lecture;
    const { scene } = hub;
    if (!scene || !this.isFollowing) return;
    const isFetching = view !== this.applied.view;
    if (isFetching) await hub.plugins.loadFor({ ...this.viewFor(scene.cameras), edits: view.edits ?? '' });
    // The student may have acted while a plugin loaded, and the next update sees to that.
    if (!this.isFollowing || this.needsScene() || (isFetching && this.hasStrayed(this.wasInDialog))) return;
    this.apply(scene);
    if (isNew) scene.settle();
  }

  private needsScene(): boolean {
    const { lecture, hub } = this;
    const { scene } = hub;
    if (this.shown?.number !== lecture.sceneNumber) return true;
    if (!scene) return false;
    if (!(scene instanceof FollowedScene)) return scene.view.exhibit !== this.viewFor(scene.cameras).exhibit;
    const ahead = scene.run.tick - scene.session.tick;
    return ahead < 0 || ahead > STEPPED_TICKS * Math.max(1, scene.speed);
  }

  /** The whole view, with only what this page knows and allows. */
  private viewFor(cameras: readonly string[]): ViewState {
    const { viewSchema } = this.hub;
    const given = Object.entries(this.lecture.view).filter(
      ([name, value]) => !UNSHARED.includes(name) && !(name === 'model' && value === 'own'),
    );
    const parsed = viewSchema.parse(Object.fromEntries(given), cameras, new OptionParser());
    return { ...viewSchema.initial(), ...parsed } as ViewState;
  }

  /** What cannot be shown leaves the menu, and a note. */
  private async open(): Promise<void> {
    const { scenes, changed } = this.hub;
    const { scene: wanted, sceneNumber: number } = this.lecture;
    let isOpen = (): boolean => scenes.current instanceof MenuScene;
    [this.refusal, this.left, this.applied] = [null, null, {}];
    try {
      if (wanted.kind === 'run') {
        if (this.run?.number !== number) this.run = { followed: await FollowedRun.open(this.hub, wanted), number };
        const { followed } = this.run;
        if (!(await this.openRun(followed, number))) return void (this.shown = null);
        isOpen = () => scenes.current instanceof FollowedScene && scenes.current.run === followed;
      } else if (wanted.kind === 'lab') {
        if (!this.hub.plugins.openerOf(null, { lab: true })) throw new Refusal(NOT_SHOWN);
        await scenes.open({ game: null, options: { ...this.viewFor(['default']), lab: true }, transition: 'cut' });
        isOpen = () => scenes.current?.link().parameters.lab === true;
      } else await scenes.open({ game: null });
    } catch (error) {
      this.refusal = error instanceof Refusal ? error.words : NOT_SHOWN;
      await scenes.enter({ game: null });
    }
    this.shown = { scene: scenes.current, number };
    // The student's own choice has overtaken this one.
    if (!isOpen()) this.breakAway();
    else if (this.hub.scene) this.watch(this.hub.scene);
    changed.notify();
  }

  /** What changes between two frames is the student's doing, and what changes within one is the tools'. */
  private watch(scene: StageScene): void {
    scene.tools.unshift({
      aim: () => void (this.left && this.hasStrayed(true) && this.breakAway()),
      drawn: () => void (this.left &&= { ...leftOf(scene), time: this.left.time }),
      dispose() {},
    });
  }

  /** Returns false if the lecturer or the student went elsewhere first. */
  private async openRun(run: FollowedRun, number: number): Promise<boolean> {
    const { hub } = this;
    const isWanted = (): boolean => this.isFollowing && this.lecture.sceneNumber === number;
    if (isWanted()) run.take(this.lecture);
    const { tick, plan } = run;
    const session = await run.sessionAt(Math.max(0, tick - RUN_UP_TICKS), isWanted);
    if (!isWanted()) return false;
    run.isFollowed = true;
    await hub.scenes.open({
      game: plan.id,
      options: this.viewFor(Object.keys(plan.game.cameras)),
      create: () => new FollowedScene(hub, run, session, tick),
      transition: 'cut',
    });
    return true;
  }

  private apply(scene: StageScene): void {
    const { hub, applied } = this;
    const { view, pose, moment } = this.lecture;
    const isRestyled = view !== applied.view;
    this.left = null;
    if (isRestyled) {
      const wanted = Object.entries(this.viewFor(scene.cameras));
      scene.setView(Object.fromEntries(wanted.filter(([name, value]) => scene.view[name] !== value)));
    }
    this.keepTime(scene);
    if (isRestyled) {
      if (!applied.view || view.edits !== applied.view.edits) {
        editsOf(scene)?.reset();
        editsOf(scene)?.apply(String(view.edits ?? ''));
      }
      scene.redraw();
      // What the tools make of a new view must not pass for the student's doing.
      hub.changed.notify();
      hub.changed.flush();
      scene.advance(0);
    }
    if (pose) Object.assign(scene.stage.rig.goal, pose);
    [this.applied, this.left] = [{ view, moment }, leftOf(scene)];
  }

  private keepTime(scene: StageScene): void {
    const { moment, momentAt } = this.lecture;
    const { tick, speed, isPaused } = moment;
    Object.assign(scene, { speed, pausedBy: isPaused ? 'tool' : null });
    let ahead = 0;
    if (scene instanceof FollowedScene) {
      const lag = scene.run.tick - scene.session.tick;
      if (isPaused || lag > Math.max(1, speed) * MOST_LAG_SECONDS * TICKS_PER_SECOND) ahead = lag;
    } else if (moment !== this.applied.moment) {
      const sinceSeconds = isPaused ? 0 : (speed * (this.client.now - momentAt)) / 1000;
      ahead = tick + (sinceSeconds - scene.stage.time) * TICKS_PER_SECOND;
    }
    if (ahead === 0) return;
    scene.skip(ahead);
    this.hub.changed.notify();
  }
}
