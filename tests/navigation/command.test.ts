import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { route } from '../../src/cli/route';
import { UsageError } from '../../src/cli/usage';

const folder = mkdtempSync(join(tmpdir(), 'facet-route-'));
const file = join(folder, 'nook.map');
writeFileSync(file, 'type octile\nheight 3\nwidth 3\nmap\n.@.\n.@.\n...\n');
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
    out: '3 0 0 0 3\n',
    errors: ['line 1: expected the four numbers x1 y1 x2 y2, but found 3', 'line 3: "1e999" is not a finite number'],
  });
});

test('allows for a radius, and refuses one that is no length', async () => {
  expect((await run('.75 1 2.25 1', '--radius', '0.25')).out).toBe('4 0.75 1 0.75 2.25 2.25 2.25 2.25 1\n');
  await expect(run('', '--radius=-1')).rejects.toThrow(UsageError);
});
