import { Sphere, SphereGeometry, Vector3, type BufferGeometry, type NormalBufferAttributes } from 'three';
import { clamp } from '../../../stage/easing';
import { reshape } from '../../../sdk/view/baking';
import type { Part } from '../../../stage/part';
import { painted } from '../../../stage/shapes';
import type { Stage } from '../../../stage/stage';
import { surfaceUniforms } from '../../../stage/surface';

export type PartMaterial = Pick<Part, 'name' | 'surface' | 'uniforms'>;

const FEWEST_SEGMENTS = 3;
const MOST_SEGMENTS = 64;
/** Of the play area's shorter side. */
const SPECIMEN_RADIUS = 0.19;
export const SPECIMEN = { color: 0xd8322c, roughness: 0.12, shadow: false, ballRadius: 1 };

function faceDirections({ position }: NormalBufferAttributes): Vector3[] {
  const corner = new Vector3();
  return Array.from({ length: position!.count / 3 }, (_, face) => {
    const sum = new Vector3();
    for (let at = 0; at < 3; at++) sum.add(corner.fromBufferAttribute(position!, face * 3 + at));
    return sum.normalize();
  });
}

/** Each face takes the colour of the original's nearest face, but not its glow, which would drown the shading. */
function ballLike(original: NormalBufferAttributes, radius: number, segments: number): BufferGeometry {
  const ball = painted(new SphereGeometry(radius, segments, Math.max(2, Math.ceil(segments / 2))));
  const directions = faceDirections(original);
  const from = original.color!;
  const color = ball.getAttribute('color');
  faceDirections(ball.attributes).forEach((direction, face) => {
    let nearest = 0;
    for (let other = 1; other < directions.length; other++) {
      if (directions[other]!.dot(direction) > directions[nearest]!.dot(direction)) nearest = other;
    }
    const source = nearest * 3;
    for (let at = 0; at < 3; at++) color.setXYZ(face * 3 + at, from.getX(source), from.getY(source), from.getZ(source));
  });
  return ball;
}

/** Where the lent marble hovers, in the world. */
export function specimenBall({ bounds, world }: Stage): Sphere {
  const size = bounds.getSize(new Vector3());
  const radius = SPECIMEN_RADIUS * Math.min(size.x, size.z);
  return new Sphere(bounds.getCenter(new Vector3()).setY(bounds.max.y * world.scale.y + radius), radius);
}

/** Rebuilds a game's balls with any number of segments, and lends one to a game that has none. */
export class Tessellation {
  /** The marble comes and goes with the slider, but its material stays. */
  private readonly material = { name: 'specimen marble', surface: SPECIMEN, uniforms: surfaceUniforms(SPECIMEN) };
  private readonly stage: Stage;
  private readonly originals = new Map<Part, NormalBufferAttributes>();
  private specimen: Part | null = null;
  private segments = 0;

  constructor(stage: Stage) {
    this.stage = stage;
  }

  get lendsMarble(): boolean {
    return !this.stage.parts.some((part) => part !== this.specimen && part.surface.ballRadius);
  }

  /** Those of the game's parts, and of the marble that it may be lent. */
  get materials(): PartMaterial[] {
    const own = this.stage.parts.filter((part) => part !== this.specimen);
    return this.lendsMarble ? [...own, this.material] : own;
  }

  /** 0 gives the game its own models back. */
  update(wanted: number): void {
    const segments = wanted > 0 ? clamp(Math.round(wanted), FEWEST_SEGMENTS, MOST_SEGMENTS) : 0;
    if (segments !== this.segments) {
      this.segments = segments;
      if (segments > 0) this.rebuild();
      else this.restore();
    }
    if (this.specimen) this.hover(this.specimen);
  }

  private rebuild(): void {
    const { stage, originals, material } = this;
    if (this.lendsMarble && !this.specimen) {
      this.specimen = stage.add(material.name, new SphereGeometry(1, 3, 2), SPECIMEN);
      Object.assign(this.specimen.uniforms, material.uniforms);
    }
    for (const part of stage.parts) {
      if (!part.surface.ballRadius) continue;
      if (!originals.has(part)) originals.set(part, part.mesh.geometry.attributes);
      reshape(part, ballLike(originals.get(part)!, part.surface.ballRadius, this.segments).attributes);
    }
  }

  private restore(): void {
    const { stage, specimen } = this;
    for (const [part, model] of this.originals) reshape(part, model);
    this.originals.clear();
    if (!specimen) return;
    stage.parts.splice(stage.parts.indexOf(specimen), 1);
    specimen.mesh.removeFromParent();
    specimen.dispose();
    this.specimen = null;
  }

  /** It stays round however the world is squashed. */
  private hover(specimen: Part): void {
    const { center, radius } = specimenBall(this.stage);
    const squash = Math.max(this.stage.world.scale.y, 1e-6);
    specimen.clear().place(center.x, center.y / squash, center.z);
    specimen.scale(radius, radius / squash, radius);
  }
}
