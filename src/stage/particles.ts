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
  type ColorRepresentation,
  type Vector3Like,
} from 'three';
import type { Random } from '../core/random';
import type { Lens } from './lens';
import { PARTICLE_SHAPES, PARTICLE_VERTEX, particleFragment, type ParticleShape } from './particle-shader';
import { upload } from './upload';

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
const RAINBOW = Array.from({ length: 48 }, (_, step) => new Color().setHSL(step / 48, 1, 0.55));
const FIRST_CAPACITY = 4096;
const QUAD = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0];

const total = (bursts: LiveBurst[]): number => bursts.reduce((sum, { count }) => sum + count, 0);

/** For reduced motion: a third as many, at under half the speed, and dimmer. A shock wave spreads half as far. */
export function calmed(burst: Burst): Burst {
  const { count, speed, size, shape, glow = 0, gravity = 0, push: [x, y, z] = [0, 0, 0] } = burst;
  const pace = 0.4;
  return {
    ...burst,
    count: Math.ceil(count / 3),
    speed: speed * pace,
    push: [x * pace, y * pace, z * pace],
    gravity: gravity * pace,
    glow: glow / 2,
    size: shape === 'ring' ? size / 2 : size,
  };
}

/** Every particle of a stage, in one draw call. The pool grows, so none is ever dropped. */
export class Particles {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial> = new Mesh(new InstancedBufferGeometry());
  readonly time = { value: 0 };
  private readonly materials = new Map<Lens, ShaderMaterial>();
  private seed: number;
  private buffer!: InstancedInterleavedBuffer;
  private bursts: LiveBurst[] = [];
  private used = 0;
  /** Particles before this one are on the GPU as they are here. */
  private sent = 0;
  private lastEnd = 0;

  constructor(random: Random) {
    this.seed = Math.imul(random.state, 0x9e3779b1) | 1;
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
    return total(this.liveBursts.filter(({ isExplosion }) => isExplosion));
  }

  add(burst: Burst, x: number, y: number, z: number, isExplosion: boolean): void {
    this.makeRoom(burst.count);
    const endsAt = this.time.value + burst.life;
    this.bursts.push({ first: this.used, count: burst.count, endsAt, isExplosion });
    this.lastEnd = Math.max(this.lastEnd, endsAt);
    const colors = burst.colors === 'random' ? RAINBOW : burst.colors.map((color) => new Color(color));
    for (let born = 0; born < burst.count; born++) this.write(burst, { x, y, z }, colors);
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
    upload(this.buffer, this.sent, this.used);
    this.mesh.geometry.instanceCount = this.isActive ? this.used : 0;
  }

  dispose(): void {
    for (const material of this.materials.values()) material.dispose();
    this.mesh.geometry.dispose();
  }

  private get liveBursts(): LiveBurst[] {
    return this.bursts.filter(({ endsAt }) => endsAt > this.time.value);
  }

  /** From 0 up to 1, by xorshift. */
  private random(): number {
    this.seed ^= this.seed << 13;
    this.seed ^= this.seed >>> 17;
    this.seed ^= this.seed << 5;
    return (this.seed >>> 8) / 0x100_0000;
  }

  private write(burst: Burst, { x, y, z }: Vector3Like, colors: readonly Color[]): void {
    const { speed, life, glow = 0, radius = 0, gravity = 0, drag = 2, floor = -1e6, shape = 'spark' } = burst;
    const [pushX, pushY, pushZ] = burst.push ?? [0, 0, 0];
    const reach = Math.cbrt(this.random()) * (0.45 + 0.55 * this.random());
    const height = 2 * this.random() - 1;
    const angle = 2 * Math.PI * this.random();
    const flat = Math.sqrt(1 - height * height) * reach;
    const [dx, dy, dz] = [Math.cos(angle) * flat, height * reach, Math.sin(angle) * flat];
    const { r, g, b } = colors[Math.floor(this.random() * colors.length)]!;
    const brightness = 1 + 3 * glow;
    const size = 0.6 + 0.6 * this.random();
    // prettier-ignore
    this.buffer.set([
      x + dx * radius, y + dy * radius, z + dz * radius, this.time.value,
      dx * speed + pushX, dy * speed + pushY, dz * speed + pushZ, life,
      r * brightness, g * brightness, b * brightness, burst.size * (shape === 'ring' ? 1 : size),
      gravity, Math.max(drag, 0.05), floor, this.random(),
      PARTICLE_SHAPES.indexOf(shape), glow > 0 ? 1 : 0,
    ], this.used++ * STRIDE);
  }

  /** New particles go on the end, and only they are uploaded, until finished ones fill half of what is drawn. */
  private makeRoom(count: number): void {
    const live = this.liveBursts;
    if (2 * total(live) < this.used) this.closeGaps(live);
    if (this.used + count > this.buffer.count) this.reserve((this.used + count) * 2);
  }

  private closeGaps(live: LiveBurst[]): void {
    this.bursts = live;
    this.used = this.sent = 0;
    for (const burst of this.bursts) {
      this.buffer.array.copyWithin(this.used * STRIDE, burst.first * STRIDE, (burst.first + burst.count) * STRIDE);
      burst.first = this.used;
      this.used += burst.count;
    }
  }

  private reserve(capacity: number): void {
    const array = new Float32Array(capacity * STRIDE);
    if (this.used > 0) array.set(this.buffer.array);
    this.mesh.geometry.dispose();
    this.buffer = new InstancedInterleavedBuffer(array, STRIDE).setUsage(DynamicDrawUsage);
    let offset = 0;
    for (const [name, size] of Object.entries(LAYOUT)) {
      this.mesh.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
  }
}
