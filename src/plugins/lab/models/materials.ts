import {
  DoubleSide,
  Matrix3,
  MeshBasicMaterial,
  MeshStandardMaterial,
  Vector2,
  type Material,
  type MeshPhongMaterial,
  type MeshPhysicalMaterial,
  type Texture,
} from 'three';
import type { Surface } from '../../../stage/surface';

/** Any material that a loader makes. */
type Loaded = Material & Partial<Omit<MeshPhysicalMaterial, keyof Material> & Pick<MeshPhongMaterial, 'shininess'>>;

export interface Finish {
  surface: Surface;
  textures: Texture[];
  /** A part has one set of texture coordinates: this one of the mesh's, with `uvTransform` applied. */
  uvName: string;
  uvTransform: Matrix3;
}

const DETAILS = ['normalMap', 'roughnessMap', 'metalnessMap', 'emissiveMap', 'aoMap'] as const;
const SAMPLES = 16;

/** Of one channel, from 0 to 1, and never quite 0. */
function mean(texture: Texture | undefined, channel: number): number {
  if (!texture) return 1;
  const context = new OffscreenCanvas(SAMPLES, SAMPLES).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(texture.image as ImageBitmap, 0, 0, SAMPLES, SAMPLES);
  const values = context.getImageData(0, 0, SAMPLES, SAMPLES).data.filter((_, at) => at % 4 === channel);
  return Math.max(1, values.reduce((sum, value) => sum + value, 0) / values.length) / 255;
}

export function finishOf(material: Loaded): Finish {
  const first = (['map', ...DETAILS] as const).map((name) => material[name]).find((texture) => texture?.image);
  first?.updateMatrix();
  const uvTransform = first?.matrix.clone() ?? new Matrix3();
  const textures = new Map<Texture, Texture>();
  const take = (given?: Texture | null): Texture | undefined => {
    if (!given?.image || given.channel !== first!.channel) return undefined;
    if (!textures.has(given)) {
      given.updateMatrix();
      const texture = Object.assign(given.clone(), { channel: 0, matrixAutoUpdate: false, anisotropy: 4 });
      texture.matrix.multiply(uvTransform.clone().invert());
      textures.set(given, texture);
    }
    return textures.get(given);
  };
  const maps = Object.fromEntries(
    DETAILS.flatMap((name) => (take(material[name]) ? [[name, take(material[name])!]] : [])),
  );
  const [roughness, metalness] = [mean(maps.roughnessMap, 1), mean(maps.metalnessMap, 2)];
  const { transmission = 0, shininess = 30, emissive, emissiveIntensity, normalScale } = material;
  const surface: Surface = {
    color: material.color,
    // Blinn-Phong's exponent as a microfacet roughness.
    roughness: roughness * (material.roughness ?? (2 / (shininess + 2)) ** 0.25),
    metalness: metalness * (material.metalness ?? 0),
    map: take(material.map),
    blend: material.transparent || transmission > 0 ? 'alpha' : 'opaque',
    opacity: material.opacity * (1 - 0.7 * transmission),
    cutoff: material.alphaTest,
    unlit: material instanceof MeshBasicMaterial,
    side: material.side === DoubleSide ? 'both' : 'front',
    details: {
      ...maps,
      roughness: 1 / roughness,
      metalness: 1 / metalness,
      ...(emissive && (maps.emissiveMap || !material.emissiveMap) && { emissive, emissiveIntensity }),
      // A part has no tangents, and glTF's v runs the other way from the one that is derived.
      ...(normalScale &&
        material instanceof MeshStandardMaterial && { normalScale: new Vector2(normalScale.x, -normalScale.x) }),
    },
  };
  return {
    surface,
    textures: [...textures.values()],
    uvName: first?.channel ? `uv${first.channel}` : 'uv',
    uvTransform,
  };
}
