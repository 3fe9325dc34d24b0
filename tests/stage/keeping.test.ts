import { MeshStandardMaterial, ShaderMaterial, Texture } from 'three';
import { expect, test, vi } from 'vitest';
import { keptCanvas } from '../../src/stage/canvases';
import { MOST_PROGRAMS, ProgramShelf } from '../../src/stage/program-shelf';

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
