import { BufferAttribute, BufferGeometry, Color, DynamicDrawUsage } from 'three';
import { Upload } from './upload';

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
  private readonly uploads: Upload[];
  private readonly next = new Corner();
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
    this.uploads = [this.position, this.normal, this.color, this.uv].map((changing) => new Upload(changing));
  }

  begin(): void {
    this.count = 0;
  }

  vertex(x: number, y: number, z: number, nx: number, ny: number, nz: number, color: Color, u = 0, v = 0): void {
    // It only notes its numbers, so that it is small enough to be inlined: else each is boxed.
    const { next } = this;
    next.x = x;
    next.y = y;
    next.z = z;
    next.nx = nx;
    next.ny = ny;
    next.nz = nz;
    next.u = u;
    next.v = v;
    next.color = color;
    this.add(next);
  }

  quad(a: Corner, b: Corner, c: Corner, d: Corner): void {
    this.add(a);
    this.add(b);
    this.add(c);
    this.add(a);
    this.add(c);
    this.add(d);
  }

  end(): void {
    this.geometry.setDrawRange(0, this.count);
    for (let at = 0; at < this.uploads.length; at++) this.uploads[at]!.first(this.count);
  }

  private add(corner: Corner): void {
    if (this.count === this.position.count) return;
    const position = this.position.array;
    const normal = this.normal.array;
    const color = this.color.array;
    const uv = this.uv.array;
    const vertex = this.count++;
    const at = 3 * vertex;
    position[at] = corner.x;
    position[at + 1] = corner.y;
    position[at + 2] = corner.z;
    normal[at] = corner.nx;
    normal[at + 1] = corner.ny;
    normal[at + 2] = corner.nz;
    color[at] = corner.color.r;
    color[at + 1] = corner.color.g;
    color[at + 2] = corner.color.b;
    uv[2 * vertex] = corner.u;
    uv[2 * vertex + 1] = corner.v;
  }
}
