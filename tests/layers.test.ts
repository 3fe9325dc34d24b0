import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

// `npm run lint` holds the layers. These files show that each of its rules can fail.
const [IMPORT, CYCLE] = ['no-restricted-imports', 'no-cycle'];
const FAULTS = [
  ['core/a', "import '../stage/stage'", IMPORT],
  ['core/b', "import 'three'", IMPORT],
  ['navigation/a', "import '../core/grid'", IMPORT],
  ['stage/a', "export type { Game } from '../sdk'", IMPORT],
  ['stage/b', "export type G = import('../sdk').Game", 'consistent-type-imports'],
  ['sdk/view/a', "import '../../hub/hub'", IMPORT],
  ['sdk/rules', "import '../stage/stage'", IMPORT],
  ['hub/a', "import '../ui/ui'", IMPORT],
  ['hub/scenes/a', "void import('../../plugins/editor')", IMPORT],
  ['hub/b', "import '../games'", IMPORT],
  ['ui/a', "import '../plugins'", IMPORT],
  ['plugins/editor/a', "import '../../games/snake'", IMPORT],
  ['offline/a', "import '../games'", IMPORT],
  ['cli/a', "import '../ui/ui'", IMPORT],
  ['games/a/index', "import '../b/rules'", IMPORT],
  ['games/a/texts', "import '../../core/text'", IMPORT],
  ['games/a/view/a', "import '../../../stage/stage'", IMPORT],
  ['games/a/view/b', "import '../../b/rules'", IMPORT],
  ['games/a/view/c', "import '../../../sdk/view/tween'", IMPORT],
  ['games/a/view/d', "import 'lit-html'", IMPORT],
  ['games/a/bot', "import './view/a'", IMPORT],
  ['games/a/bots/a', "import '../models'", IMPORT],
  ['games/a/rules', "import '../../sdk'", IMPORT],
  ['games/a/a', "import 'three'", IMPORT],
  ['games/a/b', "import './view'", IMPORT],
  ['games/a/c', "import './bots/a'", IMPORT],
  ['games/a/d', 'export const a = Date.now()', 'no-restricted-globals'],
  ['games/a/e', 'export const a = Math.random()', 'no-restricted-properties'],
  ['games/a/f', 'export const { log2 } = Math', 'no-restricted-properties'],
  ['games/a/g', 'export const a = 2 ** 0.5', 'no-exponent'],
  ['navigation/b', 'export const a = [2]; a[0] **= 0.5', 'no-exponent'],
  ['ui/b', "import type { C } from './c'; export type B = C[]", CYCLE],
  ['ui/c', "import type { B } from './b'; export type C = B[]", CYCLE],
  ['ui/d', "export type D = 1; void import('./e')", CYCLE],
  ['ui/e', "import type { D } from './d'; export type E = D[]", CYCLE],
];

/** Lints these files of src. oxlint follows only static imports round a circle, so each dynamic one gains a static twin. */
function lint(files) {
  const cwd = mkdtempSync(join(tmpdir(), 'facet-arcade-'));
  for (const path of ['.oxlintrc.json', 'src/tools/lint-plugin.mjs']) cpSync(path, join(cwd, path));
  for (const [file, code] of files) {
    const twins = [...code.matchAll(/import\(('.+?')\)/g)].map(([, path], at) => `\nimport * as _${at} from ${path};`);
    mkdirSync(dirname(join(cwd, 'src', file)), { recursive: true });
    writeFileSync(join(cwd, 'src', `${file}.ts`), code + twins.join(''));
  }
  const oxlint = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format', 'json'], { cwd });
  rmSync(cwd, { recursive: true });
  return JSON.parse(stdout).diagnostics;
}

let found;
beforeAll(() => void (found = lint(FAULTS)), 60_000);

test.each(FAULTS)('%s may not say %s', (file, _code, rule) => {
  const codes = found.filter(({ filename }) => filename === `src/${file}.ts`).map(({ code }) => code);
  expect(codes).toContainEqual(expect.stringContaining(rule));
});

test('no circle passes through a dynamic import', () => {
  const paths = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.ts'));
  const problems = lint(paths.map((path) => [path.slice(0, -3), readFileSync(join('src', path), 'utf8')]));
  expect(problems.filter(({ code }) => code.includes(CYCLE)).map(({ filename }) => filename)).toEqual([]);
});
