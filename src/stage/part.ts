import {
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  Euler,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  MeshDepthMaterial,
  Object3D,
  Quaternion,
  Sphere,
  Vector3,
  type Material,
} from 'three';
import { painted } from './shapes';
import { castsShadow, surfaceUniforms, type Surface, type SurfaceUniforms } from './surface';
import { uploadChanged } from './upload';

const FIRST_CAPACITY = 32;

function grown(old: InstancedBufferAttribute | undefined, capacity: number, size: number): InstancedBufferAttribute {
  const array = new Float32Array(capacity * size);
  if (old) array.set(old.array);
  return new InstancedBufferAttribute(array, size).setUsage(DynamicDrawUsage);
}

/**
 * Any number of copies of one model, in one draw call. Copies stay until `clear`, so scenery is placed once and what
 * moves is cleared and placed on each frame. The other calls change the copy placed last:
 * `ships.clear().place(x, 0, z).turn(yaw).scale(1.2).tint(RED)`.
 */
export class Part {
  readonly name: string;
  readonly surface: Surface;
  readonly uniforms: SurfaceUniforms;
  readonly mesh: InstancedMesh<BufferGeometry, Material>;
  /** Runs once the copies are placed, before this part and the later ones are readied to be drawn. */
  onPrepare: (() => void) | null = null;
  private readonly materials = new Map<object, Material>();
  private tints!: InstancedBufferAttribute;
  private glows!: InstancedBufferAttribute;
  private readonly colors = new Map<number, Color>();
  private hasNewCopies = false;
  private hasNewGlows = false;

  // The copy placed last, whose matrix is composed once no more calls can change it.
  private readonly position = new Vector3();
  private readonly rotation = new Quaternion();
  private readonly angles = new Euler();
  private readonly size = new Vector3();
  private readonly parent = new Matrix4();
  private hasParent = false;
  private readonly matrix = new Matrix4();
  private isComposed = true;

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
    this.mesh.receiveShadow = surface.takesShadow ?? true;
    this.mesh.castShadow = castsShadow(surface);
    // three's own depth material is out of reach, and so could not be compiled ahead.
    this.mesh.customDepthMaterial = new MeshDepthMaterial();
    this.reserve(FIRST_CAPACITY);
  }

  get count(): number {
    return this.mesh.count;
  }

  /** Removes all but the first `keep` copies. */
  clear(keep = 0): this {
    this.pose();
    this.mesh.count = Math.min(keep, this.count);
    return this;
  }

  /** Adds a copy: upright, full size, in its own colours. */
  place(x = 0, y = 0, z = 0): this {
    this.pose();
    const index = this.mesh.count++;
    if (index === this.tints.count) this.reserve(index * 2);
    this.tints.setXYZW(index, 1, 1, 1, 1);
    this.glows.setX(index, 0);
    this.position.set(x, y, z);
    this.rotation.identity();
    this.size.setScalar(1);
    this.hasParent = false;
    this.isComposed = false;
    this.hasNewCopies = true;
    return this;
  }

  /** Radians about y, then about the turned x and z. */
  turn(yaw: number, pitch = 0, roll = 0): this {
    if (pitch === 0 && roll === 0) this.rotation.setFromAxisAngle(Object3D.DEFAULT_UP, yaw);
    else this.rotation.setFromEuler(this.angles.set(pitch, yaw, roll, 'YXZ'));
    return this;
  }

  orient(rotation: Quaternion): this {
    this.rotation.copy(rotation);
    return this;
  }

  /** Factors must not be negative: a mirrored copy would be drawn inside out. */
  scale(x: number, y = x, z = x): this {
    this.size.set(x, y, z);
    return this;
  }

  /** Makes the copy's placement relative to a frame, such as the `pose` of the body that carries it. */
  within(parent: Matrix4): this {
    this.parent.copy(parent);
    this.hasParent = true;
    return this;
  }

  /** Multiplies the paint. */
  tint(color: Color | number): this {
    const { r, g, b } = typeof color === 'number' ? this.colorOf(color) : color;
    this.tints.setXYZ(this.count - 1, r, g, b);
    return this;
  }

  /** Adds light in the copy's own colour. */
  glow(amount: number): this {
    return this.glowAt(this.count - 1, amount);
  }

  /** Sets the glow of any copy, counted from 0 as they were placed, without placing it again. */
  glowAt(copy: number, amount: number): this {
    this.glows.setX(copy, amount);
    this.hasNewGlows = true;
    return this;
  }

  /** Shows only on a surface that blends. */
  alpha(amount: number): this {
    this.tints.setW(this.count - 1, amount);
    return this;
  }

  /** Finishes the copy placed last and returns its matrix, which holds until this part's next copy is finished. */
  pose(): Matrix4 {
    if (this.isComposed) return this.matrix;
    this.isComposed = true;
    this.matrix.compose(this.position, this.rotation, this.size);
    if (this.hasParent) this.matrix.premultiply(this.parent);
    this.mesh.setMatrixAt(this.count - 1, this.matrix);
    return this.matrix;
  }

  /** For the stage: readies the part to be drawn through a lens. */
  prepare<Uniforms>(lens: { material(part: Part, scene: Uniforms): Material }, scene: Uniforms): void {
    this.onPrepare?.();
    let material = this.materials.get(lens);
    if (!material) this.materials.set(lens, (material = lens.material(this, scene)));
    this.mesh.material = material;
    // three sets a program and its uniforms up even for no copies.
    this.mesh.visible = this.count > 0;
    this.pose();
    if (this.hasNewCopies) {
      uploadChanged(this.mesh.instanceMatrix, this.count);
      uploadChanged(this.tints, this.count);
    }
    if (this.hasNewCopies || this.hasNewGlows) uploadChanged(this.glows, this.count);
    this.hasNewCopies = this.hasNewGlows = false;
  }

  dispose(): void {
    for (const material of this.materials.values()) material.dispose();
    this.mesh.customDepthMaterial?.dispose();
    this.mesh.geometry.dispose();
    this.mesh.dispose();
  }

  /** Remembered, since the conversion from sRGB takes three powers. */
  private colorOf(hex: number): Color {
    let color = this.colors.get(hex);
    if (!color) this.colors.set(hex, (color = new Color(hex)));
    return color;
  }

  private reserve(capacity: number): void {
    // Disposal is how three frees the buffers about to be replaced; the rest is uploaded again on the next draw.
    this.mesh.geometry.dispose();
    this.mesh.dispose();
    this.mesh.instanceMatrix = grown(this.mesh.instanceMatrix, capacity, 16);
    this.tints = grown(this.tints, capacity, 4);
    this.glows = grown(this.glows, capacity, 1);
    this.mesh.geometry.setAttribute('copyTint', this.tints).setAttribute('copyGlow', this.glows);
  }
}
