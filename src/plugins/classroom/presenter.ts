import { IDLE } from '../../core/command';
import { MAX_REPLAY_TICKS } from '../../core/replay';
import { TICKS_PER_SECOND } from '../../core/rules';
import type { Tape } from '../../core/tape';
import type { Hub } from '../../hub/hub';
import { DemoScene } from '../../hub/scenes/demo-scene';
import { PlayScene } from '../../hub/scenes/play-scene';
import { ReplayScene } from '../../hub/scenes/replay-scene';
import type { StageScene } from '../../hub/scenes/stage-scene';
import { clamp } from '../../stage/easing';
import {
  applyToLecture,
  commandCount,
  MAX_RUN_COMMANDS,
  MAX_SENT_COMMANDS,
  MAX_TEXT_CHARACTERS,
  type Lecture,
  type Moment,
  type Show,
  type ShownScene,
} from '../../rooms/lecture';
import type { RoomClient } from '../online/client/room-client';
import { editsOf, isSame, UNSHARED } from './shown';

/** Of a message's scene and view together. Its commands take under 30 kB more. */
const MAX_BYTES = 150_000;
/** A large message is followed by a silence, so that the class gets no more than this. */
const BYTES_A_MILLISECOND = 100;

type RunScene = PlayScene | DemoScene | ReplayScene;

const isRun = (scene: unknown): scene is RunScene =>
  scene instanceof PlayScene || scene instanceof DemoScene || scene instanceof ReplayScene;
const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

function describe(scene: StageScene | null): ShownScene {
  if (!scene) return { kind: 'menu' };
  if (!isRun(scene)) {
    const { lab, edit } = scene.link().parameters;
    return { kind: lab ? 'lab' : edit ? 'editor' : 'other' };
  }
  const { game, rules, options, seed, level, tapes } = scene.replay('');
  if (bytesOf(level) > MAX_TEXT_CHARACTERS) return { kind: 'tooLarge' };
  return {
    kind: 'run',
    game,
    version: scene.game.rules.version,
    rules,
    options: JSON.parse(JSON.stringify(options)),
    seed,
    level: level && { name: level.name.slice(0, 200), source: level.source },
    seats: tapes.length,
  };
}

/** A replay's seats stand idle after its end. */
function tapesOf(scene: RunScene): Tape[] {
  if (!(scene instanceof ReplayScene)) return scene.tapes;
  const { tapes, length } = scene.playback.replay;
  const cut = tapes.map((tape) => tape.cut(length));
  for (const tape of cut) tape.record(length, IDLE);
  return cut;
}

/** Tells the class how the lecturer's screen differs from what it has been told. */
export class Presenter {
  private readonly hub: Hub;
  private readonly client: RoomClient;
  /** The lecture as it will be once all that was sent has arrived. */
  private told!: Lecture;
  /** A welcome replaces the client's lecture, and what was on its way before it is lost. */
  private welcomed: Lecture | null = null;
  /** The scene that was last described or, since a seek replaces its scenes, the replay. */
  private subject: unknown;
  private tapes: Tape[] = [];
  private silentUntil = 0;

  constructor(hub: Hub, client: RoomClient) {
    this.hub = hub;
    this.client = client;
  }

  /** Sends one message at most. */
  update(): void {
    const { hub, client } = this;
    if (!client.isConnected || !hub.scenes.current || client.pageTime < this.silentUntil) return;
    const { lecture } = client.room;
    if (lecture !== this.welcomed) {
      if (lecture!.sceneNumber !== this.told?.sceneNumber) this.subject = undefined;
      [this.welcomed, this.told] = [lecture, structuredClone(lecture!)];
    }
    const show: Show = { type: 'show' };
    const add = (part: Omit<Show, 'type'>): void => {
      Object.assign(show, part);
      applyToLecture(this.told, 0, { type: 'show', ...part });
    };
    add(this.sceneChange());
    const { scene } = hub;
    if (scene && (this.told.scene.kind === 'run' || this.told.scene.kind === 'lab')) {
      add(this.viewChange(scene, MAX_BYTES - bytesOf(show)));
      if (!isSame(scene.stage.rig.goal, this.told.pose)) add({ pose: { ...scene.stage.rig.goal } });
      add(isRun(scene) ? this.runChange(scene) : this.labChange(scene));
    }
    if (Object.keys(show).length === 1) return;
    client.send(show);
    this.silentUntil = client.pageTime + bytesOf(show) / BYTES_A_MILLISECOND;
  }

  private sceneChange(): Pick<Show, 'scene'> {
    const { scene } = this.hub;
    const subject = scene instanceof ReplayScene ? scene.playback : scene;
    if (subject !== this.subject) {
      [this.subject, this.tapes] = [subject, isRun(scene) ? tapesOf(scene) : []];
      return { scene: describe(scene) };
    }
    const isTooLong =
      this.told.scene.kind === 'run' &&
      (commandCount(this.told) >= MAX_RUN_COMMANDS || (scene as RunScene).session.tick > MAX_REPLAY_TICKS);
    return isTooLong ? { scene: { kind: 'tooLarge' } } : {};
  }

  /** What does not fit waits for the next message. */
  private viewChange(scene: StageScene, room: number): Pick<Show, 'view'> {
    const named = Object.entries(this.hub.viewSchema.changed(scene.view)).filter(([name]) => !UNSHARED.includes(name));
    const edits = editsOf(scene)?.print((name) => !name.startsWith('view.'));
    const now: Show['view'] = { ...Object.fromEntries(named), ...(edits && { edits }) };
    const view: Show['view'] = {};
    for (const name of Object.keys({ ...this.told.view, ...now })) {
      const value = String(now[name]).length > MAX_TEXT_CHARACTERS ? null : (now[name] ?? null);
      if (value === (this.told.view[name] ?? null) || bytesOf([name, value]) > room) continue;
      view[name] = value;
      room -= bytesOf([name, value]);
    }
    return Object.keys(view).length > 0 ? { view } : {};
  }

  /** The moment waits until all the commands before it have gone. */
  private runChange(scene: RunScene): Pick<Show, 'commands' | 'moment'> {
    const moment = momentOf(scene, scene.session.tick);
    const commands: Show['commands'] = [];
    this.tapes.forEach((tape, seat) => {
      let at = this.told.tapes[seat]!.ticks.length;
      for (; tape.ticks[at]! < moment.tick && commands.length < MAX_SENT_COMMANDS; at++)
        commands.push([seat, tape.ticks[at]!, tape.commands[at]!]);
    });
    const isDue = commands.length < MAX_SENT_COMMANDS && !isSame(moment, this.told.moment);
    return { ...(commands.length > 0 && { commands }), ...(isDue && { moment }) };
  }

  /** While the lab runs, each page keeps its time. */
  private labChange(scene: StageScene): Pick<Show, 'moment'> {
    const moment = momentOf(scene, Math.round(scene.stage.time * TICKS_PER_SECOND));
    const { moment: told } = this.told;
    return isSame(moment.isPaused ? moment : { ...moment, tick: told.tick }, told) ? {} : { moment };
  }
}

function momentOf({ speed, isRunning }: StageScene, tick: number): Moment {
  return { tick: clamp(tick, 0, MAX_REPLAY_TICKS), speed, isPaused: !isRunning };
}
