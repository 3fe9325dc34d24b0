import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { ANIMATED, DRACO, gltf, MESHOPT } from '../lab/model-files';
import { useSite } from '../support/site';

const visit = useSite();

const load = ({ page }, contents) =>
  page.evaluate(
    (files) => hub.lab.load(Object.entries(files).map(([name, content]) => new File([content], name))),
    contents,
  );

function greenTriangle() {
  const image = new PNG({ width: 1, height: 1 });
  image.data.set([0, 255, 0, 255]);
  const parts = {
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [
      {
        alphaMode: 'MASK',
        pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicRoughnessTexture: { index: 0 } },
        normalTexture: { index: 0, scale: 0.1 },
      },
    ],
    textures: [{ source: 0 }],
    images: [{ uri: `data:image/png;base64,${PNG.sync.write(image).toString('base64')}` }],
  };
  return gltf(parts, [['VEC2', [0, 0, 1, 0, 0, 1]]]).source;
}

async function greenPixels(site) {
  const { data } = await site.picture();
  return data.filter((green, at) => at % 4 === 1 && green > 100 && green > 2 * data[at - 1] && green > 2 * data[at + 1])
    .length;
}

test('under the page’s policy, compressed and textured models open from the menu, and a wrong one changes nothing', async () => {
  const site = await visit('', { viewport: { width: 480, height: 300 } });
  expect(await load(site, { 'a.gltf': DRACO })).toEqual({ triangles: 1 });
  expect(site.link()).toMatchObject({ lab: '1', model: 'own' });
  expect(await load(site, { 'b.gltf': MESHOPT })).toEqual({ triangles: 1 });

  await load(site, { 'green.gltf': greenTriangle() });
  await expect(load(site, { 'wrong.obj': 'hello' })).rejects.toThrow('not OBJ');
  expect(await greenPixels(site)).toBeGreaterThan(200);
  expect(await site.page.locator('.sheet.models').innerText()).toContain('green.gltf');
});

test('a model chosen in a game stands in for the player, and its clip can be scrubbed', async () => {
  const site = await visit('game=invaders&models=1&paused=1');
  const chooser = site.page.waitForEvent('filechooser');
  await site.page.getByRole('button', { name: 'Open a model…' }).click();
  await (await chooser).setFiles({ name: 'a.gltf', mimeType: 'model/gltf+json', buffer: Buffer.from(ANIMATED) });
  await site.page.getByRole('slider', { name: 'Time' }).fill('0.5');
  await expect.poll(site.link).toMatchObject({ game: 'invaders', standIn: 'fighter', animate: '0', clipAt: '0.5' });
});
