import { Matrix4, Triangle, Vector3 } from 'three';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { PARAMETERS } from '../../src/plugins/lab/models/parameters';
import { readModel } from '../../src/plugins/lab/models/read';
import { createSample } from '../../src/plugins/lab/models/samples';
import { ModelTool } from '../../src/plugins/lab/models/tool';
import { SOLID } from '../../src/stage/solid-lens';
import { openHub } from '../support/hub';
import { ANIMATED, DRACO, fileAt, filesOf, gltf, hasShared, MESHOPT, sharedModels } from './model-files';

const CORNERS = 'v 0 0 0\nv 1 0 0\nv 0 1 0\n';
const TRIANGLE = [0, 0, 0, 1, 0, 0, 0, 1, 0];
const FACET = 'facet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\n';
const ply = (faces, body) =>
  `ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\nelement face ${faces}\nproperty list uchar int vertex_indices\nend_header\n0 0 0\n1 0 0\n0 1 0\n${body}`;
const fromWindows = (source) => `\uFEFF${source.replaceAll('\n', '\r\n')}`;

const read = (contents) => readModel(filesOf(contents));
const warnings = (model) => model.warnings.map(({ en }) => en);
const values = (model, name) => [...model.pieces[0].createGeometry().getAttribute(name).array].map((each) => each + 0);

beforeEach(() => {
  vi.stubGlobal('self', globalThis);
  vi.stubGlobal('fetch', vi.fn());
  vi.stubGlobal('createImageBitmap', async (blob) => {
    const content = await blob.text();
    if (content === 'broken') throw new Error('not an image');
    return { width: 1, height: 1, content };
  });
});
afterEach(() => vi.unstubAllGlobals());

describe('the public models (skipped without ../shared)', () => {
  const TEXTURES = { 'BoxTextured.glb': 1, 'box/BoxTextured.gltf': 1, 'spider/spider.obj': 4 };
  test.skipIf(!hasShared)('each loads with its listed triangles and its textures', async () => {
    for (const { name, triangles, paths } of sharedModels()) {
      const model = await readModel(paths.map(fileAt));
      expect([name, model.triangles, model.textures.length, warnings(model)]).toEqual([
        name,
        triangles,
        TEXTURES[name] ?? 0,
        [],
      ]);
    }
  });
});

test.each([
  ['A.OBJ', fromWindows(`${CORNERS}f 1 2 3 # a face\nl 1 2\n`)],
  ['a.stl', fromWindows(`solid a\n${FACET}endsolid a\n`)],
  [
    'binary.stl',
    Buffer.concat([
      Buffer.from('solid'.padEnd(80)),
      Buffer.from([1, 0, 0, 0]),
      Buffer.from(Float32Array.of(0, 0, 0, ...TRIANGLE).buffer),
      Buffer.alloc(7),
    ]),
  ],
  ['a.ply', fromWindows(ply(1, '3 0 1 2\n'))],
  ['a.gltf', fromWindows(gltf().source)],
  ['draco.gltf', DRACO],
  ['meshopt.gltf', MESHOPT],
])('%s gives its triangle, with a computed normal', async (name, content) => {
  const model = await read({ [name]: content });
  expect(model.triangles).toBe(1);
  expect(model.box.max.toArray()).toEqual([1, 1, 0]);
  expect(values(model, 'normal')).toEqual([0, 0, 1, 0, 0, 1, 0, 0, 1]);
});

test('computed normals are smooth over a gentle edge, at any size, and sharp over a square one', async () => {
  const fold = (unit, height) =>
    `v 0 0 0\nv 0 ${unit} 0\nv ${-unit} 0 0\nv ${unit} 0 ${height * unit}\nf 1 2 3\nf 1 4 2`;
  for (const unit of [1e-4, 1e4]) {
    const normals = values(await read({ 'a.obj': fold(unit, Math.tan(0.4)) }), 'normal');
    expect(normals[0]).toBeCloseTo(-Math.sin(0.2));
    expect(normals[6]).toBe(0);
  }
  expect(values(await read({ 'a.obj': fold(1, 100) }), 'normal').slice(0, 3)).toEqual([0, 0, 1]);
});

describe('side files', () => {
  const obj = `mtllib ..\\My Model.MTL\n${CORNERS}vt 0 0\nusemtl wood\nf 1/1 2/1 3/1\nusemtl steel\nf 1 3 2`;
  const mtl = fromWindows('newmtl wood\nmap_Kd\t-clamp on C:\\Maps\\Oak\\Grain.PNG\nnewmtl steel\nKd 1 0 0\n');

  test('are found in any letter case, and by the folders that match best', async () => {
    const model = await read({ 'a.obj': obj, 'my model.mtl': mtl, 'pine/grain.png': 'pine', 'oak/grain.png': 'oak' });
    expect(model.pieces.map(({ surface }) => surface.map?.image.content)).toEqual(['oak', undefined]);
    expect(model.pieces[1].surface.color.getHex()).toBe(0xff0000);
    expect(warnings(model)).toEqual([]);
  });

  test('that are missing or unreadable are named, and the rest shows', async () => {
    const alone = await read({ 'a.obj': obj });
    expect(alone.triangles).toBe(2);
    expect(warnings(alone)).toEqual([
      'The file "..\\My Model.MTL" is missing.',
      'The material "wood" is missing.',
      'The material "steel" is missing.',
    ]);
    const broken = await read({ 'a.obj': obj, 'my model.mtl': mtl, 'grain.png': 'broken' });
    expect(warnings(broken)).toEqual([expect.stringMatching(/Grain.PNG" cannot be read/)]);
    expect(broken.textures).toEqual([]);
  });

  test('are never fetched from an address', async () => {
    const { source, buffer } = gltf(
      {
        meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
        materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
        textures: [{ source: 0 }],
        images: [{ uri: 'https://models.invalid/map.png' }],
      },
      [],
      'https://models.invalid/the%20data.bin',
    );
    const model = await read({ 'a.gltf': source, 'The Data.bin': buffer });
    expect(warnings(model)).toEqual(['The file "https://models.invalid/map.png" is missing.']);
    expect(fetch).not.toHaveBeenCalled();
  });

  test('a glTF shows what its other buffers hold', async () => {
    const { json } = gltf();
    json.buffers.push({ uri: 'more.bin', byteLength: 36 });
    json.bufferViews.push({ buffer: 1, byteLength: 36 });
    json.accessors.push({ ...json.accessors[0], bufferView: 1 });
    json.meshes[0].primitives.push({ attributes: { POSITION: 1 } });
    const model = await read({ 'a.gltf': JSON.stringify(json) });
    expect([model.triangles, ...warnings(model)]).toEqual([1, 'The file "more.bin" is missing.']);
  });
});

test.each([
  ['a.fbx', 'x', /no glTF, GLB, OBJ, STL or PLY/],
  ['a.obj', '', /empty/],
  ['a.obj', '<html>', /not OBJ/],
  ['a.obj', CORNERS, /no triangles/],
  ['a.obj', `${CORNERS}f 1 2 9`, /vertex that does not exist/],
  ['a.obj', `${CORNERS}${`f ${'1 '.repeat(1002)}\n`.repeat(5001)}`, /5,001,000, and the limit/],
  ['a.stl', 'x'.repeat(200), /not an STL/],
  ['a.stl', `solid a\n${FACET}`, /cut short/],
  ['a.ply', 'x', /not PLY/],
  ['a.ply', ply(2, '3 0 1 2\n'), /cut short/],
  ['a.ply', ply(1, '3 0 1 7\n'), /vertex that does not exist/],
  ['a.ply', ply(5_000_001, ''), /too many triangles/],
  ['a.glb', 'x', /not glTF/],
  ['a.glb', `glTF\x02\0\0\0${'x'.repeat(20)}`, /cut short/],
  ['a.gltf', '{"asset":', /damaged/],
  ['a.gltf', '{"asset":{"version":"1.0"}}', /not glTF 2/],
  ['a.gltf', gltf({}, [], 'a.bin').source, /"a.bin" is missing/],
  ['a.gltf', gltf({ scenes: [{ nodes: [0] }], nodes: [{ mesh: 0, children: [0] }] }).source, /placed twice/],
  ['a.gltf', gltf({ accessors: [{ count: 9e6 }], nodes: [{ mesh: 0 }, { mesh: 0 }] }).source, /6,000,000/],
  ['a.gltf', DRACO.replace('RFJBQ08', 'AAAAAAA'), /damaged \(Draco/],
])('wrong file %#, %s, is refused with its cause', async (name, content, cause) => {
  await expect(read({ [name]: content })).rejects.toThrow(cause);
});

test('an older glTF material keeps its colour and its map, and a missing one is named', async () => {
  const old = { diffuseFactor: [1, 0, 0, 1], diffuseTexture: { index: 0 } };
  const { source } = gltf({
    meshes: [{ primitives: [0, 7].map((material) => ({ attributes: { POSITION: 0 }, material })) }],
    materials: [{ extensions: { KHR_materials_pbrSpecularGlossiness: old } }],
    textures: [{ source: 0 }],
    images: [{ uri: 'map.png' }],
  });
  const model = await read({ 'a.gltf': source, 'map.png': 'pixels' });
  const { color, map, metalness } = model.pieces[0].surface;
  expect([color.getHex(), map.image.content, metalness]).toEqual([0xff0000, 'pixels', 0]);
  expect([model.triangles, ...warnings(model)]).toEqual([2, 'Material 7 is missing.']);
});

test('files past 100 MB together are refused unread', async () => {
  const [model, data] = filesOf({ 'a.gltf': gltf({}, [], 'a.bin').source, 'a.bin': '' });
  Object.defineProperty(data, 'size', { value: 100e6 });
  const reading = vi.spyOn(data, 'arrayBuffer');
  await expect(readModel([model, data])).rejects.toThrow('101 MB, and the limit is 100 MB');
  expect(reading).not.toHaveBeenCalled();
});

test('a mesh counts each time it is placed, and a mirrored one keeps its outside out', async () => {
  const nodes = [{ mesh: 0 }, { mesh: 0, translation: [2, 0, 0] }, { mesh: 0, scale: [1, 1, -1] }];
  const model = await read({ 'a.gltf': gltf({ nodes }).source });
  expect([model.triangles, ...model.pieces.map(({ placements }) => placements.length)]).toEqual([3, 2, 1]);
  const { position, placements } = model.pieces[1];
  const matrix = placements[0].mesh.matrixWorld.clone().multiply(placements[0].local);
  const corners = [0, 3, 6].map((at) => new Vector3().fromArray(position, at).applyMatrix4(matrix));
  expect(matrix.determinant()).toBe(1);
  expect(new Triangle(...corners).getNormal(new Vector3()).z).toBe(-1);
});

test('bones and morph targets move the vertices themselves, forwards and back', async () => {
  const model = await read({ 'a.gltf': ANIMATED });
  for (const at of [0.5, 1, 0.25, 0]) {
    model.pose(model.clips[0], at);
    expect(values(model, 'position')).toEqual([0, 0, 4 * at, 1, 0, 0, 0, 1 + 2 * at, 0]);
  }
});

describe('in a game', () => {
  async function fly(query, model) {
    const attach = (scene) => new ModelTool(scene.hub, scene, () => model);
    const plugin = { name: { en: '', fr: '' }, parameters: PARAMETERS, load: async () => ({ attach }) };
    const opened = await openHub(`?game=invaders&${query}`, { plugins: [plugin] });
    const part = (name) => opened.hub.scene.stage.parts.find((each) => each.name === name);
    return { ...opened, part };
  }

  test('a model follows the piece that it stands in for, and gives it back', async () => {
    const { hub, api, part, down } = await fly('model=teapot&standIn=fighter', createSample('teapot'));
    const xOf = (name) => {
      hub.scene.stage.prepare(SOLID);
      return new Matrix4().fromArray(part(name).mesh.instanceMatrix.array).elements[12];
    };
    down('ArrowLeft');
    api.step(40);
    expect(part('fighter').mesh.geometry.drawRange.count).toBe(0);
    expect(xOf('fighter')).toBeLessThan(-1);
    expect(xOf('teapot')).toBeCloseTo(xOf('fighter'), 0);
    await api.set({ standIn: '' });
    expect(part('teapot')).toBeUndefined();
    expect(part('fighter').mesh.geometry.drawRange.count).toBe(Infinity);
  });

  test('a clip plays with the game’s time, and holds where it is scrubbed to', async () => {
    const model = await read({ 'a.gltf': ANIMATED });
    const { api, part } = await fly('model=own&standIn=fighter', model);
    const lifted = () => part('skin').mesh.geometry.getAttribute('position').getY(2);
    api.step(15);
    expect(lifted()).toBeCloseTo(1.5);
    await api.set({ animate: false, clipAt: 0.75 });
    api.step(15);
    expect(lifted()).toBeCloseTo(2.5);
  });

  test('a piece that is not there is named', async () => {
    const { messages } = await fly('standIn=pilot', createSample('knot'));
    expect(messages()).toEqual(['This scene has no piece "pilot".']);
  });
});
