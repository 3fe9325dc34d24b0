import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { games as GAMES } from '../src/games';
import { trackSteps } from '../src/stage/tune';

const FILES = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => path.replaceAll('\\', '/').replace(/\.ts$/, ''));
const read = (file) => readFileSync(`src/${file}.ts`, 'utf8');

function importsOf(file, withTypes = true) {
  return [...read(file).matchAll(/^(?:import|export) (type )?[^;]*?from '(.+?)';/gms)]
    .filter(([, isType]) => withTypes || !isType)
    .map(([, , path]) => (path.startsWith('.') ? posix.join(posix.dirname(file), path) : `package:${path}`));
}

/** A file and all that it loads. */
function reach(file, seen = new Set()) {
  if (seen.has(file)) return seen;
  if (FILES.includes(`${file}/index`)) return reach(`${file}/index`, seen);
  seen.add(file);
  if (FILES.includes(file)) for (const each of importsOf(file, false)) reach(each, seen);
  return seen;
}

const MAY_IMPORT = {
  core: /^core\//,
  navigation: /^(navigation\/|package:flatqueue$)/,
  stage: /^(core\/|stage\/|package:three)/,
  sharing: /^(core\/|sharing\/|package:valibot$)/,
  hub: /^(core\/|sharing\/|stage\/|hub\/|games$|games\/contract$|package:(three|valibot|idb))/,
  lecture: /^(core\/|sharing\/|stage\/|hub\/|ui\/|lecture\/|package:)/,
  editor: /^(core\/|sharing\/|stage\/|hub\/|ui\/|editor\/|games\/(contract|editing)$|package:)/,
  ui: /^(core\/|sharing\/|stage\/|hub\/|ui\/|games\/contract$|package:)/,
};

test.each(Object.keys(MAY_IMPORT))('%s imports only from the layers under it', (layer) => {
  const imports = FILES.filter((file) => file.startsWith(`${layer}/`)).flatMap((file) => importsOf(file));
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter((path) => !MAY_IMPORT[layer].test(path))).toEqual([]);
});

test('the command never loads three', () => {
  expect([...reach('cli/main')].filter((path) => /three|^stage\//.test(path))).toEqual([]);
});

describe.each(Object.keys(GAMES))('%s', (id) => {
  test('imports no other game, and nothing of the hub', () => {
    const imports = FILES.filter((file) => file.startsWith(`games/${id}/`)).flatMap((file) => importsOf(file));
    expect(
      imports.filter(
        (path) =>
          /^(games\/|hub\/|ui\/)/.test(path) &&
          !path.startsWith(`games/${id}/`) &&
          !/^games\/(contract|editing)$/.test(path),
      ),
    ).toEqual([]);
  });

  test('has rules and a bot that know no screen, clock or inexact function', () => {
    const files = ['rules', 'bot', 'level'].map((name) => `games/${id}/${name}`).filter((file) => FILES.includes(file));
    const loaded = files.flatMap((file) => [...reach(file)]);
    expect(loaded.filter((path) => /three|^stage\//.test(path))).toEqual([]);
    const code = [...reach(`games/${id}/rules`)]
      .filter((file) => FILES.includes(file))
      .map(read)
      .join('')
      .replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
    expect(
      code.match(/Math\.(random|a?sin|a?cos|a?tan2?|pow|hypot|exp|log|cbrt)\b|\b(Date|performance|document|window)\./g),
    ).toBe(null);
  });

  test('fills the contract', async () => {
    const { default: game } = await GAMES[id]();
    expect(Object.keys(game.cameras).length).toBeGreaterThanOrEqual(3);
    expect(game.modes).toHaveProperty('classic');
    expect(game.modes).toHaveProperty(game.defaults.mode);
    expect(game.difficulties).toHaveProperty(game.defaults.difficulty);
    expect(game.tune.tracks.flatMap(trackSteps).flat().length).toBeGreaterThan(3);
  });
});
