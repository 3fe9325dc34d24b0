import { PassThrough, Readable } from 'node:stream';
import { afterEach, expect, test, vi } from 'vitest';
import { move, solve } from '../../src/cli/connect4';
import { UsageError } from '../../src/cli/usage';

afterEach(() => vi.restoreAllMocks());

function connect(input: Readable): { out: string[]; errors: string[] } {
  const out: string[] = [];
  const errors: string[] = [];
  const stdout = new PassThrough().on('data', (chunk) => out.push(String(chunk)));
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(input as typeof process.stdin);
  vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout as unknown as typeof process.stdout);
  vi.spyOn(console, 'error').mockImplementation((message) => errors.push(message));
  return { out, errors };
}

test('solve prints the clean position, its value, a best move and the nodes', async () => {
  const { out, errors } = connect(Readable.from([' 0C 1D 2E\r\n\n1d2e4a8a0']));
  expect(await solve([])).toBe(0);
  expect(out.join('')).toMatch(/^0c1d2e\twin\t3\t\d+\n1d2e4a8a0\tloss\t[3c]\t\d+\n$/);
  expect(errors).toEqual([]);
});

test.for([
  { name: 'solve', run: () => solve([]) },
  { name: 'move', run: () => move(['--ms', '20']) },
])('$name names each bad move, goes on, and fails at the end', async ({ run }) => {
  const { out, errors } = connect(Readable.from(['01g\n00000\n0415263\n04152637\n041526\n']));
  expect(await run()).toBe(1);
  expect(out).toHaveLength(1);
  expect(errors).toEqual([
    'line 1: move 3 ("g") is not a column (use 0-9 and a-f)',
    'line 2: move 5 ("0") goes into a full column',
    'line 3: move 7 ("3") makes four in a row, so the game is over',
    'line 4: move 8 ("7") comes after the end of the game',
  ]);
});

test('move answers each line before the next one comes', async () => {
  const input = new PassThrough();
  const { out } = connect(input);
  const status = move(['--ms', '20']);
  input.write('04152\n');
  await vi.waitFor(() => expect(out).toEqual(['3\n']), 30_000);
  input.end('-\n');
  expect(await status).toBe(0);
  expect(out[1]).toMatch(/^[\da-f]\n$/);
});

test.for(['', '--ms 0', '--ms 1.5', '--ms soon'])('move refuses the arguments "%s"', (args) => {
  expect(() => move(args.split(' ').filter(Boolean))).toThrow(UsageError);
});
