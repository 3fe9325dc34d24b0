import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { route } from '../../src/cli/route';
import { UsageError } from '../../src/cli/usage';
import { createRandom, randomInt } from '../../src/core/random';
import { mapOf } from '../maze/play';

const MAP = 'type octile\nheight 3\nwidth 3\nmap\n.@.\n.@.\n...\n';
const folder = mkdtempSync(join(tmpdir(), 'facet-route-'));
const file = join(folder, 'nook.map');
beforeEach(() => writeFileSync(file, MAP));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function run(input: string, ...flags: string[]) {
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([input]) as typeof process.stdin);
  let out = '';
  const stdout = new PassThrough().on('data', (chunk) => (out += chunk));
  vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout as unknown as typeof process.stdout);
  const errors = vi.spyOn(console, 'error').mockReturnValue();
  const status = await route([file, ...flags]);
  return { status, out, errors: errors.mock.calls.flat() };
}

test('reads queries however they are typed', async () => {
  expect(await run('1 0 2 0\r\n\n# again\n1, 0, 2, 0\n1.5\t1\t0\t0\t7.25')).toEqual({
    status: 0,
    out: '5 1 0 1 2 2 2 2 0\n5 1 0 1 2 2 2 2 0\nnone\n',
    errors: [],
  });
});

test('names a bad line, goes on, and fails at the end', async () => {
  expect(await run('1 2 3\n\n0 0 1e999 0\n0 0 0 3\n')).toEqual({
    status: 1,
    out: 'error\nerror\n3 0 0 0 3\n',
    errors: ['line 1: expected the four numbers x1 y1 x2 y2, but found 3', 'line 3: "1e999" is not a finite number'],
  });
});

test('allows for a round ball, and refuses a radius that is no length', async () => {
  const length = parseFloat((await run('.75 1 2.25 1', '--radius', '0.25')).out);
  expect(length).toBeCloseTo(3 + Math.PI / 4, 2);
  await expect(run('', '--radius=-1')).rejects.toThrow(UsageError);
});

test.each(['0,5;0;0,5;2,5', '0,5\t0\t0,5\t2,5\t9', '0,5 0 0,5 2,5', '"0,5",0,"0,5","2,5"', '0.5,0 0.5,2.5 1 1'])(
  'reads the commas of %j as they were meant',
  async (line) => expect((await run(line)).out).toBe('2.5 0.5 0 0.5 2.5\n'),
);

test('reads two points, but refuses commas that could be either', async () => {
  const { out, errors } = await run('0,1 0,2\n0,1 0,2 2 2');
  expect(out).toBe('1 0 1 0 2\nerror\n');
  expect(errors).toEqual([expect.stringContaining('write decimals with a point')]);
});

test('reads a .scen file from the middles of its cells, unless it is for another map', async () => {
  const rows = ['version 1', '0\tmy maps/nook.map\t3\t3\t0\t0\t0\t2\t2', '0\tlarge.map\t9\t9\t0\t0\t0\t2\t2'];
  const { out, errors } = await run(rows.join('\n'));
  expect(out).toBe('2 0.5 0.5 0.5 2.5\nerror\n');
  expect(errors).toEqual([expect.stringContaining('line 3: this query is for a map of 9 × 9')]);
});

test('crosses water from water, and never the shore', async () => {
  writeFileSync(file, 'type octile\nheight 1\nwidth 6\nmap\n..WWWW\n');
  const trips = '2.5 0.5 5.5 0.5\n0.5 0.5 5.5 0.5\n5.5 0.5 0.5 0.5';
  expect((await run(trips)).out).toBe('3 2.5 0.5 5.5 0.5\nnone\nnone\n');
  expect((await run(trips, '--radius', '0.4')).out).toBe('3 2.5 0.5 5.5 0.5\nnone\nnone\n');
});

test('routes a map of 800 × 800 with a third of its cells blocked at random', async () => {
  const random = createRandom(1);
  writeFileSync(
    file,
    mapOf(800, 800, (x, y) => x > 0 && y < 799 && randomInt(random, 3) === 0),
  );
  const length = parseFloat((await run('0.5 0.5 799.5 799.5')).out);
  expect(length).toBeGreaterThan(799 * Math.SQRT2);
  expect(length).toBeLessThan(2 * 799);
});
