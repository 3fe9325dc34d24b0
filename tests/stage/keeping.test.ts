import { MeshStandardMaterial, ShaderMaterial, Texture } from 'three';
import { expect, test, vi } from 'vitest';
import { keptCanvas } from '../../src/stage/canvases';
import { MOST_PROGRAMS, ProgramShelf } from '../../src/stage/program-shelf';
import { HIGH_QUALITY, QUALITY_LEVELS } from '../../src/stage/quality';
import { openHub } from '../support/hub';

/** A material's name stands for its program. */
function openShelf() {
  const programs = {};
  const shelf = new ProgramShelf({ properties: { get: ({ name }) => ({ currentProgram: (programs[name] ??= {}) }) } });
  const holders = new Set();
  const keep = (material) =>
    shelf.keep(material, (twin) => {
      holders.add(twin);
      twin.addEventListener('dispose', () => holders.delete(twin));
    });
  return { keep, holders };
}

test('only the programs used last are kept', () => {
  const { keep, holders } = openShelf();
  for (let made = 0; made < 2 * MOST_PROGRAMS; made++)
    for (const name of ['usual', `rare ${made}`]) keep(new ShaderMaterial({ name }));
  const names = [...holders].map(({ name }) => name);
  expect(names).toHaveLength(MOST_PROGRAMS);
  expect(names[0]).toBe('usual');
  expect(names[1]).toBe(`rare ${MOST_PROGRAMS + 1}`);
});

test('a kept program holds no texture of its stage', () => {
  const { keep, holders } = openShelf();
  keep(new ShaderMaterial({ name: 'own', uniforms: { surfaceMap: { value: new Texture() } } }));
  keep(new MeshStandardMaterial({ name: 'physical', normalMap: new Texture() }));
  const [own, physical] = holders;
  expect([own.uniforms.surfaceMap, physical.normalMap]).toEqual([undefined, null]);
});

test('a picture is painted once, until later ones need its room', () => {
  const paint = vi.fn(() => ({ width: 2000, height: 1250 }));
  for (const name of 'abacab') keptCanvas(name, paint);
  expect(paint).toHaveBeenCalledTimes(4);
});

test('a pause keeps the level that auto has stepped down to', async () => {
  const { hub, api, display } = await openHub('?game=maze&autoplay=1');
  const fit = vi.spyOn(display, 'fit');
  for (let frame = 0; frame < 12; frame++) hub.advance(0.2);
  const inPlay = fit.mock.lastCall[2];
  expect(QUALITY_LEVELS.indexOf(inPlay)).toBeLessThan(HIGH_QUALITY);
  api.step(1);
  expect(fit.mock.lastCall[2]).toBe(inPlay);
});
