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
    this.add({ x, y, z, nx, ny, nz, u, v, color });
  }

  quad(a: Corner, b: Corner, c: Corner, d: Corner): void {
    this.triangle(a, b, c);
    this.triangle(a, c, d);
  }

  end(): void {
    this.geometry.setDrawRange(0, this.count);
    for (const attribute of [this.position, this.normal, this.color, this.uv]) upload(attribute, 0, this.count);
  }

  private triangle(a: Corner, b: Corner, c: Corner): void {
    this.add(a);
    this.add(b);
    this.add(c);
  }

  /** Writes to the arrays, since `setXYZ` makes a long snake measurably slower. */
  private add(corner: Corner): void {
    if (this.count === this.position.count) return;
    const position = this.position.array;
    const normal = this.normal.array;
    const color = this.color.array;
    const at = 3 * this.count;
    position[at] = corner.x;
    position[at + 1] = corner.y;
    position[at + 2] = corner.z;
    normal[at] = corner.nx;
    normal[at + 1] = corner.ny;
    normal[at + 2] = corner.nz;
    color[at] = corner.color.r;
    color[at + 1] = corner.color.g;
    color[at + 2] = corner.color.b;
    this.uv.setXY(this.count++, corner.u, corner.v);
  }
}
