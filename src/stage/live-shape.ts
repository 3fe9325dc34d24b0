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
    const index = this.count++;
    this.position.setXYZ(index, x, y, z);
    this.normal.setXYZ(index, nx, ny, nz);
    this.color.setXYZ(index, color.r, color.g, color.b);
    this.uv.setXY(index, u, v);
  }

  quad(a: Corner, b: Corner, c: Corner, d: Corner): void {
    for (const { x, y, z, nx, ny, nz, color, u, v } of [a, b, c, a, c, d])
      this.vertex(x, y, z, nx, ny, nz, color, u, v);
  }

  end(): void {
    this.geometry.setDrawRange(0, this.count);
    for (const attribute of [this.position, this.normal, this.color, this.uv]) upload(attribute, 0, this.count);
  }
}
