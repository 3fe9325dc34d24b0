import {
  BufferAttribute,
  BufferGeometry,
  Triangle,
  Vector3,
  type InterleavedBufferAttribute,
  type Matrix4,
  type Mesh,
} from 'three';
import type { Surface } from '../../../stage/surface';
import { badVertex } from './causes';
import { deform } from './deform';
import type { Finish } from './materials';

type Attribute = BufferAttribute | InterleavedBufferAttribute;

export interface Placement {
  mesh: Mesh;
  /** From the piece's own space to the mesh's. */
  local: Matrix4;
}

export interface PieceSource {
  name: string;
  mesh: Mesh;
  /** Of the mesh's corners. */
  range: { start: number; count: number };
  finish: Finish;
  hasColors: boolean;
  /** A part cannot be placed by a mirroring matrix, so such a mesh gets a piece that is mirrored in x. */
  isMirrored: boolean;
}

function gather(
  from: Attribute,
  corners: Uint32Array,
  size: number,
  to: Float32Array = new Float32Array(corners.length * size),
): Float32Array {
  for (let at = 0; at < corners.length; at++) {
    for (let axis = 0; axis < size; axis++) to[at * size + axis] = from.getComponent(corners[at]!, axis);
  }
  return to;
}

/** The triangles of one mesh that share a material, apart from each other as a part needs them, and where they stand. */
export class Piece {
  readonly name: string;
  readonly surface: Surface;
  readonly placements: Placement[] = [];
  readonly position: Float32Array;
  private readonly normal: Float32Array;
  private readonly color: Float32Array;
  private readonly uv: Float32Array;
  /** For each corner, the mesh's vertex. */
  private readonly corners: Uint32Array;
  private readonly source: PieceSource;

  constructor(source: PieceSource) {
    const { name, mesh, range, finish, hasColors, isMirrored } = source;
    const { index, attributes } = mesh.geometry;
    const { count } = range;
    this.source = source;
    this.name = name;
    this.surface = finish.surface;
    this.corners = new Uint32Array(count);
    for (let at = 0; at < count; at++) {
      const corner = range.start + (isMirrored ? count - 1 - at : at);
      this.corners[at] = index ? index.getX(corner) : corner;
    }
    this.position = new Float32Array(3 * count);
    this.normal = new Float32Array(3 * count);
    this.shape(attributes.position!, attributes.normal);
    if (!this.position.every(Number.isFinite)) throw badVertex();

    const complete = (attribute?: Attribute): Attribute | undefined =>
      attribute?.count === attributes.position!.count ? attribute : undefined;
    const [color, uv] = [hasColors && complete(attributes.color), complete(attributes[finish.uvName])];
    this.color = color ? gather(color, this.corners, 3) : new Float32Array(3 * count).fill(1);
    this.uv = uv ? gather(uv, this.corners, 2) : new Float32Array(2 * count);
    if (uv) new BufferAttribute(this.uv, 2).applyMatrix3(finish.uvTransform);
  }

  get triangles(): number {
    return (this.corners.length / 3) * this.placements.length;
  }

  /** Stages share the arrays but not the attributes, whose buffers go with the stage. */
  createGeometry(): BufferGeometry {
    const { length } = this.corners;
    const finish = new Uint8Array(4 * length);
    for (let at = 3; at < finish.length; at += 4) finish[at] = 1;
    return (
      new BufferGeometry()
        .setAttribute('position', new BufferAttribute(this.position, 3))
        .setAttribute('normal', new BufferAttribute(this.normal, 3))
        .setAttribute('color', new BufferAttribute(this.color, 3))
        .setAttribute('uv', new BufferAttribute(this.uv, 2))
        .setAttribute('finish', new BufferAttribute(finish, 4))
        // A model's wireframe shows its triangles as they are.
        .setAttribute('hiddenEdges', new BufferAttribute(new Float32Array(length), 1))
    );
  }

  /** Follows the mesh's morph weights and bones. */
  bend(): void {
    const { position, normal } = deform(this.source.mesh);
    this.shape(position, normal);
  }

  private shape(position: Attribute, normal: Attribute | undefined): void {
    gather(position, this.corners, 3, this.position);
    if (normal) gather(normal, this.corners, 3, this.normal);
    else this.normal.fill(0);
    if (this.source.isMirrored) {
      for (const array of [this.position, this.normal]) for (let at = 0; at < array.length; at += 3) array[at]! *= -1;
    }
    this.fillNormals();
  }

  /** A corner with no normal takes its face's. */
  private fillNormals(): void {
    const { position, normal } = this;
    const [face, direction] = [new Triangle(), new Vector3()];
    for (let at = 0; at < normal.length; at += 3) {
      if (direction.fromArray(normal, at).lengthSq() > 0) continue;
      const first = at - (at % 9);
      face.a.fromArray(position, first);
      face.b.fromArray(position, first + 3);
      face.c.fromArray(position, first + 6);
      if (face.getNormal(direction).lengthSq() === 0) direction.y = 1;
      direction.toArray(normal, at);
    }
  }
}
