import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';

/** The calls that give words in one language only, which the SDK allows to other people's games. */
function untranslated(code) {
  if (!/\btext\b/.test(code)) return [];
  const calls = [];
  new Visitor({
    CallExpression({ callee, arguments: given, start, end }) {
      const isLone = given.length === 1 && given[0].type !== 'SpreadElement';
      if (callee.name === 'text' && isLone) calls.push(code.slice(start, end));
    },
  }).visit(parseSync('file.ts', code).program);
  return calls;
}

test('a text with no French is found', () => {
  expect(untranslated("[text('One, two'), text('Three', 'Trois')]")).toEqual(["text('One, two')"]);
});

test('every text of the five games and the hub has its French', () => {
  const files = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.ts'));
  expect(files.flatMap((path) => untranslated(readFileSync(join('src', path), 'utf8')))).toEqual([]);
});
