import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const SHARED = '../shared/data/models';
export const hasShared = existsSync(SHARED);

/** Each public model, with the paths of the files that go with it. */
export function sharedModels() {
  if (!hasShared) return [];
  const rows = readFileSync(join(SHARED, 'triangles.tsv'), 'utf8').trim().split('\n');
  return rows.map((row) => {
    const [name, triangles] = row.split('\t');
    const folder = join(SHARED, dirname(name));
    const names = name.includes('/') ? readdirSync(folder) : [name];
    return { name, triangles: Number(triangles), paths: names.map((each) => join(folder, each)) };
  });
}

export const fileAt = (path) => new File([readFileSync(path)], basename(path));

export const filesOf = (contents) => Object.entries(contents).map(([name, content]) => new File([content], name));

const SIZES = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 };

/** A glTF whose accessors are these `[type, values]`, and its buffer. The first is one triangle's corners. */
export function gltf(parts = {}, more = [], uri = undefined) {
  const lists = [['VEC3', [0, 0, 0, 1, 0, 0, 0, 1, 0]], ...more];
  const buffer = Buffer.from(Float32Array.from(lists.flatMap(([, values]) => values)).buffer);
  let end = 0;
  const json = {
    asset: { version: '2.0' },
    buffers: [
      { byteLength: buffer.length, uri: uri ?? `data:application/octet-stream;base64,${buffer.toString('base64')}` },
    ],
    bufferViews: lists.map(([, { length }]) => ({
      buffer: 0,
      byteLength: 4 * length,
      byteOffset: (end += 4 * length) - 4 * length,
    })),
    accessors: lists.map(([type, { length }], bufferView) => ({
      bufferView,
      type,
      componentType: 5126,
      count: length / SIZES[type],
      ...(type === 'VEC3' && { min: [0, 0, 0], max: [1, 1, 1] }),
    })),
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    nodes: [{ mesh: 0 }],
    ...parts,
  };
  return { json, buffer, source: JSON.stringify(json) };
}

/** A triangle whose third corner a bone lifts by 2 in a second, while a morph target moves the first by 4 along z. */
export const ANIMATED = gltf(
  {
    meshes: [{ primitives: [{ attributes: { POSITION: 0, JOINTS_0: 1, WEIGHTS_0: 2 }, targets: [{ POSITION: 3 }] }] }],
    nodes: [{ mesh: 0, skin: 0, name: 'skin' }, { name: 'still' }, { name: 'lifting' }],
    skins: [{ joints: [1, 2] }],
    animations: [
      {
        samplers: [5, 6].map((output) => ({ input: 4, output })),
        channels: [
          { sampler: 0, target: { node: 2, path: 'translation' } },
          { sampler: 1, target: { node: 0, path: 'weights' } },
        ],
      },
    ],
  },
  [
    ['VEC4', [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0]],
    ['VEC4', [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]],
    ['VEC3', [0, 0, 4, 0, 0, 0, 0, 0, 0]],
    ['SCALAR', [0, 1]],
    ['VEC3', [0, 0, 0, 0, 2, 0]],
    ['SCALAR', [0, 1]],
  ],
).source;

/** One triangle, whose corners are in a buffer of the bytes that a compressor made. */
function compressed(extension, base64, parts) {
  const byteLength = Buffer.from(base64, 'base64').length;
  const buffers = [{ byteLength, uri: `data:application/octet-stream;base64,${base64}` }, { byteLength: 36 }];
  return gltf({ extensionsUsed: [extension], extensionsRequired: [extension], buffers, ...parts(byteLength) }).source;
}

export const MESHOPT = compressed(
  'EXT_meshopt_compression',
  'oAAAATwAAAD//wE8AAAAfn0AAAEMAAAA/wEMAAAAfgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==',
  (byteLength) => ({
    bufferViews: [
      {
        buffer: 1,
        byteLength: 36,
        extensions: {
          EXT_meshopt_compression: { buffer: 0, byteLength, byteStride: 12, count: 3, mode: 'ATTRIBUTES' },
        },
      },
    ],
  }),
);

export const DRACO = compressed(
  'KHR_draco_mesh_compression',
  'RFJBQ08CAgEBAAAAAwEAAQAAAQf/AREB/wAAAQAJAwAAAAAAgD8AAAAAAAAAAAAAAAAAAIA/AAAAAAAAAAAAAAAAAAAAAA==',
  (byteLength) => ({
    bufferViews: [{ buffer: 0, byteLength }],
    accessors: [{ type: 'VEC3', componentType: 5126, count: 3, min: [0, 0, 0], max: [1, 1, 0] }],
    meshes: [
      {
        primitives: [
          {
            attributes: { POSITION: 0 },
            extensions: { KHR_draco_mesh_compression: { bufferView: 0, attributes: { POSITION: 0 } } },
          },
        ],
      },
    ],
  }),
);
