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
  expect(out.map((line) => line === 'error\n')).toEqual([true, true, true, true, false]);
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

test.for([
  ['15 0 15 4 15 8', 'f0f4f8', 'f'],
  ['[15, 0, 15, 4, 15, 8]', 'f0f4f8', 'f'],
  ['c3 a1 c3 d1 c3 a4', 'a0a3ac', 'a'],
  ['C3,A1,C3,D1,C3,A4', 'a0a3ac', 'a'],
  ['f0 f4 f8', 'f0f4f8', 'f'],
  ['f, 0, f, 4, f, 8', 'f0f4f8', 'f'],
  ['0 4 1 5 2 6', '041526', '3'],
  ['04 15 26', '041526', '3'],
])('"%s" is the position %s', async ([line, moves, best]) => {
  const { out } = connect(Readable.from([line]));
  expect(await solve([])).toBe(0);
  expect(out[0]!.split('\t').slice(0, 3)).toEqual([moves, 'win', best]);
});

test.for([
  ['10 12', /ambiguous: write 1012 for hex digits, or 10,12 for decimal columns/],
  ['15 0', /ambiguous/],
  ['c3 a1', /ambiguous: write c3a1 for hex digits, or c3,a1 for squares/],
  ['1 16 1', /move 2 \("16"\) is not a column/],
  ['0 15 15 15 15 15', /move 6 \("15"\) goes into a full column/],
  ['\x1b[2J', /^line 1: move 1 \("\ufffd"\)/],
] as const)('%j is refused with its cause', async ([line, cause]) => {
  const { out, errors } = connect(Readable.from([line]));
  expect(await move(['--ms', '1'])).toBe(1);
  expect([out, errors]).toEqual([['error\n'], [expect.stringMatching(cause)]]);
});

test('an endless line is refused before it ends, and the next one is answered', async () => {
  const input = new PassThrough();
  const { out, errors } = connect(input);
  const status = move(['--ms', '20']);
  input.write('0'.repeat(1_000_001));
  await vi.waitFor(() => expect(out).toEqual(['error\n']), 30_000);
  input.write('000\r');
  input.end('\n04152\ng');
  expect(await status).toBe(1);
  expect(out).toEqual(['error\n', '3\n', 'error\n']);
  expect(errors).toEqual([expect.stringMatching(/^line 1: .*limit/), expect.stringMatching(/^line 3:/)]);
});

test('a long solve tells its progress on stderr alone', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 3000));
  const { out, errors } = connect(Readable.from(['1773beabdf76c259828cf804dbdd68cb']));
  expect(await solve([])).toBe(0);
  expect(out).toHaveLength(1);
  expect(errors[0]).toMatch(/^solving 1773\w+: \d+ s, [\d,]+ nodes, searching at depth \d+ of 8$/);
});

test.for(['', '--ms 0', '--ms 1.5', '--ms soon'])('move refuses the arguments "%s"', (args) => {
  expect(() => move(args.split(' ').filter(Boolean))).toThrow(UsageError);
});
