import * as v from 'valibot';
import { MAX_REPLAY_TICKS } from '../core/replay';
import { MAX_SEATS, type OptionValue } from '../core/rules';
import { COUNT, whole } from './schemas';

/** Of a level, a shader or a lesson. */
export const MAX_TEXT_CHARACTERS = 100_000;
const MAX_VIEW_CHARACTERS = 300_000;
const MAX_VIEW_PARAMETERS = 200;
/** Changes of command over all seats, in one run and in one message. */
export const MAX_RUN_COMMANDS = 50_000;
export const MAX_SENT_COMMANDS = 1000;

const WORD = v.pipe(v.string(), v.maxLength(200));
const LONG_TEXT = v.pipe(v.string(), v.maxLength(MAX_TEXT_CHARACTERS));
const TICK = whole(0, MAX_REPLAY_TICKS);
const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const valueOf = (words: v.GenericSchema<string>): v.GenericSchema<OptionValue> =>
  v.union([words, v.pipe(v.number(), v.finite()), v.boolean()]);

/** All that a run starts from. */
const RUN = v.object({
  kind: v.literal('run'),
  game: WORD,
  /** The `Rules.version` of the lecturer's page, and that of the run, which is lower in an old replay. */
  version: COUNT,
  rules: COUNT,
  options: v.pipe(v.record(WORD, valueOf(WORD)), v.maxEntries(32)),
  seed: whole(0, 2 ** 32 - 1),
  level: v.nullable(v.object({ name: WORD, source: LONG_TEXT })),
  seats: whole(1, MAX_SEATS),
});
export type ShownRun = v.InferOutput<typeof RUN>;

/** Besides a run, only the menu and the lab travel. The rest say why nothing does. */
const SCENE = v.variant('kind', [RUN, v.object({ kind: v.picklist(['menu', 'lab', 'editor', 'tooLarge', 'other']) })]);
export type ShownScene = v.InferOutput<typeof SCENE>;

/** Where the camera is heading. */
const POSE = v.object({
  yaw: between(-1e6, 1e6),
  pitch: between(-Math.PI, Math.PI),
  fov: between(1, 179),
  fitFov: between(1, 179),
  zoom: between(0.1, 10),
});
const MOMENT = v.object({ tick: TICK, speed: between(0.01, 10), isPaused: v.boolean() });
export type Moment = v.InferOutput<typeof MOMENT>;

/** What has changed on the lecturer's screen. */
const SHOW = v.object({
  type: v.literal('show'),
  scene: v.optional(SCENE),
  /** Null puts a parameter back to its default. */
  view: v.optional(v.pipe(v.record(WORD, v.nullable(valueOf(LONG_TEXT))), v.maxEntries(MAX_VIEW_PARAMETERS))),
  pose: v.optional(POSE),
  /** Changes of command, as `[seat, tick, command]`. Those before a moment come no later than it does. */
  commands: v.optional(
    v.pipe(v.array(v.tuple([whole(0, MAX_SEATS - 1), TICK, COUNT])), v.maxLength(MAX_SENT_COMMANDS)),
  ),
  moment: v.optional(MOMENT),
});
export type Show = v.InferOutput<typeof SHOW>;

export const LECTURE_ACTIONS = [SHOW, v.object({ type: v.literal('dismiss') })] as const;
export type LectureAction = v.InferOutput<(typeof LECTURE_ACTIONS)[number]>;

/** What a class is shown: all that a late-comer needs. */
export interface Lecture {
  scene: ShownScene;
  /** Counts the scenes, so that a restart is a change too. */
  sceneNumber: number;
  /** The parameters that are not at their defaults. It outlasts the scene, so that a lesson is sent once. */
  view: Record<string, OptionValue>;
  pose: v.InferOutput<typeof POSE> | null;
  /** By seat, as a `Tape` keeps them. */
  tapes: { ticks: number[]; commands: number[] }[];
  moment: Moment;
  /** When the moment was, by the room's clock. */
  momentAt: number;
  hasEnded: boolean;
}

const START: Moment = { tick: 0, speed: 1, isPaused: true };

export function createLecture(): Lecture {
  return {
    scene: { kind: 'menu' },
    sceneNumber: 0,
    view: {},
    pose: null,
    tapes: [],
    moment: START,
    momentAt: 0,
    hasEnded: false,
  };
}

export function isLectureAction(action: { type: string }): action is LectureAction {
  return LECTURE_ACTIONS.some(({ entries }) => entries.type.literal === action.type);
}

export const commandCount = ({ tapes }: Lecture): number => tapes.reduce((sum, { ticks }) => sum + ticks.length, 0);

function changeView(lecture: Lecture, changes: NonNullable<Show['view']>): void {
  const entries = Object.entries({ ...lecture.view, ...changes }).filter(([, value]) => value !== null);
  const characters = entries.reduce((sum, [, value]) => sum + String(value).length, 0);
  if (entries.length <= MAX_VIEW_PARAMETERS && characters <= MAX_VIEW_CHARACTERS)
    lecture.view = Object.fromEntries(entries) as Lecture['view'];
}

/** What would take it past a limit is void. */
export function applyToLecture(lecture: Lecture, at: number, action: LectureAction): void {
  lecture.hasEnded ||= action.type === 'dismiss';
  if (lecture.hasEnded || action.type !== 'show') return;
  const { scene, view, pose, commands = [], moment } = action;
  if (scene) {
    const tapes = Array.from({ length: scene.kind === 'run' ? scene.seats : 0 }, () => ({ ticks: [], commands: [] }));
    Object.assign(lecture, { scene, sceneNumber: lecture.sceneNumber + 1, tapes, pose: null, moment: START });
  }
  if (view) changeView(lecture, view);
  if (pose) lecture.pose = pose;
  for (const [seat, tick, command] of commands.slice(0, MAX_RUN_COMMANDS - commandCount(lecture))) {
    const tape = lecture.tapes[seat];
    if (!tape || tick <= (tape.ticks.at(-1) ?? -1)) continue;
    tape.ticks.push(tick);
    tape.commands.push(command);
  }
  if (moment) [lecture.moment, lecture.momentAt] = [moment, at];
}
