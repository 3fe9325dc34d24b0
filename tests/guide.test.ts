import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('the guide shows the files that `new` writes, as they are', () => {
  const blocks = readFileSync('docs/adding-a-game.md', 'utf8').matchAll(/^```ts src\/(\S+)\n([^]*?)^```/gm);
  const files = readdirSync('assets/template/src').map((name) => [
    name,
    readFileSync(`assets/template/src/${name}`, 'utf8'),
  ]);
  expect(Object.fromEntries([...blocks].map(([, name, code]) => [name, code]))).toEqual(Object.fromEntries(files));
});
