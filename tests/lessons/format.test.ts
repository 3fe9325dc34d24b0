import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newLesson, parseLesson, withStop } from '../../src/plugins/lab/lessons/format';
import { decodeLesson, encodeLesson } from '../../src/plugins/lab/lessons/link';
import { difference, score } from '../../src/plugins/lab/lessons/marking';
import { printView, readView } from '../../src/plugins/lab/lessons/view';
import { markdown } from '../../src/plugins/lab/lessons/words';

const LESSON = `# Light

Format: 1

## Phong

Three *terms*.

- View: ?game=snake&lens=phong
- Controls: diffuse

### fr: Le modèle de Phong

Trois termes.
`;
const read = (source) => {
  const { lesson, faults } = parseLesson(source);
  return { faults, title: lesson.title.en, stops: lesson.stops.map(({ lines, ...stop }) => stop) };
};
const faultsOf = (source) => parseLesson(source).faults.map(({ line, cause }) => `${line}: ${cause.en}`);

test('a stop has a title and words in two languages, a view and controls', () => {
  expect(read(LESSON)).toMatchObject({
    faults: [],
    title: 'Light',
    stops: [
      {
        title: { en: 'Phong', fr: 'Le modèle de Phong' },
        words: { en: 'Three *terms*.', fr: 'Trois termes.' },
        view: { game: 'snake', options: { lens: 'phong' } },
        controls: 'diffuse',
      },
    ],
  });
});

const LINK = 'https://example.org/arcade/?game=snake&lens=phong&lang=fr&tour=3';
test.each([
  ['a BOM and CRLF', `\uFEFF${LESSON.replaceAll('\n', '\r\n')}`],
  ['capitals', LESSON.replace('View', 'VIEW').replace('Controls', 'controls').replace('fr:', 'FR :')],
  ['French names', LESSON.replace('View:', 'Vue :').replace('Controls:', 'Réglages\u00A0:')],
  ['bold names', LESSON.replace('View:', '**View:**').replace('Controls:', '**Controls**:')],
  ['no list', LESSON.replaceAll('- ', '')],
  ['no blank lines', LESSON.replaceAll('\n\n', '\n')],
  ['no format', LESSON.replace('Format: 1', '')],
  ['front matter', `---\nauthor: Ada\nformat: 1\n---\n${LESSON.replace('Format: 1', '')}`],
  ['words above', `Week 3\n\n${LESSON}`],
  ['a comment', LESSON.replace('- View', '<!-- to do -->\n\n- View')],
  ['a pasted link', LESSON.replace('?game=snake&lens=phong', LINK)],
  ['a link in brackets', LESSON.replace('?game=snake&lens=phong', `<${LINK}>`)],
  ['a named link', LESSON.replace('?game=snake&lens=phong', `[here](${LINK})`)],
])('a file with %s reads the same', (_, source) => {
  expect(read(source)).toEqual(read(LESSON));
});

test('a lesson written in French may have its English under it', () => {
  const [stop] = read('## Un\n\nMots.\n\nVue : ?lab=1\n\n### en: One\n\nWords.').stops;
  expect([stop.title, stop.words]).toMatchObject([
    { en: 'One', fr: 'Un' },
    { en: 'Words.', fr: 'Mots.' },
  ]);
});

test.each([
  ['', /^1: Each stop starts/],
  [LESSON.replace('Format: 1', 'Format: 2'), /^3: .*newer version/],
  [LESSON.replace('Format: 1', 'Format: one'), /^3: The format/],
  [LESSON.replace('- View: ?game=snake&lens=phong\n', ''), /^5: A stop needs a link/],
  [LESSON.replace('game=snake', 'gam=snake'), /^9: A stop needs a link/],
  [LESSON.replace('- Controls: diffuse', '- View: ?lab=1'), /^10: Line 9 says/],
  [`${LESSON}\n~~~glsl solutoin\nx\n~~~`, /^16: "solutoin"/],
  [`${LESSON}\n~~~glsl starter\nx\n\n## Next`, /^16: .*never closed/],
  [`${LESSON}\n~~~glsl solution\nx\n~~~`, /^5: A task needs/],
  [`${LESSON}\n[a]: https://example.org\n\n[a]: https://example.org\n\n\tcode\n\n## Next\n`, /^22: A stop needs/],
  [`${LESSON}${'word '.repeat(900)}`, /^5: .*4000 characters/],
  [`${LESSON}${'>'.repeat(9000)}`, /^5: .*4000 characters/],
  [`${LESSON}\n${'-\t'.repeat(9000)}x`, /^5: .*4000 characters/],
  ['## A\nView: ?lab=1\n'.repeat(201), /^401: .*200 stops/],
  ['x'.repeat(200_001), /^1: .*200 kB/],
])('wrong lesson %# gets its line and cause', (source, fault) => {
  expect(faultsOf(source)).toEqual([expect.stringMatching(fault)]);
  expect(faultsOf(source.replaceAll('\n', '\r\n'))).toEqual(faultsOf(source));
});

function wordsOf(part) {
  if (Array.isArray(part)) return part.map(wordsOf).join('');
  if (part.values) return wordsOf(part.values);
  return typeof part === 'string' ? part : '';
}

test.each([
  ['**', '**'],
  ['> ', ''],
  ['-\t', ''],
  ['1. ', ''],
])('past 20 levels of %j, words are shown as typed', (open, close) => {
  const nest = (count) => `${open.repeat(count)}x${close.repeat(count)}`;
  expect(faultsOf(`${LESSON}\n${nest(900)}`)).toEqual([]);
  expect(wordsOf(markdown(nest(20)))).toBe('x');
  expect(wordsOf(markdown(nest(900))).replace(/\s+/g, ' ')).toBe(nest(900 - 21).replace(/\s+/g, ' '));
});

test('a solution is not among the words', () => {
  const [stop] = read(`${LESSON}\n~~~glsl starter\na\n~~~\n~~~GLSL Solution vertex\nsecret\n~~~\n`).stops;
  expect(stop).toMatchObject({ starter: { fragment: 'a\n' }, solution: { vertex: 'secret\n' } });
  expect(JSON.stringify(stop.words)).not.toMatch(/secret/);
});

test('an added view reads back whole, less what belongs to the page', () => {
  const url = new URL(
    'https://a.test/?game=maze&edits=a.b%3A1%2Cc%3A2&lessons=1&lang=fr#level=AB-_&shader=CD&lesson=EF',
  );
  const { stops, faults } = read(withStop(newLesson('Mine'), 'One', printView(url), ['lens', 'near']));
  expect([faults, stops[0].controls]).toEqual([[], 'lens, near']);
  expect(stops[0].view).toEqual({
    game: 'maze',
    options: { edits: 'a.b:1,c:2', shader: 'CD' },
    fragment: '#level=AB-_',
    controls: '',
  });
  expect(readView('?lab=1&embed=1&controls=swap').controls).toBe('swap');
});

test('a link holds a lesson, also when folded or ending a sentence, and a cut one is refused', async () => {
  const code = await encodeLesson(LESSON);
  expect(await decodeLesson(`${code.slice(0, 30)} ${code.slice(30)}).`)).toBe(LESSON);
  await expect(decodeLesson(code.slice(0, -8))).rejects.toThrow(/cut off/);
});

test('a link of the first format still opens', async () => {
  const source = await decodeLesson(readFileSync('tests/fixtures/lesson-link-v1.txt', 'utf8').trim());
  expect(read(source)).toMatchObject({ faults: [], stops: [{ view: { game: 'snake' }, controls: 'diffuse' }] });
});

test('a score is the share of the way from the starter to the target, and forgives rounding', () => {
  const picture = (...greys) => new Uint8ClampedArray(greys.flatMap((grey) => [grey, grey, grey, 255]));
  const [starter, target] = [picture(0, 0, 50), picture(200, 200, 50)];
  const answers = [starter, picture(200, 0, 50), picture(198, 203, 50), picture(0, 0, 255)];
  expect(answers.map((answer) => score(answer, target, starter))).toEqual([0, 50, 100, 0]);
  expect(score(target, target, target)).toBeNull();
  expect([...difference(answers[1], target)]).toEqual([0, 0, 0, 255, 255, 255, 255, 255, 0, 0, 0, 255]);
});
