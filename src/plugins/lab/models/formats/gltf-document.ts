import { Refusal } from '../../../../core/refusal';
import { text } from '../../../../core/text';
import { cutShort, damaged, notA } from '../causes';
import { decodeText } from './format';

export const DRACO = 'KHR_draco_mesh_compression';
export const MESHOPT = ['EXT_meshopt_compression', 'KHR_meshopt_compression'];
const SPECULAR_GLOSSINESS = 'KHR_materials_pbrSpecularGlossiness';
const [TRIANGLES, STRIP, FAN] = [4, 5, 6];
const VERSION_1 = text('It is not glTF 2. Export it again as that.', 'Ce n’est pas du glTF 2. Réexportez-le ainsi.');

interface Primitive {
  mode?: number;
  indices?: number;
  material?: number;
  attributes: Record<string, number>;
  targets?: Record<string, number>[];
  extensions?: { [DRACO]?: { bufferView: number } };
}

/** As much of glTF's JSON as is read before three's loader has it. */
export interface GltfDocument {
  asset?: { version?: string };
  extensionsUsed?: string[];
  extensionsRequired?: string[];
  scene?: number;
  scenes?: { nodes?: number[] }[];
  nodes?: {
    mesh?: number;
    children?: number[];
    extensions?: { EXT_mesh_gpu_instancing?: { attributes: Record<string, number> } };
  }[];
  meshes?: { primitives: Primitive[] }[];
  materials?: {
    pbrMetallicRoughness?: object;
    extensions?: {
      [SPECULAR_GLOSSINESS]?: { diffuseFactor?: number[]; diffuseTexture?: object; glossinessFactor?: number };
    };
  }[];
  accessors?: { count: number; bufferView?: number }[];
  bufferViews?: { buffer: number; extensions?: Record<string, { buffer?: number }> }[];
  buffers?: { uri?: string; byteLength: number }[];
  images?: { uri?: string; name?: string; bufferView?: number; mimeType?: string }[];
  animations?: { samplers: { input: number; output: number }[] }[];
}

/** The JSON of a `.gltf` or a `.glb`, whatever the file is called, and a GLB's own buffer. */
export function readDocument(bytes: ArrayBuffer): { json: GltfDocument; body?: ArrayBuffer } {
  let [source, body]: [ArrayBuffer, ArrayBuffer?] = [bytes];
  if (decodeText(bytes.slice(0, 4)) === 'glTF') {
    const header = new DataView(bytes);
    if (bytes.byteLength < 20 || header.getUint32(8, true) > bytes.byteLength) throw cutShort();
    if (header.getUint32(4, true) !== 2) throw new Refusal(VERSION_1);
    const end = 20 + header.getUint32(12, true);
    [source, body] = [bytes.slice(20, end), bytes.slice(end + 8)];
  }
  const words = decodeText(source);
  if (!words.trimStart().startsWith('{')) throw notA('glTF');
  const json: GltfDocument = JSON.parse(words);
  if (!json.asset) throw notA('glTF');
  if (!String(json.asset.version).startsWith('2')) throw new Refusal(VERSION_1);
  return { json, body };
}

/** Keeps only the scene that is shown. A file without one shows all its nodes. */
export function chooseScene(json: GltfDocument): void {
  const nodes = json.nodes ?? [];
  const children = new Set(nodes.flatMap((node) => node.children ?? []));
  json.scenes = [json.scenes?.[json.scene ?? 0] ?? { nodes: [...nodes.keys()].filter((node) => !children.has(node)) }];
  json.scene = 0;
}

/** Over every placed mesh, from the JSON alone, so that a refusal need not wait for any decoding. */
export function countTriangles({ scenes, nodes = [], meshes = [], accessors = [] }: GltfDocument): number {
  const countOf = (accessor?: number): number => accessors[accessor ?? -1]?.count ?? 0;
  const trianglesOf = ({ mode = TRIANGLES, indices, attributes }: Primitive): number => {
    const corners = countOf(indices ?? attributes.POSITION);
    return mode === TRIANGLES ? Math.floor(corners / 3) : mode === STRIP || mode === FAN ? Math.max(0, corners - 2) : 0;
  };
  const perMesh = meshes.map(({ primitives }) => primitives.reduce((sum, each) => sum + trianglesOf(each), 0));
  const placed = new Set(scenes![0]!.nodes);
  let triangles = 0;
  for (const index of placed) {
    if (!nodes[index]) throw damaged(`node ${index} does not exist`);
    const { mesh = -1, children = [], extensions } = nodes[index];
    const instances = extensions?.EXT_mesh_gpu_instancing?.attributes;
    triangles += (perMesh[mesh] ?? 0) * (instances ? countOf(Object.values(instances)[0]) : 1);
    for (const child of children) {
      // The loader would wait for ever for a node that is its own ancestor.
      if (placed.has(child)) throw damaged(`node ${child} is placed twice`);
      placed.add(child);
    }
  }
  return triangles;
}

/** Leaves out the primitives and animations whose data is in these buffers. */
export function dropUsersOf(json: GltfDocument, buffers: ReadonlySet<number>): void {
  const isViewLost = (index = -1): boolean => {
    const view = json.bufferViews?.[index];
    return buffers.has(MESHOPT.map((name) => view?.extensions?.[name]).find(Boolean)?.buffer ?? view?.buffer ?? -1);
  };
  const isLost = (accessor = -1): boolean => isViewLost(json.accessors?.[accessor]?.bufferView);
  for (const mesh of json.meshes ?? []) {
    mesh.primitives = mesh.primitives.filter(
      ({ indices, attributes, targets = [], extensions }) =>
        !isViewLost(extensions?.[DRACO]?.bufferView) &&
        ![indices, ...[attributes, ...targets].flatMap((each) => Object.values(each))].some((each) => isLost(each)),
    );
  }
  json.animations = json.animations?.filter(({ samplers }) =>
    samplers.every(({ input, output }) => !isLost(input) && !isLost(output)),
  );
}

/** three no longer reads this older kind of material, which many files still have. Its colour and map carry over. */
export function convertSpecularGlossiness(json: GltfDocument): void {
  for (const material of json.materials ?? []) {
    const old = material.extensions?.[SPECULAR_GLOSSINESS];
    if (!old) continue;
    material.pbrMetallicRoughness ??= {
      baseColorFactor: old.diffuseFactor,
      baseColorTexture: old.diffuseTexture,
      metallicFactor: 0,
      roughnessFactor: Math.max(0.4, 1 - (old.glossinessFactor ?? 1)),
    };
  }
  json.extensionsRequired = json.extensionsRequired?.filter((name) => name !== SPECULAR_GLOSSINESS);
}
