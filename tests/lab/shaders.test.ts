import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Documents } from '../../src/hub/storage/documents';
import { Store } from '../../src/hub/storage/store';
import { decodeShader, encodeShader } from '../../src/plugins/lab/shaders/code';
import { compile, readLinkLog } from '../../src/plugins/lab/shaders/compile';
import { assemble, isFilter } from '../../src/plugins/lab/shaders/glsl';
import { Halts } from '../../src/plugins/lab/shaders/halts';
import { ShaderShelf } from '../../src/plugins/lab/shaders/shelf';
import { STARTER_IDS } from '../../src/plugins/lab/shaders/starter-ids';
import { starterSource } from '../../src/plugins/lab/shaders/starters';
import { ownUniforms, valueOf } from '../../src/plugins/lab/shaders/uniforms';
import { createArea } from '../support/area';

test('a link of the first version opens whole, and a cut one is refused', async () => {
  const code = readFileSync('tests/fixtures/shader-link-v1.txt', 'utf8').trim();
  const source = await decodeShader(code);
  expect(source).toEqual({
    fragment: 'uniform float red; // 0.5 in 0..1\nvoid main() { fragColor = vec4(red, 0.0, 0.0, 1.0); } // é',
    values: { red: [0.75] },
  });
  expect(await decodeShader(await encodeShader(source))).toEqual(source);
  await expect(decodeShader(code.slice(0, -8))).rejects.toThrow('cut off');
});

test.each([
  ['uniform float k;', { kind: 'float', initial: [0.5], low: 0, high: 1 }],
  ['uniform highp float k; // 32 in 1..128', { initial: [32], low: 1, high: 128 }],
  ['uniform float k; // -1.5..0.5', { initial: [-0.5], low: -1.5, high: 0.5 }],
  ['uniform float k; // 8', { initial: [8], low: 0, high: 16 }],
  ['uniform int k; // 3 in 1..8', { kind: 'int', initial: [3] }],
  ['uniform bool k; // true', { kind: 'bool', initial: [1] }],
  ['uniform vec2 k; // 1, 2 in 0..4', { initial: [1, 2], high: 4 }],
  ['uniform vec4 k; // #ff0033', { kind: 'color', initial: [1, 0, 0.2, 1] }],
  ['uniform vec3 rimColor;', { kind: 'color', initial: [1, 1, 1] }],
])('%s gets its control', (glsl, control) => {
  expect(ownUniforms(glsl)).toMatchObject([control]);
});

test('each live name has one control', () => {
  const found = ownUniforms('uniform float a, b;\n// uniform float c;', 'uniform float a; // 3\n/* uniform int d; */');
  expect(found.map(({ name, initial }) => [name, ...initial])).toEqual([
    ['a', 3],
    ['b', 0.5],
  ]);
  expect(valueOf(found[0], { a: [1, 2] })).toEqual([3]);
});

test('a link error goes to the declaration that it names', () => {
  const glsl = assemble('void main() {}', '\n\nin float height;\nvoid main() {}');
  expect(readLinkLog('FRAGMENT varying height does not match any VERTEX varying', glsl)).toMatchObject({ line: 3 });
});

test('only a mainImage without a main is a filter', () => {
  expect(isFilter({ fragment: '// void main() {}\nvoid mainImage(out vec4 c, vec2 p) {}' })).toBe(true);
  expect(isFilter({ fragment: 'void mainImage(out vec4 c, vec2 p) {}\nvoid main() {}' })).toBe(false);
});

test('an overlong stage is refused before the driver sees it', () => {
  expect(compile({ vertex: 'x'.repeat(100_001) }, null).errors[0].message.en).toContain('100,000');
});

test.each(STARTER_IDS)('the starter %s differs between languages in its comments alone', (id) => {
  const [en, fr] = ['en', 'fr'].map((language) => Object.values(starterSource(id, language)).join(''));
  expect(fr).not.toBe(en);
  expect(fr.replace(/\/\/.*/g, '')).toBe(en.replace(/\/\/.*/g, ''));
});

test('neither another tab nor another shader replaces stored work', () => {
  const area = createArea();
  const [first, second] = [0, 1].map(() => new ShaderShelf(new Documents(new Store(() => area, expect.unreachable))));
  first.keep({ fragment: '// one' });
  first.keep({ fragment: '// one, edited' });
  second.keep({ fragment: '// two' });
  first.close();
  first.keep({ fragment: '// three' });
  const names = () =>
    second
      .list()
      .map(({ name }) => name)
      .toSorted();
  expect(names()).toEqual(['one, edited', 'three', 'two']);
  const undo = first.remove(first.list()[0]);
  expect(names()).toHaveLength(2);
  undo();
  expect(names()).toHaveLength(3);
});

test('a loop whose first frame never ends is halted for the next page, and one that ends is not', async () => {
  const area = createArea();
  const [page, nextPage] = [0, 1].map(() => new Halts(new Store(() => area, expect.unreachable)));
  const source = { fragment: 'void main() { while (time >= 0.0); }' };
  let status = 'busy';
  const gl = { UNSIGNALED: 'busy', getSyncParameter: () => status, isContextLost: () => false };
  const trial = page.tryOut(source, { ...gl, fenceSync: () => ({}), flush() {}, deleteSync() {} });
  expect([page.has(source), nextPage.has({ fragment: `// Again\n${source.fragment}` })]).toEqual([false, true]);
  status = 'done';
  await trial;
  expect(nextPage.has(source)).toBe(false);
});
