import { BufferAttribute, BufferGeometry, DynamicDrawUsage, type Color } from 'three';
import { Upload } from './upload';

const CORNERS = 6;
/** Bit n hides the edge opposite corner n of a triangle: here the diagonal a-c of a, b, c and of a, c, d. */
const QUAD_DIAGONALS = [2, 2, 2, 4, 4, 4];

/**
 * A geometry that is written anew each frame, such as a body that bends. It is made of quads a, b, c, d (anticlockwise
 * from outside), each given as the six vertices a, b, c, a, c, d. Quads past the capacity are left out.
 */
export class LiveShape {
  readonly geometry = new BufferGeometry();
  private readonly position: BufferAttribute;
  private readonly normal: BufferAttribute;
  private readonly color: BufferAttribute;
  private readonly uv: BufferAttribute;
  private readonly uploads: Upload[];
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
    const finish = attribute('finish', 4);
    const hiddenEdges = attribute('hiddenEdges', 1);
    for (let vertex = 0; vertex < finish.count; vertex++) {
      finish.setW(vertex, 1);
      hiddenEdges.setX(vertex, QUAD_DIAGONALS[vertex % CORNERS]!);
    }
    this.uploads = [this.position, this.normal, this.color, this.uv].map((changing) => new Upload(changing));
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

  end(): void {
    this.geometry.setDrawRange(0, this.count);
    for (const upload of this.uploads) upload.first(this.count);
  }
}
