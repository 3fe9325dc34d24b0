import {
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  MeshDepthMaterial,
  Sphere,
  type Material,
  type Quaternion,
} from 'three';
import type { Lens, SceneUniforms } from './lens';
import { Placement } from './placement';
import { painted } from './shapes';
import { castsShadow, surfaceUniforms, type Surface, type SurfaceUniforms } from './surface';
import { Upload } from './upload';

const FIRST_CAPACITY = 32;

function grown(old: InstancedBufferAttribute | undefined, capacity: number, size: number): InstancedBufferAttribute {
  const array = new Float32Array(capacity * size);
  if (old) array.set(old.array);
  return new InstancedBufferAttribute(array, size).setUsage(DynamicDrawUsage);
}

/**
 * Any number of copies of one model, in one draw call. Copies stay until `clear`, so scenery is placed once and what
 * moves is cleared and placed on each frame. The other calls change the copy placed last, and none allocates:
 * `ships.clear().place(x, 0, z).turn(yaw).scale(1.2).tint(RED)`.
 */
export class Part {
  readonly name: string;
  readonly surface: Surface;
  readonly uniforms: SurfaceUniforms;
  readonly mesh: InstancedMesh<BufferGeometry, Material>;
  private readonly materials = new Map<Lens, Material>();
  private tints!: InstancedBufferAttribute;
  private glows!: InstancedBufferAttribute;
  private uploads: Upload[] = [];
  private changed = false;

  private readonly next = new Placement();
  private readonly colors = new Map<number, Color>();
  private composed = true;

  constructor(name: string, model: BufferGeometry, surface: Surface) {
    this.name = name;
    this.surface = surface;
    this.uniforms = surfaceUniforms(surface);

    // The copies' attributes live on the geometry, so parts that share a model each get a geometry round its buffers.
    const source = painted(model);
    const geometry = new BufferGeometry();
    geometry.attributes = { ...source.attributes };
    geometry.drawRange = source.drawRange;

    this.mesh = new InstancedMesh<BufferGeometry, Material>(geometry, undefined, 0);
    this.mesh.name = name;
    // Copies move all the time, so a bounding sphere would only ever be stale.
    this.mesh.frustumCulled = false;
    this.mesh.boundingSphere = new Sphere();
    this.mesh.matrixAutoUpdate = false;
    this.mesh.receiveShadow = true;
    this.mesh.castShadow = castsShadow(surface);
    // three's own depth material is shared by the whole page, and would keep its programs alive between games.
    this.mesh.customDepthMaterial = new MeshDepthMaterial();
    this.reserve(FIRST_CAPACITY);
  }

  get count(): number {
    return this.mesh.count;
  }

  /** Removes all but the first `keep` copies. */
  clear(keep = 0): this {
    this.compose();
    this.mesh.count = Math.min(keep, this.count);
    return this;
  }

  // These calls only note their numbers, so that they are small enough to be inlined: else each number is boxed.

  /** Adds a copy: upright, full size, in its own colours. */
  place(x = 0, y = 0, z = 0): this {
    const next = this.begin();
    next.x = x;
    next.y = y;
    next.z = z;
    return this;
  }

  /** Radians about y, then about the turned x and z. */
  turn(yaw: number, pitch = 0, roll = 0): this {
    const { next } = this;
    next.yaw = yaw;
    next.pitch = pitch;
    next.roll = roll;
    return this;
  }

  orient(rotation: Quaternion): this {
    this.next.orient(rotation);
    return this;
  }

  /** Factors must not be negative: a mirrored copy would be drawn inside out. */
  scale(x: number, y = x, z = x): this {
    const { next } = this;
    next.width = x;
    next.height = y;
    next.depth = z;
    return this;
  }

  /** Makes the copy's placement relative to a frame, such as the `pose` of the body that carries it. */
  within(parent: Matrix4): this {
    this.next.within(parent);
    return this;
  }

  /** Multiplies the paint. */
  tint(color: Color | number): this {
    const { r, g, b } = typeof color === 'number' ? this.colorOf(color) : color;
    const { array } = this.tints;
    const at = 4 * this.mesh.count;
    array[at - 4] = r;
    array[at - 3] = g;
    array[at - 2] = b;
    return this;
  }

  /** Adds light in the copy's own colour. */
  glow(amount: number): this {
    this.glows.array[this.mesh.count - 1] = amount;
    return this;
  }

  /** Shows only on a surface that blends. */
  alpha(amount: number): this {
    this.tints.array[4 * this.mesh.count - 1] = amount;
    return this;
  }

  /** Finishes the copy placed last and returns its matrix, which holds until this part's next copy is finished. */
  pose(): Matrix4 {
    this.compose();
    return this.next.matrix;
  }

  /** For the stage: readies the part to be drawn through a lens. */
  prepare(lens: Lens, scene: SceneUniforms): void {
    let material = this.materials.get(lens);
    if (!material) this.materials.set(lens, (material = lens.material(this, scene)));
    this.mesh.material = material;
    this.compose();
    for (let at = 0; this.changed && at < this.uploads.length; at++) this.uploads[at]!.first(this.count);
    this.changed = false;
  }

  dispose(): void {
    for (const material of this.materials.values()) material.dispose();
    this.mesh.customDepthMaterial?.dispose();
    this.mesh.geometry.dispose();
    this.mesh.dispose();
  }

  private begin(): Placement {
    this.compose();
    const { count } = this.mesh;
    if (count === this.tints.count) this.reserve(count * 2);
    const tints = this.tints.array;
    tints[4 * count] = tints[4 * count + 1] = tints[4 * count + 2] = tints[4 * count + 3] = 1;
    this.glows.array[count] = 0;
    this.mesh.count++;
    this.composed = false;
    this.changed = true;
    return this.next.reset();
  }

  private colorOf(hex: number): Color {
    let color = this.colors.get(hex);
    if (!color) this.colors.set(hex, (color = new Color(hex)));
    return color;
  }

  private compose(): void {
    if (this.composed) return;
    const { elements } = this.next.compose();
    const { array } = this.mesh.instanceMatrix;
    const start = 16 * (this.mesh.count - 1);
    for (let at = 0; at < 16; at++) array[start + at] = elements[at]!;
    this.composed = true;
  }

  private reserve(capacity: number): void {
    // Disposal is how three frees the buffers about to be replaced; the rest is uploaded again on the next draw.
    this.mesh.geometry.dispose();
    this.mesh.dispose();
    this.mesh.instanceMatrix = grown(this.mesh.instanceMatrix, capacity, 16);
    this.tints = grown(this.tints, capacity, 4);
    this.glows = grown(this.glows, capacity, 1);
    this.mesh.geometry.setAttribute('copyTint', this.tints).setAttribute('copyGlow', this.glows);
    this.uploads = [this.mesh.instanceMatrix, this.tints, this.glows].map((attribute) => new Upload(attribute));
  }
}
