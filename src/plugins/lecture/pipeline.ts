import {
  BackSide,
  DoubleSide,
  FrontSide,
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  NearestMipmapNearestFilter,
  type Texture,
} from 'three';
import { PARAMETERS, type LectureView } from './parameters';
import type { Lens } from '../../stage/lens';

/** GLSL put before a lens's particle shading. */
const BLENDINGS: Readonly<Record<string, string>> = {
  game: '',
  additive: '\n#define vAdditive 1.0\n',
  alpha: '\n#define vAdditive 0.0\n#define vColor min(vColor, 1.0)\n',
  opaque: '\n#define vAdditive 0.0\n#define vColor min(vColor, 1.0)\ncoverage = 1.0;',
};

/** Lenses with the depth test, culling, blending and shadow pass that the view ask for. */
export class Variants {
  private readonly made = new Map<Lens, Map<string, Lens>>();

  of(lens: Lens, { depthTest, cull, blending, shadowMap, anisotropy }: LectureView): Lens {
    const shadows = lens.shadows || shadowMap;
    const isUsual = depthTest && cull === 'back' && blending === 'game' && shadows === lens.shadows;
    // Low quality swaps the solid lens for one that ignores anisotropy, but leaves a variant alone.
    if (isUsual && anisotropy === PARAMETERS.anisotropy.initial) return lens;
    const variants = this.made.get(lens) ?? new Map<string, Lens>();
    const key = `${depthTest} ${cull} ${blending} ${shadows}`;
    const variant = variants.get(key) ?? {
      ...lens,
      shadows,
      particle: BLENDINGS[blending] + lens.particle,
      material(part, scene) {
        const material = lens.material(part, scene);
        material.depthTest &&= depthTest;
        // Shadows stay as they are, so that only the one thing changes.
        material.shadowSide = material.side === DoubleSide ? DoubleSide : BackSide;
        if (cull === 'none') material.side = DoubleSide;
        else if (cull === 'front') material.side = material.side === BackSide ? FrontSide : BackSide;
        return material;
      },
    };
    this.made.set(lens, variants.set(key, variant));
    return variant;
  }
}

type Filtering = Pick<Texture, 'magFilter' | 'minFilter' | 'anisotropy'>;

/** As each texture's game chose it. */
const ownFiltering = new WeakMap<Texture, Filtering>();

function chosenFiltering({ filter, mipmaps, anisotropy }: LectureView): Filtering | null {
  const isSmooth = filter === 'linear';
  if (isSmooth && mipmaps && anisotropy === PARAMETERS.anisotropy.initial) return null;
  const magFilter = isSmooth ? LinearFilter : NearestFilter;
  const minFilter = !mipmaps ? magFilter : isSmooth ? LinearMipmapLinearFilter : NearestMipmapNearestFilter;
  return { magFilter, minFilter, anisotropy };
}

/** With the three dials at rest, each texture has its own filtering. */
export function filterTextures(textures: readonly Texture[], view: LectureView): void {
  const chosen = chosenFiltering(view);
  for (const texture of textures) {
    const { magFilter, minFilter, anisotropy } = texture;
    if (!ownFiltering.has(texture)) ownFiltering.set(texture, { magFilter, minFilter, anisotropy });
    const due = chosen ?? ownFiltering.get(texture)!;
    if (magFilter !== due.magFilter || minFilter !== due.minFilter || anisotropy !== due.anisotropy)
      Object.assign(texture, due, { needsUpdate: true });
  }
}
