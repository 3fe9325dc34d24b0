import {
  BufferAttribute,
  Color,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  Sphere,
  Vector3,
  type ColorRepresentation,
} from 'three';
import type { Random } from '../core/random';
import type { Lens } from './lens';
import { PARTICLE_SHAPES, PARTICLE_VERTEX, particleFragment, type ParticleShape } from './particle-shader';
import { Upload } from './upload';

/** Particles thrown from one point in random directions, which fade out through alpha. */
export interface Burst {
  count: number;
  /** Each particle takes one at random. */
  colors: readonly ColorRepresentation[] | 'random';
  /** The fastest particle's speed, in units a second. */
  speed: number;
  /** Seconds. */
  life: number;
  size: number;
  /** A `spark` (the default) is a streak, a `puff` a cloud, a `chip` a tumbling flake, a `ring` a flat shock wave. */
  shape?: ParticleShape;
  /** Above 0 the particles add light, and from about 0.5 they bloom. At 0, the default, they cover like paint. */
  glow?: number;
  gravity?: number;
  /** Per second; 2 by default. */
  drag?: number;
  /** Added to every particle's velocity. */
  push?: readonly [number, number, number];
  /** The radius of the ball in which they are born. */
  radius?: number;
  /** The height at which falling particles come to rest. */
  floor?: number;
}

interface LiveBurst {
  first: number;
  count: number;
  endsAt: number;
  isExplosion: boolean;
}

const LAYOUT = { originAndBirth: 4, velocityAndLife: 4, colorAndSize: 4, gravityDragFloorSeed: 4, shapeAndAdditive: 2 };
const STRIDE = 18;
/** Random numbers that a particle takes. */
const DICE = 7;
const RAINBOW = Array.from({ length: 48 }, (_, step) => new Color().setHSL(step / 48, 1, 0.55));
const FIRST_CAPACITY = 4096;
const QUAD = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0];

/** Every particle of a stage, in one draw call. The pool grows, so none is ever dropped. */
export class Particles {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial> = new Mesh(new InstancedBufferGeometry());
  readonly time = { value: 0 };
  private readonly materials = new Map<Lens, ShaderMaterial>();
  private readonly seed = new Int32Array(1);
  private readonly colors = new Map<ColorRepresentation, Color>();
  private readonly origin = new Vector3();
  private readonly dice = new Float64Array(DICE);
  private buffer!: InstancedInterleavedBuffer;
  private upload!: Upload;
  private readonly bursts: LiveBurst[] = [];
  private used = 0;
  /** Particles before this one are on the GPU as they are here. */
  private sent = 0;
  private lastEnd = 0;

  constructor(random: Random) {
    this.seed[0] = Math.imul(random.state, 0x9e3779b1) | 1;
    this.mesh.name = 'particles';
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = 1000;
    this.mesh.geometry.setAttribute('position', new BufferAttribute(new Float32Array(QUAD), 3));
    this.mesh.geometry.boundingSphere = new Sphere();
    this.mesh.matrixAutoUpdate = false;
    this.mesh.onAfterRender = () => void (this.sent = this.used);
    this.reserve(FIRST_CAPACITY);
  }

  get isActive(): boolean {
    return this.time.value < this.lastEnd;
  }

  /** Live particles of explosions, without those of other effects. */
  get explosionCount(): number {
    let count = 0;
    for (const burst of this.bursts) if (burst.isExplosion && burst.endsAt > this.time.value) count += burst.count;
    return count;
  }

  add(burst: Burst, x: number, y: number, z: number, isExplosion: boolean): void {
    this.makeRoom(burst.count);
    const endsAt = this.time.value + burst.life;
    this.bursts.push({ first: this.used, count: burst.count, endsAt, isExplosion });
    this.lastEnd = Math.max(this.lastEnd, endsAt);
    this.origin.set(x, y, z);
    for (let born = 0; born < burst.count; born++) this.write(burst);
  }

  prepare(lens: Lens): void {
    let material = this.materials.get(lens);
    if (!material) {
      material = new ShaderMaterial({
        vertexShader: PARTICLE_VERTEX,
        fragmentShader: particleFragment(lens.particle),
        uniforms: { time: this.time },
        transparent: true,
        premultipliedAlpha: true,
        depthWrite: false,
        side: DoubleSide,
        forceSinglePass: true,
      });
      this.materials.set(lens, material);
    }
    this.mesh.material = material;
    this.upload.between(this.sent, this.used);
    this.mesh.geometry.instanceCount = this.isActive ? this.used : 0;
  }

  dispose(): void {
    for (const material of this.materials.values()) material.dispose();
    this.mesh.geometry.dispose();
  }

  /** Xorshift, in typed arrays: `randomUnit` would box its state and its result, for every number of every particle. */
  private roll(): void {
    let bits = this.seed[0]!;
    for (let die = 0; die < DICE; die++) {
      bits ^= bits << 13;
      bits ^= bits >>> 17;
      bits ^= bits << 5;
      this.dice[die] = (bits >>> 8) / 0x100_0000;
    }
    this.seed[0] = bits;
  }

  private colorOf({ colors }: Burst): Color {
    const share = this.dice[4]!;
    if (colors === 'random') return RAINBOW[Math.floor(share * RAINBOW.length)]!;
    const given = colors[Math.floor(share * colors.length)]!;
    if (given instanceof Color) return given;
    let color = this.colors.get(given);
    if (!color) this.colors.set(given, (color = new Color(given)));
    return color;
  }

  private write(burst: Burst): void {
    const { dice, origin } = this;
    this.roll();
    const { speed, glow = 0, radius = 0, push, shape = 'spark' } = burst;
    const reach = Math.cbrt(dice[0]!) * (0.45 + 0.55 * dice[1]!);
    const height = 2 * dice[2]! - 1;
    const angle = 2 * Math.PI * dice[3]!;
    const flat = Math.sqrt(1 - height * height) * reach;
    const dx = Math.cos(angle) * flat;
    const dy = height * reach;
    const dz = Math.sin(angle) * flat;
    const color = this.colorOf(burst);
    const brightness = 1 + 3 * glow;

    const data = this.buffer.array;
    let at = this.used++ * STRIDE;
    data[at++] = origin.x + dx * radius;
    data[at++] = origin.y + dy * radius;
    data[at++] = origin.z + dz * radius;
    data[at++] = this.time.value;
    data[at++] = dx * speed + (push?.[0] ?? 0);
    data[at++] = dy * speed + (push?.[1] ?? 0);
    data[at++] = dz * speed + (push?.[2] ?? 0);
    data[at++] = burst.life;
    data[at++] = color.r * brightness;
    data[at++] = color.g * brightness;
    data[at++] = color.b * brightness;
    data[at++] = burst.size * (shape === 'ring' ? 1 : 0.6 + 0.6 * dice[5]!);
    data[at++] = burst.gravity ?? 0;
    data[at++] = Math.max(burst.drag ?? 2, 0.05);
    data[at++] = burst.floor ?? -1e6;
    data[at++] = dice[6]!;
    data[at++] = PARTICLE_SHAPES.indexOf(shape);
    data[at] = glow > 0 ? 1 : 0;
  }

  /** New particles go on the end, and only they are uploaded, until finished ones fill half of what is drawn. */
  private makeRoom(count: number): void {
    let alive = 0;
    for (let at = 0; at < this.bursts.length; at++)
      if (this.bursts[at]!.endsAt > this.time.value) alive += this.bursts[at]!.count;
    if (2 * alive < this.used) this.closeGaps();
    if (this.used + count > this.buffer.count) this.reserve((this.used + count) * 2);
  }

  private closeGaps(): void {
    let kept = 0;
    this.used = this.sent = 0;
    for (let at = 0; at < this.bursts.length; at++) {
      const burst = this.bursts[at]!;
      if (burst.endsAt <= this.time.value) continue;
      this.buffer.array.copyWithin(this.used * STRIDE, burst.first * STRIDE, (burst.first + burst.count) * STRIDE);
      burst.first = this.used;
      this.used += burst.count;
      this.bursts[kept++] = burst;
    }
    this.bursts.length = kept;
  }

  private reserve(capacity: number): void {
    const array = new Float32Array(capacity * STRIDE);
    if (this.used > 0) array.set(this.buffer.array);
    this.mesh.geometry.dispose();
    this.buffer = new InstancedInterleavedBuffer(array, STRIDE).setUsage(DynamicDrawUsage);
    this.upload = new Upload(this.buffer);
    let offset = 0;
    for (const [name, size] of Object.entries(LAYOUT)) {
      this.mesh.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
  }
}
