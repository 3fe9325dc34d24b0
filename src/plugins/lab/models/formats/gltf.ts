import { Texture } from 'three';
import type { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { Refusal } from '../../../../core/refusal';
import { text } from '../../../../core/text';
import { cutShort, missingFile, quoting } from '../causes';
import { checkTriangles } from '../limits';
import type { SideFiles } from '../side-files';
import type { Parse } from './format';
import {
  chooseScene,
  convertSpecularGlossiness,
  countTriangles,
  DRACO,
  dropUsersOf,
  MESHOPT,
  readDocument,
  type GltfDocument,
} from './gltf-document';

const BASIS = 'KHR_texture_basisu';
const NO_BASIS = text(
  'KTX2 textures are not shown. Export them as PNG, JPEG or WebP.',
  'Les textures KTX2 ne sont pas affichées. Exportez-les en PNG, JPEG ou WebP.',
);

function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

function blobAt(uri: string, sides: SideFiles): Blob | undefined {
  if (!uri.startsWith('data:')) return sides.find(uri) ?? sides.need(unescaped(uri));
  const characters = atob(uri.slice(uri.indexOf(',') + 1));
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return new Blob([bytes]);
}

function dropMissingMaterials({ meshes = [], materials = [] }: GltfDocument, sides: SideFiles): void {
  for (const primitive of meshes.flatMap(({ primitives }) => primitives)) {
    if (primitive.material === undefined || materials[primitive.material]) continue;
    sides.warn(
      quoting(String(primitive.material), (name) =>
        text(`Material ${name} is missing.`, `Il manque le matériau ${name}.`),
      ),
    );
    delete primitive.material;
  }
}

async function createLoader({ extensionsUsed = [] }: GltfDocument): Promise<GLTFLoader> {
  const loader = new GLTFLoader();
  if (extensionsUsed.includes(DRACO)) {
    loader.setDRACOLoader((await (await import('./draco')).createDracoDecoder()) as DRACOLoader);
  }
  if (MESHOPT.some((name) => extensionsUsed.includes(name))) {
    loader.setMeshoptDecoder((await import('three/addons/libs/meshopt_decoder.module.js')).MeshoptDecoder);
  }
  return loader;
}

export const parse: Parse = async (bytes, sides) => {
  const { json, body } = readDocument(bytes);
  chooseScene(json);
  checkTriangles(countTriangles(json));

  const [buffers, images] = [json.buffers ?? [], json.images ?? []];
  const bufferBlobs = buffers.map(({ uri }) => (uri ? blobAt(uri, sides) : undefined));
  const imageBlobs = images.map(({ uri }) => (uri ? blobAt(uri, sides) : undefined));
  const missing = [...buffers.keys()].filter((index) => buffers[index]!.uri && !bufferBlobs[index]);
  const bufferMissing = (index: number): Refusal => new Refusal(missingFile(unescaped(buffers[index]?.uri ?? '.bin')));
  dropUsersOf(json, new Set(missing));
  if (missing.length > 0 && countTriangles(json) === 0) throw bufferMissing(missing[0]!);
  dropMissingMaterials(json, sides);
  convertSpecularGlossiness(json);
  if (json.extensionsRequired?.includes(BASIS)) sides.warn(NO_BASIS);
  json.extensionsRequired = json.extensionsRequired?.filter((name) => name !== BASIS);

  const loadBuffer = async (index: number): Promise<ArrayBuffer> => {
    const buffer = buffers[index]!.uri ? await bufferBlobs[index]?.arrayBuffer() : body;
    if (!buffer) throw bufferMissing(index);
    if (buffer.byteLength < buffers[index]!.byteLength) throw cutShort();
    return buffer;
  };
  const loadImage = async (parser: GLTFParser, index: number): Promise<Texture> => {
    const { uri, name, bufferView } = images[index]!;
    const blob =
      bufferView === undefined ? imageBlobs[index] : new Blob([await parser.getDependency('bufferView', bufferView)]);
    const image = blob && (await sides.decode(blob, blob instanceof File ? uri! : (name ?? `${index}`), 'from-image'));
    // The loader then leaves the texture out.
    if (!image) throw new Error('no image');
    return new Texture(image);
  };

  // These two are all that would fetch an address, even a `blob:` one, which the page's policy refuses.
  const loader = (await createLoader(json)).register((parser) => {
    const loaded: Promise<Texture>[] = [];
    const loadImageSource = async (index: number): Promise<Texture> =>
      (await (loaded[index] ??= loadImage(parser, index))).clone();
    Object.assign(parser, { loadBuffer, loadImageSource });
    const loadTexture = (index: number): Promise<Texture> | null =>
      parser.json.textures[index]?.source === undefined ? Promise.resolve(null!) : null;
    return { name: 'side files', loadTexture };
  });
  return loader.parseAsync(JSON.stringify(json), '');
};
