import { readdirSync, readFileSync } from 'node:fs';
import { Texture } from 'three';
import { afterEach, expect, test, vi } from 'vitest';
import { throb } from '../../src/games/bomberman/view/layout';
import { Flash, pulse } from '../../src/sdk';
import { Stage } from '../../src/stage/stage';
import { LOADED, startRun } from '../support/runs';

const FRAMES = 60;
/** A rise and a fall make a flash. */
const MOST_TURNS = 6;

afterEach(() => vi.restoreAllMocks());

/** Counts the changes of a brightness by a tenth or more, each against the one before, in its worst second. */
class Meter {
  worst = 0;
  turns = [];
  way = 0;
  low = Infinity;
  high = -Infinity;

  add(frame, value) {
    this.low = Math.min(this.low, value);
    this.high = Math.max(this.high, value);
    if (this.high - this.low < Math.max(0.02, 0.1 * this.high)) return;
    const way = value === this.high ? 1 : -1;
    if (way !== this.way) this.turns = [...this.turns.filter((at) => at > frame - FRAMES), frame];
    this.worst = Math.max(this.worst, this.turns.length);
    this.way = way;
    this.low = this.high = value;
  }

  /** It goes on with another thing, whose difference from the last is no flash. */
  restart() {
    Object.assign(this, { turns: [], way: 0, low: Infinity, high: -Infinity });
  }
}

function turnsOf(valueAt, seconds = 4) {
  const meter = new Meter();
  for (let frame = 0; frame < seconds * FRAMES; frame++) meter.add(frame, valueAt(frame / FRAMES));
  return meter.worst;
}

const mostInASecond = (frames) =>
  Math.max(...frames.map((from) => frames.filter((frame) => frame >= from && frame < from + FRAMES).length));

/** Follows the lamp, bursts and every copy of every part. A copy is the same thing while it stays near where it was. */
function watch(stage) {
  const lamp = new Meter();
  const copies = new Map(stage.parts.map((part) => [part, []]));
  const bursts = vi.spyOn(stage.particles, 'add');
  const sparks = new Map();
  function look(frame) {
    // A bright burst is a flash where it is born. Smaller ones make steady streams, such as a fuse's.
    for (const [{ count, glow, life, shape }, x, , z] of bursts.mock.calls) {
      if (!(glow >= 0.2) || count < 5) continue;
      const place = [count, life, shape, Math.round(x), Math.round(z)].join();
      sparks.set(place, new Set(sparks.get(place)).add(frame));
    }
    bursts.mockClear();
    lamp.add(frame, stage.accent.intensity);
    for (const [part, seen] of copies) {
      part.pose();
      const [places, tints, glows] = [part.mesh.instanceMatrix.array, part.tints.array, part.glows.array];
      for (let copy = 0; copy < part.count; copy++) {
        const track = (seen[copy] ??= { meter: new Meter(), x: NaN });
        const [x, y, z] = [places[16 * copy + 12], places[16 * copy + 13], places[16 * copy + 14]];
        const isSame = track.count === part.count && Math.hypot(x - track.x, y - track.y, z - track.z) < 0.2;
        if (!isSame) track.meter.restart();
        [track.x, track.y, track.z, track.count] = [x, y, z, part.count];
        const paint = 0.2126 * tints[4 * copy] + 0.7152 * tints[4 * copy + 1] + 0.0722 * tints[4 * copy + 2];
        // A thing made of light flickers by its size as well.
        const size = part.surface.unlit ? part.mesh.instanceMatrix.array.subarray(16 * copy, 16 * copy + 11) : null;
        track.meter.add(frame, paint * tints[4 * copy + 3] * (1 + 3 * glows[copy]) * (size ? Math.hypot(...size) : 1));
      }
    }
  }
  const worst = () => ({
    lamp: lamp.worst,
    particles: 2 * Math.max(0, ...[...sparks.values()].map((frames) => mostInASecond([...frames]))),
    ...Object.fromEntries(
      [...copies].map(([{ name }, seen]) => [name, Math.max(0, ...seen.map(({ meter }) => meter.worst))]),
    ),
  });
  return { look, worst };
}

/** The bot plays. With `isStorm`, each kind of hit that has happened happens again on every fifth frame. */
async function play(id, options, { seconds, isStorm = false, also = [], calm = false }) {
  const game = LOADED[id];
  const stage = Object.assign(new Stage(game.look), { calm });
  vi.spyOn(stage, 'loadTexture').mockResolvedValue(new Texture());
  vi.spyOn(stage, 'paintTexture').mockImplementation(() => new Texture());
  const session = startRun(game, options, 3);
  const view = await game.createView(stage, session.state, {
    seat: null,
    signal: new AbortController().signal,
    changed() {},
  });
  const { look, worst } = watch(stage);
  const hits = new Map(also.map((event) => [event.type, event]));
  for (let frame = 0; frame < seconds * FRAMES && !session.isOver; frame++) {
    for (const { event } of session.step()) {
      view.react(event, session.state);
      if (isStorm && HITS.has(event.type)) hits.set(event.type, event);
    }
    // One cell cannot blow up again and again, so a chain of blasts moves along.
    const moved = (event) => (event.type === 'blast' ? { ...event, cell: frame / 5, flames: [], crates: [] } : event);
    if (frame % 5 === 0) for (const event of hits.values()) view.react(moved(event), session.state);
    stage.advance(1 / FRAMES);
    view.draw(session.state, 1, 1 / FRAMES);
    look(frame);
  }
  expect(hits.size > 0).toBe(isStorm);
  stage.dispose();
  return worst();
}

const HITS = new Set(['fired', 'enemyHit', 'enemyExploded', 'bossHit', 'bossDeflected', 'pieceBroken', 'blast']);

test('the meter passes three flashes a second and catches four', () => {
  const wave = (perSecond) => (time) => 1 + 0.1 * Math.sin(2 * Math.PI * perSecond * time);
  expect(turnsOf(wave(2.9))).toBe(MOST_TURNS);
  expect(turnsOf(wave(4))).toBeGreaterThan(MOST_TURNS);
});

test.each([1, 4, 13, 22])('a flash started every %i frames, and any pulse, stay within the limit', (gap) => {
  const stage = { time: 0, mayFlash: true };
  const flash = new Flash(stage, 0.1);
  const flashed = turnsOf((time) => {
    stage.time = time;
    if (Math.round(time * FRAMES) % gap === 0) flash.start();
    return flash.level;
  });
  const pulsed = turnsOf((time) => pulse({ ...stage, time }, FRAMES / gap));
  for (const turns of [flashed, pulsed]) expect([5, MOST_TURNS]).toContain(turns);
});

test('a fuse, and the shorter warning of a falling wall, throb within the limit', () => {
  for (const seconds of [2.5, 2])
    expect(turnsOf((time) => throb(time / seconds), seconds)).toBeLessThanOrEqual(MOST_TURNS);
});

test.each([
  ['invaders', { mode: 'coop' }, { seconds: 8, isStorm: true }],
  ['invaders', { mode: 'coop', level: 5 }, { seconds: 12, isStorm: true }],
  ['bomberman', { mode: 'battle' }, { seconds: 6 }],
  ['bomberman', {}, { seconds: 6, isStorm: true }],
  ['snake', { mode: 'arcade' }, { seconds: 5 }],
  ['maze', { level: 5 }, { seconds: 5, isStorm: true, also: [{ type: 'nearMiss', enemy: 0, x: 0, y: 0 }] }],
  ['connect4', {}, { seconds: 3 }],
])('nothing in %s %j flashes more than three times a second', async (id, options, how) => {
  const worst = await play(id, options, how);
  expect(Object.entries(worst).filter(([, turns]) => turns > MOST_TURNS)).toEqual([]);
});

test('under reduced motion the lamp never flashes', async () => {
  expect((await play('invaders', {}, { seconds: 4, isStorm: true, calm: true })).lamp).toBe(0);
});

test('no style sheet repeats an animation', () => {
  const sheets = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.css'));
  const repeats = /animation[^;{]*\b(infinite|alternate)\b|animation-iteration-count/;
  expect(sheets.length).toBeGreaterThan(0);
  expect(sheets.filter((path) => repeats.test(readFileSync(`src/${path}`, 'utf8')))).toEqual([]);
});
