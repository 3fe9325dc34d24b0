import { Texture } from 'three';
import { expect, test } from 'vitest';
import { builtInLevels } from '../../src/hub/links/editions';
import { FRENCH_NAMES, partLabel } from '../../src/plugins/lecture/part-names';
import { Stage } from '../../src/stage/stage';
import { LOADED } from '../support/runs';

function bareStage({ look }) {
  return Object.assign(new Stage(look), { paintTexture: () => new Texture(), loadTexture: async () => new Texture() });
}

test.each(Object.keys(LOADED))('every part of %s has a French name, in each mode and in the editor', async (id) => {
  const game = LOADED[id];
  const stages = [];
  for (const mode of Object.keys(game.modes)) {
    const players = game.modes[mode].party?.colors.length ?? 1;
    const options = { mode, difficulty: 'medium', level: 1, moves: '', players, bots: 0 };
    stages.push(bareStage(game));
    const host = { seat: null, signal: AbortSignal.abort(), camera: 'default' };
    await game.createView(stages.at(-1), game.rules.start(builtInLevels(game), options, 1), host);
  }
  if (game.levels?.editing) {
    stages.push(bareStage(game));
    (await game.levels.editing()).default.createPicture(stages.at(-1));
  }
  const names = stages.flatMap((stage) => [...stage.inventory().parts, ...stage.inventory().lights]);
  expect(names.length).toBeGreaterThan(20);
  expect([...new Set(names)].filter((name) => !(name.replace(/ \d$/, '') in FRENCH_NAMES))).toEqual([]);
});

test('a seat’s number follows the French name, and what has none stays as it is', () => {
  expect(['hero 2', 'snake head', '512 × 512'].map((name) => partLabel(name).fr)).toEqual([
    'héros 2',
    'tête du serpent',
    '512 × 512',
  ]);
});
