import { BufferAttribute, BufferGeometry, Color, Matrix3, Matrix4 } from 'three';
import type { Paint } from '../../../sdk';

interface Casting {
  /** Many pieces may be cast from one, so it is never changed. */
  mould: BufferGeometry;
  paint: Paint;
  /** Multiplies the mould's texture coordinates. */
  leaves: number;
}

const STEP = new Matrix4();
const SIZES = { position: 3, normal: 3, uv: 2, color: 3, finish: 4 } as const;

/** The model being written, and the next vertex of it. */
type Output = Record<keyof typeof SIZES, Float32Array> & { vertex: number };

/** Writes the mould's positions or normals, by hand, since `Vector3`'s array methods are several times slower. */
function writeVectors(
  { index }: BufferGeometry,
  from: ArrayLike<number>,
  matrix: Matrix4,
  to: Float32Array,
  isUnit: boolean,
): void {
  const m = matrix.elements;
  const corners = index?.array;
  for (let at = 0; at < to.length; at += 3) {
    const source = corners ? 3 * corners[at / 3]! : at;
    const a = from[source]!;
    const b = from[source + 1]!;
    const c = from[source + 2]!;
    const x = m[0] * a + m[4] * b + m[8] * c + m[12];
    const y = m[1] * a + m[5] * b + m[9] * c + m[13];
    const z = m[2] * a + m[6] * b + m[10] * c + m[14];
    const length = isUnit ? Math.sqrt(x * x + y * y + z * z) || 1 : 1;
    to[at] = x / length;
    to[at + 1] = y / length;
    to[at + 2] = z / length;
  }
}

function cast({ mould, paint, leaves }: Casting, matrix: Matrix4, count: number, output: Output): void {
  const { vertex: first, color, uv, finish } = output;
  const [start, end] = [3 * first, 3 * (first + count)];
  writeVectors(mould, mould.getAttribute('position').array, matrix, output.position.subarray(start, end), false);
  STEP.setFromMatrix3(new Matrix3().getNormalMatrix(matrix));
  writeVectors(mould, mould.getAttribute('normal').array, STEP, output.normal.subarray(start, end), true);

  const { glow = 0, polish = 0, metal = 0, tinted = 1 } = paint;
  const { r, g, b } = new Color(paint.color);
  const corners = mould.index?.array;
  const uvs = mould.getAttribute('uv').array;
  for (let to = first; to < first + count; to++) {
    const from = corners ? corners[to - first]! : to - first;
    color[3 * to] = r;
    color[3 * to + 1] = g;
    color[3 * to + 2] = b;
    uv[2 * to] = leaves * uvs[2 * from]!;
    uv[2 * to + 1] = leaves * uvs[2 * from + 1]!;
    finish[4 * to] = glow;
    finish[4 * to + 1] = polish;
    finish[4 * to + 2] = metal;
    finish[4 * to + 3] = tinted;
  }
  output.vertex += count;
}

/**
 * A model under construction, moved about like a geometry. A garden has thousands of pieces, nested several deep, so
 * only their matrices are kept, and each vertex is written once, by `build`.
 */
export class Piece {
  readonly vertices: number;
  private readonly content: Casting | readonly Piece[];
  private readonly matrix = new Matrix4();

  constructor(content: Casting | readonly Piece[]) {
    this.content = content;
    this.vertices =
      'mould' in content
        ? (content.mould.index ?? content.mould.getAttribute('position')).count
        : content.reduce((sum, piece) => sum + piece.vertices, 0);
  }

  translate(x: number, y: number, z: number): this {
    return this.apply(STEP.makeTranslation(x, y, z));
  }

  rotateX(angle: number): this {
    return this.apply(STEP.makeRotationX(angle));
  }

  rotateY(angle: number): this {
    return this.apply(STEP.makeRotationY(angle));
  }

  rotateZ(angle: number): this {
    return this.apply(STEP.makeRotationZ(angle));
  }

  scale(x: number, y = x, z = x): this {
    return this.apply(STEP.makeScale(x, y, z));
  }

  build(): BufferGeometry {
    const model = new BufferGeometry();
    const output = { vertex: 0 } as Output;
    for (const name of Object.keys(SIZES) as (keyof typeof SIZES)[]) {
      output[name] = new Float32Array(this.vertices * SIZES[name]);
      model.setAttribute(name, new BufferAttribute(output[name], SIZES[name]));
    }
    this.write(new Matrix4(), output);
    return model;
  }

  private apply(step: Matrix4): this {
    this.matrix.premultiply(step);
    return this;
  }

  private write(parent: Matrix4, output: Output): void {
    const { content } = this;
    const matrix = parent.clone().multiply(this.matrix);
    if ('mould' in content) cast(content, matrix, this.vertices, output);
    else for (const piece of content) piece.write(matrix, output);
  }
}

export function group(pieces: readonly Piece[]): Piece {
  return new Piece(pieces);
}

/** Stone, wood or petals. They take the white corner of the leaves' texture, and so share a part with foliage. */
export function solid(mould: BufferGeometry, how: Paint | number): Piece {
  return new Piece({ mould, paint: typeof how === 'number' ? { color: how } : how, leaves: 0 });
}

/** Foliage from a `leafy` mould, enlarged without enlarging its leaves. */
export function greenery(mould: BufferGeometry, color: Paint['color'], size = 1): Piece {
  return new Piece({ mould, paint: { color }, leaves: size }).scale(size);
}

/** Pieces of which one is shown at a time. They lie in one model, of which a range is drawn, so a change builds nothing. */
export class Alternatives {
  readonly model: BufferGeometry;
  private readonly starts = [0];

  constructor(pieces: readonly Piece[]) {
    this.model = group(pieces).build();
    for (const { vertices } of pieces) this.starts.push(this.starts.at(-1)! + vertices);
  }

  show(index: number): void {
    const { starts } = this;
    this.model.setDrawRange(starts[index]!, starts[index + 1]! - starts[index]!);
  }
}
