import { BufferAttribute, Triangle, Vector3, type BufferGeometry } from 'three';

const COPLANAR = Math.cos((1.5 * Math.PI) / 180);

/**
 * A hash table of rows of whole numbers. This runs on every vertex of a scene when the lens changes, and a `Map` of
 * strings or of large numbers would hold that frame up.
 */
class RowTable {
  private readonly rows: Int32Array;
  private readonly width: number;
  /** One more than a row's number, or 0. */
  private readonly slots: Uint32Array;

  constructor(rows: Int32Array, width: number) {
    this.rows = rows;
    this.width = width;
    this.slots = new Uint32Array(2 ** Math.ceil(Math.log2((2 * rows.length) / width + 1)));
  }

  /** The first row asked about that equals this one. */
  firstLike(row: number): number {
    const { rows, width, slots } = this;
    let hash = 0;
    for (let at = 0; at < width; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ rows[row * width + at]!, 0x9e3779b1);
    for (let slot = (hash >>> 7) % slots.length; ; slot = (slot + 1) % slots.length) {
      const other = (slots[slot] ||= row + 1) - 1;
      let at = 0;
      while (at < width && rows[other * width + at] === rows[row * width + at]) at++;
      if (at === width) return other;
    }
  }
}

/** The same number for vertices at the same place and of the same colour. */
function vertexIdentities(geometry: BufferGeometry): Uint32Array {
  const position = geometry.getAttribute('position');
  const color = geometry.getAttribute('color');
  const rows = new Int32Array(position.count * 4);
  const table = new RowTable(rows, 4);
  return new Uint32Array(position.count).map((_, vertex) => {
    for (let axis = 0; axis < 3; axis++)
      rows[vertex * 4 + axis] = Math.round(position.getComponent(vertex, axis) * 1e4);
    rows[vertex * 4 + 3] = Math.round((color.getX(vertex) + 3 * color.getY(vertex) + 9 * color.getZ(vertex)) * 1e4);
    return table.firstLike(vertex);
  });
}

/**
 * Finds the edges that only cut a flat face into triangles, so that a wireframe shows the shape and not its
 * triangulation. For each vertex, bit n hides the edge opposite corner n of its triangle.
 */
export function findHiddenEdges(geometry: BufferGeometry): BufferAttribute {
  const position = geometry.getAttribute('position');
  const identities = vertexIdentities(geometry);
  const hidden = new Float32Array(position.count);
  const hide = (corner: number): void => {
    const first = corner - (corner % 3);
    hidden[first] = hidden[first + 1] = hidden[first + 2] = hidden[first]! | (1 << (corner % 3));
  };

  const [triangle, normal, twinNormal] = [new Triangle(), new Vector3(), new Vector3()];
  const normals = new Float32Array(position.count);
  const ends = new Int32Array(position.count * 2);
  const edges = new RowTable(ends, 2);
  /** For each edge and each way along it, one more than the corner opposite that still lacks a twin. */
  const waiting = new Uint32Array(position.count * 2);
  for (let first = 0; first + 2 < position.count; first += 3) {
    triangle
      .setFromAttributeAndIndices(position, first, first + 1, first + 2)
      .getNormal(normal)
      .toArray(normals, first);
    for (let corner = first; corner < first + 3; corner++) {
      const from = identities[first + ((corner + 1) % 3)]!;
      const to = identities[first + ((corner + 2) % 3)]!;
      ends[2 * corner] = Math.min(from, to);
      ends[2 * corner + 1] = Math.max(from, to);
      const edge = 2 * edges.firstLike(corner);
      const twin = waiting[edge + Number(to < from)]! - 1;
      if (twin >= 0 && twinNormal.fromArray(normals, twin - (twin % 3)).dot(normal) > COPLANAR) {
        hide(twin);
        hide(corner);
      } else waiting[edge + Number(from < to)] = corner + 1;
    }
  }
  return new BufferAttribute(hidden, 1);
}
