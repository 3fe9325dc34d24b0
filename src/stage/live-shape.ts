import { BufferAttribute, BufferGeometry, Color, DynamicDrawUsage } from 'three';
import { upload } from './upload';

const CORNERS = 6;
/** Bit n hides the edge opposite corner n of a triangle: here the diagonal a-c of a, b, c and of a, c, d. */
const QUAD_DIAGONALS = [2, 2, 2, 4, 4, 4];

/** A corner that several quads can share. */
export class Corner {
  x = 0;
  y = 0;
  z = 0;
  nx = 0;
  ny = 0;
  nz = 0;
  u = 0;
  v = 0;
  color: Color;

  constructor(color = new Color()) {
    this.color = color;
  }
}

/**
 * A geometry that is written anew each frame, such as a body that bends. It is made of quads a, b, c, d (anticlockwise
 * from outside), each given whole or as the six vertices a, b, c, a, c, d. Quads past the capacity are left out.
 */
export class LiveShape {
  readonly geometry = new BufferGeometry();
  private readonly position: BufferAttribute;
  private readonly normal: BufferAttribute;
  private readonly color: BufferAttribute;
  private readonly uv: BufferAttribute;
  private count = 0;

  constructor(maxQuads: number) {
    const attribute = (name: string, size: number): BufferAttribute => {
      const made = new BufferAttribute(new Float32Array(maxQuads * CORNERS * size), size);
      this.geometry.setAttribute(name, made.setUsage(DynamicDrawUsage));
      return made;
    };
    this.position = attribute('position', 3);
    this.normal = attribute('normal', 3);
    this.color = attribute('color', 3);
    this.uv = attribute('uv', 2);
    const finish = attribute('finish', 4).array;
    const hiddenEdges = attribute('hiddenEdges', 1).array;
    for (let vertex = 0; vertex < hiddenEdges.length; vertex++) {
      finish[4 * vertex + 3] = 1;
      hiddenEdges[vertex] = QUAD_DIAGONALS[vertex % CORNERS]!;
    }
  }

  begin(): void {
    this.count = 0;
  }

  vertex(x: number, y: number, z: number, nx: number, ny: number, nz: number, color: Color, u = 0, v = 0): void {
    if (this.count === this.position.count) return;
    this.position.setXYZ(this.count, x, y, z);
    this.normal.setXYZ(this.count, nx, ny, nz);
    this.color.setXYZ(this.count, color.r, color.g, color.b);
    this.uv.setXY(this.count++, u, v);
  }

  quad(a: Corner, b: Corner, c: Corner, d: Corner): void {
    const at = this.count;
    if (at + CORNERS > this.position.count) return;
    this.count += CORNERS;
    // Straight to the arrays, since `setXYZ` makes a long snake measurably slower.
    const position = this.position.array;
    const normal = this.normal.array;
    const color = this.color.array;
    const uv = this.uv.array;
    const corners = [a, b, c, a, c, d];
    for (let index = 0; index < CORNERS; index++) {
      const corner = corners[index]!;
      const to = 3 * (at + index);
      position[to] = corner.x;
      position[to + 1] = corner.y;
      position[to + 2] = corner.z;
      normal[to] = corner.nx;
      normal[to + 1] = corner.ny;
      normal[to + 2] = corner.nz;
      color[to] = corner.color.r;
      color[to + 1] = corner.color.g;
      color[to + 2] = corner.color.b;
      uv[2 * (at + index)] = corner.u;
      uv[2 * (at + index) + 1] = corner.v;
    }
  }

  end(): void {
    this.geometry.setDrawRange(0, this.count);
    for (const attribute of [this.position, this.normal, this.color, this.uv]) upload(attribute, 0, this.count);
  }
}
