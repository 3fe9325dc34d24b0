import { PassThrough, Readable } from 'node:stream';
import { afterEach, expect, test, vi } from 'vitest';
import { move } from '../../src/cli/connect4';
import { route } from '../../src/cli/route';
import { readPosition } from '../../src/games/connect4/notation';
import { PUZZLES } from '../../src/games/connect4/puzzles';
import { LOADED, record } from '../support/runs';
import { mutants, RUNS } from './mutations';

const POSITIONS = ['-', '0 4 1 5 2 6 3', '0000 1111 2222', ...PUZZLES.slice(0, 8).map(({ moves }) => moves)];
const QUERIES = ['1 1 19 13\n', '2 2 8 2\n', '0.5, 7, 10, 7.25 # across\n', '0 0 20 14 24.9\n'];

afterEach(() => vi.restoreAllMocks());

test('damaged notation is refused at a move, or reads back and plays in every mode', { timeout: 600_000 }, () => {
  const outcomes = new Set();
  for (const source of mutants(POSITIONS)) {
    const { board, moves, fault } = readPosition(source);
    expect(readPosition(moves), source).toEqual({ board, moves, fault: null });
    expect(fault === null || new RegExp(`^move ${moves.length + 1} .+ (column|game)`, 's').test(fault.en), source).toBe(
      true,
    );
    if (!fault)
      for (const mode of Object.keys(LOADED.connect4.modes)) record('connect4', { mode, moves: source }, 1, 5);
    outcomes.add(fault === null);
  }
  expect(outcomes.size).toBe(2);
});

test.for([
  ['move', () => move(['--ms', '1']), POSITIONS, /^[0-9a-f]$/, /^\s*$/],
  [
    'route',
    () => route(['assets/maze/03.txt']),
    QUERIES,
    /^(none|[\d.]+( [\d.]+ [\d.]+){2,})$/,
    /^[\s,;|"`]*(#(?!N\/A\b).*|$)/,
  ],
])('%s answers or blames each damaged line, once', { timeout: 600_000 }, async ([, run, samples, answer, blank]) => {
  const lines = [...mutants(samples)].flatMap((source) => source.replaceAll('\u2028', '').split(/[\r\n]/));
  let out = '';
  const stdout = new PassThrough().on('data', (chunk) => (out += chunk));
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([lines.join('\n')]));
  vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout);
  const errors = vi.spyOn(console, 'error').mockReturnValue();
  expect(await run()).toBe(1);
  const replies = out.trimEnd().split('\n');
  const answers = replies.filter((line) => line !== 'error');
  const faults = errors.mock.calls.flat();
  expect(answers.filter((line) => !answer.test(line))).toEqual([]);
  expect(faults.filter((line) => !/^line \d+: .{10}/s.test(line))).toEqual([]);
  expect(answers.length).toBeGreaterThan(RUNS / 10);
  expect(answers.length + faults.length).toBe(replies.length);
  expect(replies.length).toBe(lines.filter((line) => line.includes('\0') || !blank.test(line)).length);
});
