import {
  Color,
  NoColorSpace,
  SRGBColorSpace,
  type ColorRepresentation,
  type IUniform,
  type MeshStandardMaterialParameters,
  type Texture,
} from 'three';

/** What a part is made of. A view only describes it; the current lens makes the material. */
export interface Surface {
  /** Multiplies the geometry's paint and the map. */
  color?: ColorRepresentation;
  /** From 0.75, a surface with no metal and no polished paint is matte, which is much cheaper to draw. */
  roughness?: number;
  metalness?: number;
  /** Light given off in the surface's own colour; it blooms from about 0.5. */
  glow?: number;
  /** From 0 to 1: light that seems to pass through, as in a marble. */
  glass?: number;
  map?: Texture;
  /** Where the paint's alpha is under this, there is a hole, as round a leaf. */
  cutoff?: number;
  /** Further maps and emitted light, for the physical shader alone. Its roughness and metalness multiply the surface's. */
  details?: MeshStandardMaterialParameters;
  /** `alpha` and `add` use `opacity`, the map's alpha and each copy's `alpha`; they write no depth and cast no shadow. */
  blend?: 'opaque' | 'alpha' | 'add';
  opacity?: number;
  /** Shows its colour as it is, with no light or shadow: skies, markers, beams. */
  unlit?: boolean;
  side?: 'front' | 'back' | 'both';
  /** Whether it casts a shadow, which costs a second draw call. Lit opaque surfaces do by default. */
  shadow?: boolean;
  /** False spares a lit surface the shadow map, where nothing can be above it. */
  takesShadow?: boolean;
  /** Set dressing, which the wireframe dims. */
  scenery?: boolean;
  /** For a ground: the distance from the middle of the play area at which it has faded into the backdrop. */
  fade?: number;
  /** Marks a model that is a ball round its origin, which the tessellation slider may rebuild. */
  ballRadius?: number;
}

/** Shared by all the materials of one part, so that an edit shows through every lens. */
export type SurfaceUniforms = {
  surfaceColor: IUniform<Color>;
  surfaceRoughness: IUniform<number>;
  surfaceMetalness: IUniform<number>;
  surfaceGlow: IUniform<number>;
  surfaceGlass: IUniform<number>;
  surfaceOpacity: IUniform<number>;
  surfaceFade: IUniform<number>;
  surfaceMap: IUniform<Texture | null>;
  isMapEncoded: IUniform<boolean>;
};

export function surfaceUniforms(surface: Surface): SurfaceUniforms {
  const surfaceMap = { value: surface.map ?? null };
  return {
    surfaceColor: { value: new Color(surface.color ?? 0xffffff) },
    surfaceRoughness: { value: surface.roughness ?? 0.55 },
    surfaceMetalness: { value: surface.metalness ?? 0 },
    surfaceGlow: { value: surface.glow ?? 0 },
    surfaceGlass: { value: surface.glass ?? 0 },
    surfaceOpacity: { value: surface.opacity ?? 1 },
    surfaceFade: { value: surface.fade ?? 0 },
    surfaceMap,
    isMapEncoded: {
      get value() {
        return surfaceMap.value?.colorSpace === NoColorSpace;
      },
    },
  };
}

/** A stage's own maps hold sRGB values, which its shaders decode. Any other reader has the GPU do that from now on. */
export function linearMap({ surfaceMap }: SurfaceUniforms): IUniform<Texture | null> {
  const map = surfaceMap.value;
  if (map?.colorSpace === NoColorSpace) Object.assign(map, { colorSpace: SRGBColorSpace, needsUpdate: true });
  return surfaceMap;
}

export function isBlended(surface: Surface): boolean {
  return surface.blend === 'alpha' || surface.blend === 'add';
}

export function castsShadow(surface: Surface): boolean {
  return !isBlended(surface) && (surface.shadow ?? !surface.unlit);
}
