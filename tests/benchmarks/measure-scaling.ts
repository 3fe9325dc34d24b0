import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { IDLE, press } from '../../src/core/command';
import { Session } from '../../src/core/session';
import { Tape } from '../../src/core/tape';
import { builtInLevels, openReplay } from '../../src/hub/links/editions';
import { packReplay, readReplay } from '../../src/hub/links/formats';
import { unpack } from '../../src/hub/links/packing';
import { playLevel } from '../fuzz/play';
import { LOADED, playBack, record } from '../support/runs';
import { median } from './median';

export interface ScalingRow {
  case: string;
  figure: 'time (ms)' | 'memory (kB)' | 'file (bytes)';
  once: number;
  tenfold: number;
  ratio: number;
}

/** Returns what a player would still hold afterwards. */
type Job = () => unknown;

const SIZES = [
  [40, 40],
  [128, 125],
] as const;
const LEVEL_TICKS = 600;
const REPLAY_TICKS = 1100;
const SAMPLES = 9;
/** Each sample of the small case does it this often, to last about as long as one of the large. */
const REPEATS = [10, 1];

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

async function bytesInUse(): Promise<number> {
  // Buffers are freed a moment after the collection that finds them dead.
  for (let pass = 0; pass < 2; pass++) await new Promise((resume) => setTimeout(resume, 1, collectGarbage()));
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function sample(job: Job, repeats: number): Promise<{ ms: number; kB: number }> {
  const kept: unknown[] = [];
  const start = process.cpuUsage();
  while (kept.length < repeats) kept.push(await job());
  const { user, system } = process.cpuUsage(start);
  const held = await bytesInUse();
  kept.length = 0;
  return { ms: (user + system) / 1000 / repeats, kB: (held - (await bytesInUse())) / 1000 / repeats };
}

function row(name: string, figure: ScalingRow['figure'], [once, tenfold]: number[]): ScalingRow {
  const round = (value: number): number => Math.round(value * 10) / 10;
  return { case: name, figure, once: round(once!), tenfold: round(tenfold!), ratio: round(tenfold! / once!) };
}

/** The two jobs take turns, so that a change in the machine's load meets both. */
async function compare(name: string, jobs: Job[]): Promise<ScalingRow[]> {
  const samples = jobs.map((): { ms: number; kB: number }[] => []);
  for (let turn = 0; turn <= SAMPLES; turn++) {
    for (const [size, job] of jobs.entries()) samples[size]!.push(await sample(job, REPEATS[size]!));
  }
  const medians = (key: 'ms' | 'kB'): number[] => samples.map((each) => median(each.slice(1).map((one) => one[key])));
  return [row(name, 'time (ms)', medians('ms')), row(name, 'memory (kB)', medians('kB'))];
}

function rows(width: number, height: number, cell: (x: number, y: number) => string | number, gap = ' '): string {
  const line = (y: number): string => Array.from({ length: width }, (_, x) => cell(x, y)).join(gap);
  return Array.from({ length: height }, (_, y) => line(y)).join('\n');
}

const arena = (width: number, height: number): string =>
  rows(width, height, (x, y) => (x % 2 && y % 2 ? 1 : (x + 3 * y) % 7 === 4 ? 2 : 0));

const garden = (width: number, height: number): string => rows(width, height, (x, y) => +(x % 6 === 3 && y % 6 === 3));

/** A corner of walls and a bonus in each square of four units. */
function maze(width: number, height: number): string {
  const lines = [`size ${width} ${height}`, 'player 4 4', 'enemy 24 4', 'enemy 4 24 cutoff', 'enemy 24 24 guard'];
  for (let y = 1; y + 2 < height; y += 4) {
    for (let x = 1; x + 2 < width; x += 4) {
      lines.push(`wall ${x} ${y} ${x + 2} ${y}`, `wall ${x} ${y} ${x} ${y + 2}`, `bonus ${x + 1} ${y + 1}`);
    }
  }
  return lines.join('\n');
}

function map(width: number, height: number): string {
  const cells = rows(width, height, (x, y) => (x % 5 > 2 && y % 5 > 2 ? '@' : '.'), '');
  return `type octile\nheight ${height}\nwidth ${width}\nmap\n${cells}`;
}

const LEVELS = [
  ['Bomberman campaign', 'bomberman', 'campaign', arena],
  ['Bomberman battle', 'bomberman', 'battle', arena],
  ['Snake classic', 'snake', 'classic', garden],
  ['Snake duel', 'snake', 'duel', garden],
  ['Maze', 'maze', 'classic', maze],
  ['Maze .map', 'maze', 'classic', map],
] as const;

function levelRows([name, id, mode, write]: (typeof LEVELS)[number]): Promise<ScalingRow[]> {
  const game = LOADED[id];
  const jobs = SIZES.map(([width, height]) => write(width, height)).map((source) => () => {
    const session = playLevel(game, game.levels.format.parse(source).level, { mode }, 1, LEVEL_TICKS);
    if (session.isOver) throw new Error(`${name} ended after ${session.tick} ticks`);
    return session;
  });
  return compare(`${name} level`, jobs);
}

/** No game of Connect Four lasts long enough, unless its moves are taken back. */
function ditherer(): () => number {
  const keys = [press('left'), press('action'), IDLE, press('undo'), press('right'), press('action'), press('undo')];
  let tick = 0;
  return () => (++tick % 20 === 0 ? keys[(tick / 20) % keys.length]! : IDLE);
}

const REPLAYS = [
  ['Connect Four', 'connect4', 'classic', ditherer],
  ['Invaders', 'invaders', 'arcade', undefined],
  ['Bomberman', 'bomberman', 'campaign', undefined],
  ['Snake', 'snake', 'classic', undefined],
  ['Maze', 'maze', 'classic', undefined],
] as const;

/** Records a run's commands anew, so that the time is not that of the bot's thinking. */
function recordAgain(game, replay): Tape[] {
  const players = replay.tapes.map((tape: Tape) => () => tape.at(session.tick));
  const session = new Session(game.rules, game.rules.start(builtInLevels(game), replay.options, replay.seed), players);
  const tapes: Tape[] = players.map(() => new Tape());
  while (session.tick < replay.length) {
    session.step();
    tapes.forEach((tape, seat) => tape.record(session.tick - 1, session.commands[seat]!));
  }
  return tapes;
}

async function replayRows([name, id, mode, person]: (typeof REPLAYS)[number]): Promise<ScalingRow[]> {
  const game = LOADED[id];
  const played = (level: number, seed: number, ticks: number) => {
    const { replay } = record(id, { mode, difficulty: 'easy', level }, seed, ticks, person);
    if (replay.length < ticks) throw new Error(`${name} ended after ${replay.length} ticks`);
    return replay;
  };
  const long = played(1, 1, 10 * REPLAY_TICKS);
  // Later levels are busier, so the short ones are ten, each from the level that the long one has reached by then.
  const shorts = Array.from({ length: 10 }, (_, tenth) =>
    played(
      game.modes[mode].levelOf?.(playBack(long, (tenth + 0.5) * REPLAY_TICKS).state) ?? 1,
      tenth + 1,
      REPLAY_TICKS,
    ),
  );
  let turn = 0;
  const jobs = [() => shorts[turn++ % shorts.length], () => long].map((next) => async () => {
    const replay = next();
    const read = readReplay(await unpack(await packReplay({ ...replay, tapes: recordAgain(game, replay) })));
    const player = openReplay(game, read);
    return [player, playBack(read, read.length, player)];
  });
  const bytes = await Promise.all([shorts[0], long].map(async (replay) => (await packReplay(replay)).size));
  return [...(await compare(`${name} replay`, jobs)), row(`${name} replay`, 'file (bytes)', bytes)];
}

/**
 * Processor time and retained memory of a level and one with ten times the cells (parsed, started and played by bots),
 * and of a replay and one ten times as long (recorded, packed, unpacked and wound to its end).
 */
export async function measureScaling(only = ''): Promise<ScalingRow[]> {
  const table: ScalingRow[] = [];
  for (const level of LEVELS) if (`${level[0]} level`.includes(only)) table.push(...(await levelRows(level)));
  for (const replay of REPLAYS) if (`${replay[0]} replay`.includes(only)) table.push(...(await replayRows(replay)));
  return table;
}
