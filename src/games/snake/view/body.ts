import { Color } from 'three';
import { clamp, damp, easeInOut, lerp, LiveShape, Corner, type Stage } from '../../../sdk';
import type { Timers } from './timers';
import { depthAt } from './moat-model';
import type { Spine, Stretch } from './spine';
import { paintSkin } from './textures';

/** A point of the cross-section, in half widths and heights, with its normal and its place across the skin. */
type Rib = Readonly<Record<'across' | 'up' | 'normalAcross' | 'normalUp' | 'skin', number>>;

/** From the right half's ribs, their numbers in that order. */
function mirrored(half: readonly (readonly [number, number, number, number, number])[]): Rib[] {
  const left = half.toReversed().map(([x, y, nx, ny, skin]) => [-x, y, -nx, ny, 1 - skin] as const);
  return [...half, ...left].map(([across, up, normalAcross, normalUp, skin]) => ({
    across,
    up,
    normalAcross,
    normalUp,
    skin,
  }));
}

/** The extrusion of the outline: a side, a round bevel and a flat back. */
const BEVELLED = mirrored([
  [0.94, 0, 0.95, -0.3, 0],
  [1, 0.4, 1, 0.05, 0.12],
  [0.88, 0.72, 0.8, 0.6, 0.22],
  [0.6, 0.94, 0.42, 0.9, 0.32],
  [0.24, 1, 0.1, 1, 0.43],
]);
/** For a snake of many hundreds of cells. */
const CHAMFERED = mirrored([
  [1, 0, 0.9, 0.4, 0.1],
  [0.6, 1, 0.4, 0.9, 0.32],
]);

const HALF_WIDTH = 0.42;
const HEIGHT = 0.62;
const FINEST_STEP = 1 / 6;
const QUAD_BUDGET = 14_000;
/** The body starts inside the head. */
const TUCK = 0.2;
const PATTERN_LENGTH = 0.95;
const MAX_BULGES = 12;
const BULGE_REACH = 0.8;
export const STUNNED = new Color(0.5, 0.66, 1.35);
const SLOWED = new Color(0.4, 0.6, 7);
const CHEERFUL = new Color(1.5, 2.4, 1.2);

/** How one cut across the body is moved from where it would lie at rest. */
interface Motion {
  /** To the side of the spine. */
  sway: number;
  lift: number;
  swell: number;
  color: Color;
}

/** The one part in which every snake's body is drawn. */
export class BodyMesh {
  readonly shape: LiveShape;
  readonly snakes: number;
  readonly quadsEach: number;

  constructor(stage: Stage, cells: number, snakes: number) {
    this.snakes = snakes;
    this.quadsEach = Math.max(QUAD_BUDGET, cells * (CHAMFERED.length - 1));
    // A body that crosses the edge is drawn on both sides of it.
    this.shape = new LiveShape(Math.ceil(1.4 * this.quadsEach));
    stage
      .add('snake body', this.shape.geometry, { map: paintSkin(stage, snakes), roughness: 0.38, glow: 0.05 })
      .place();
  }
}

/** The one continuous body: its 2D outline is worked out along the spine each frame, and extruded with a bevel. */
export class Body {
  /** From 0 to 1; it sends waves of colour down the body. */
  private slowness: number;
  private readonly stage: Stage;
  private readonly spine: Spine;
  private readonly timers: Timers;
  private readonly mesh: BodyMesh;
  private readonly seat: number;
  /** How far behind the neck each meal has got. */
  private bulges: number[] = [];
  /** The corners of the last two cuts. Making them anew for each cut measurably slows the frame. */
  private readonly rings = [0, 1].map(() => BEVELLED.map(() => new Corner()));

  constructor(stage: Stage, spine: Spine, timers: Timers, mesh: BodyMesh, seat: number) {
    this.stage = stage;
    this.spine = spine;
    this.timers = timers;
    this.mesh = mesh;
    this.seat = seat;
    this.slowness = Number(spine.snake.powers.slow > 0);
  }

  swallow(): void {
    if (this.bulges.push(-1.1) > MAX_BULGES) this.bulges.shift();
  }

  restart(): void {
    this.bulges = [];
  }

  draw(stretches: readonly Stretch[], seconds: number): void {
    const { spine } = this;
    const { shape, quadsEach } = this.mesh;
    this.slowness = damp(this.slowness, Number(spine.snake.powers.slow > 0), 5, seconds);
    this.bulges = this.bulges
      .map((behind) => behind + spine.stride * 0.6)
      .filter((behind) => behind <= spine.length + BULGE_REACH);

    const length = spine.length * this.timers.bodyShown;
    if (length <= 0) return;
    const profile = length * 3 * (BEVELLED.length - 1) < quadsEach ? BEVELLED : CHAMFERED;
    const step = Math.max(FINEST_STEP, (length + TUCK) / (Math.floor(quadsEach / (profile.length - 1)) - 1));
    for (const stretch of stretches) {
      const from = Math.max(-TUCK, stretch.from);
      const to = Math.min(length, stretch.to);
      // Cuts keep their places on the body whichever stretch they fall in, so the pattern does not swim.
      const first = Math.floor((from + TUCK) / step);
      for (let cut = first; from < to && (cut - 1) * step - TUCK < to; cut++) {
        const back = this.rings[cut % 2]!;
        const front = this.rings[(cut + 1) % 2]!;
        this.cutInto(back, stretch, clamp(cut * step - TUCK, from, to), length, profile);
        if (cut === first) continue;
        for (let rib = 1; rib < profile.length; rib++)
          shape.quad(back[rib - 1]!, front[rib - 1]!, front[rib]!, back[rib]!);
      }
    }
  }

  private girthAt(behind: number, length: number): number {
    const toTip = clamp((length - behind) / clamp(length * 0.7, 0.5, 4), 0, 1);
    const taper = toTip === 1 ? 1 : Math.sin((toTip * Math.PI) / 2) ** 0.7;
    const neck = lerp(0.8, 1, easeInOut((behind + TUCK) / 0.9));
    let gap = BULGE_REACH;
    for (let at = 0; at < this.bulges.length; at++) gap = Math.min(gap, Math.abs(behind - this.bulges[at]!));
    return taper * neck * (1 + 0.55 * easeInOut(1 - gap / BULGE_REACH));
  }

  private motionAt(behind: number): Motion {
    const { slowness, stage } = this;
    const { length, travelled } = this.spine;
    const { sinceCrash, sinceCheer } = this.timers;
    // The wave is fixed to the ground, so the body slides through it as a real one does.
    const sway = 0.075 * Math.sin((behind - travelled) * 2.3);
    const color = new Color();
    if (slowness > 0) color.lerp(SLOWED, slowness * (0.55 + 0.45 * Math.sin(behind - 4 * stage.time)));
    if (sinceCrash !== null) {
      const struck = Math.max(0, sinceCrash - (behind / length) * Math.min(0.7, length * 0.06));
      const jolt = Math.sin(Math.PI * clamp(struck / 0.3, 0, 1));
      const shudder = easeInOut(struck / 0.1) * Math.sin(behind * 4.4) * (0.09 + 0.12 * Math.exp(-5 * struck));
      color.lerp(STUNNED, easeInOut(struck / 0.45));
      return { sway: sway + shudder, lift: 0.55 * jolt, swell: 1 + 0.2 * jolt, color };
    }
    if (sinceCheer === null) return { sway, lift: 0, swell: 1, color };
    const crest = Math.max(0, Math.sin(sinceCheer * 11 - behind * 1.2)) ** 2 * clamp(sinceCheer / 0.25, 0, 1);
    if (!stage.calm) color.lerp(CHEERFUL, crest);
    return { sway, lift: 0.35 * crest, swell: 1, color };
  }

  /** Puts a ring of corners square to the spine. */
  private cutInto(ring: Corner[], stretch: Stretch, behind: number, length: number, profile: readonly Rib[]): void {
    const { x, z } = stretch.locate(behind);
    const ahead = stretch.locate(behind - 0.02);
    const chord = Math.sqrt((ahead.x - x) ** 2 + (ahead.z - z) ** 2);
    const sideX = (z - ahead.z) / chord;
    const sideZ = (ahead.x - x) / chord;
    const girth = this.girthAt(behind, length);
    // How fast the girth grows towards the tail tilts the normals over a bulge.
    const flare = clamp((this.girthAt(behind + 0.1, length) - girth) * 4, -1, 1);
    const { sway, lift, swell, color } = this.motionAt(behind);
    // The head holds the neck still.
    const loose = easeInOut(behind / 1.2);
    const y = lift * loose - depthAt(this.spine.layout, x, z);
    for (let index = 0; index < profile.length; index++) {
      const rib = profile[index]!;
      const corner = ring[index]!;
      const across = sway * loose + rib.across * HALF_WIDTH * girth * swell;
      corner.x = x + sideX * across;
      corner.y = y + rib.up * HEIGHT * girth * swell;
      corner.z = z + sideZ * across;
      corner.nx = sideX * rib.normalAcross + sideZ * flare;
      corner.ny = rib.normalUp;
      corner.nz = sideZ * rib.normalAcross - sideX * flare;
      corner.u = behind / PATTERN_LENGTH;
      corner.v = (this.seat + rib.skin) / this.mesh.snakes;
      corner.color = color;
    }
  }
}
