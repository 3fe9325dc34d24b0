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
} from 'three';
import { randomBetween, randomItem, randomUnit, type Random } from '../core/random';
import type { Lens } from './lens';
import { PARTICLE_SHAPES, PARTICLE_VERTEX, particleFragment, type ParticleShape } from './particle-shader';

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
const FIRST_CAPACITY = 4096;
const QUAD = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0];

/** Every particle of a stage, in one draw call. The pool grows, so none is ever dropped. */
export class Particles {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial> = new Mesh(new InstancedBufferGeometry());
  readonly time = { value: 0 };
  private readonly materials = new Map<Lens, ShaderMaterial>();
  private readonly random: Random;
  private readonly color = new Color();
  private buffer!: InstancedInterleavedBuffer;
  private bursts: LiveBurst[] = [];
  private used = 0;
  private lastEnd = 0;

  constructor(random: Random) {
    this.random = random;
    this.mesh.name = 'particles';
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = 1000;
    this.mesh.geometry.setAttribute('position', new BufferAttribute(new Float32Array(QUAD), 3));
    this.mesh.geometry.boundingSphere = new Sphere();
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
    for (let born = 0; born < burst.count; born++) this.write(this.used++, burst, x, y, z);
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.used * STRIDE);
    this.buffer.needsUpdate = true;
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
    this.mesh.geometry.instanceCount = this.isActive ? this.used : 0;
  }

  dispose(): void {
    for (const material of this.materials.values()) material.dispose();
    this.mesh.geometry.dispose();
  }

  private write(index: number, burst: Burst, x: number, y: number, z: number): void {
    const { random, color } = this;
    const { speed, glow = 0, radius = 0, push, shape = 'spark' } = burst;
    const reach = Math.cbrt(randomUnit(random)) * randomBetween(random, 0.45, 1);
    const height = randomBetween(random, -1, 1);
    const angle = randomBetween(random, 0, 2 * Math.PI);
    const flat = Math.sqrt(1 - height * height) * reach;
    const dx = Math.cos(angle) * flat;
    const dy = height * reach;
    const dz = Math.sin(angle) * flat;
    if (burst.colors === 'random') color.setHSL(randomUnit(random), 1, 0.55);
    else color.set(randomItem(random, burst.colors));
    color.multiplyScalar(1 + 3 * glow);

    const data = this.buffer.array;
    let at = index * STRIDE;
    data[at++] = x + dx * radius;
    data[at++] = y + dy * radius;
    data[at++] = z + dz * radius;
    data[at++] = this.time.value;
    data[at++] = dx * speed + (push?.[0] ?? 0);
    data[at++] = dy * speed + (push?.[1] ?? 0);
    data[at++] = dz * speed + (push?.[2] ?? 0);
    data[at++] = burst.life;
    data[at++] = color.r;
    data[at++] = color.g;
    data[at++] = color.b;
    data[at++] = burst.size * (shape === 'ring' ? 1 : randomBetween(random, 0.6, 1.2));
    data[at++] = burst.gravity ?? 0;
    data[at++] = Math.max(burst.drag ?? 2, 0.05);
    data[at++] = burst.floor ?? -1e6;
    data[at++] = randomUnit(random);
    data[at++] = PARTICLE_SHAPES.indexOf(shape);
    data[at] = glow > 0 ? 1 : 0;
  }

  /** Closes the gaps that finished bursts have left. */
  private makeRoom(count: number): void {
    let kept = 0;
    this.used = 0;
    for (const burst of this.bursts) {
      if (burst.endsAt <= this.time.value) continue;
      if (burst.first !== this.used) {
        this.buffer.array.copyWithin(this.used * STRIDE, burst.first * STRIDE, (burst.first + burst.count) * STRIDE);
      }
      burst.first = this.used;
      this.used += burst.count;
      this.bursts[kept++] = burst;
    }
    this.bursts.length = kept;
    if (this.used + count > this.buffer.count) this.reserve((this.used + count) * 2);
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
