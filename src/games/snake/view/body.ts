import { Color } from 'three';
import { clamp, Corner, easeInOut, Fader, LiveShape, lerp, type Stage } from '../../../sdk';
import type { Acting } from './acting';
import { depthAt } from './moat-model';
import { Spot, type Spine } from './spine';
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

const HALF_WIDTH = 0.37;
const HEIGHT = 0.56;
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

/** One cut across the outline. */
class Ring {
  /** From the neck. */
  behind = 0;
  x = 0;
  z = 0;
  sideX = 0;
  sideZ = 0;
  girth = 0;
  lift = 0;
  /** How far the ring lies to the side of the spine. */
  sway = 0;
  /** How fast the girth grows towards the tail, which tilts the normals over a bulge. */
  flare = 0;
  readonly color = new Color();
  /** One for each rib. */
  readonly corners = BEVELLED.map(() => new Corner(this.color));
}

/** The one part in which every snake's body is drawn. */
export class Hide {
  readonly shape: LiveShape;
  readonly snakes: number;
  readonly quadsEach: number;

  constructor(stage: Stage, cells: number, snakes: number) {
    this.snakes = snakes;
    this.quadsEach = Math.max(QUAD_BUDGET, cells * (CHAMFERED.length - 1));
    // A body that crosses the edge is drawn on both sides of it.
    this.shape = new LiveShape(Math.ceil(1.4 * this.quadsEach));
    stage.add('snake body', this.shape.geometry, { map: paintSkin(stage, snakes), roughness: 0.38 }).place();
  }
}

/** The one continuous body: its 2D outline is worked out along the spine each frame, and extruded with a bevel. */
export class Body {
  /** From 0 to 1; it sends waves of colour down the body. */
  readonly slowness: Fader;
  private readonly stage: Stage;
  private readonly spine: Spine;
  private readonly acting: Acting;
  private readonly hide: Hide;
  private readonly seat: number;
  /** How far behind the neck each meal has got. */
  private readonly bulges: number[] = [];
  private readonly rings = [new Ring(), new Ring()] as const;
  private readonly spot = new Spot();
  private profile = BEVELLED;
  /** From one cut to the next. */
  private step = FINEST_STEP;
  private length = 0;

  constructor(stage: Stage, spine: Spine, acting: Acting, hide: Hide, seat: number) {
    this.stage = stage;
    this.spine = spine;
    this.acting = acting;
    this.hide = hide;
    this.seat = seat;
    this.slowness = new Fader(spine.snake.powers.slow > 0);
  }

  swallow(): void {
    if (this.bulges.push(-1.1) > MAX_BULGES) this.bulges.shift();
  }

  restart(): void {
    this.bulges.length = 0;
  }

  draw(seconds: number): void {
    const { spine, bulges } = this;
    const { quadsEach } = this.hide;
    this.slowness.toward(spine.snake.powers.slow > 0, 5, seconds);
    for (let meal = 0; meal < bulges.length; meal++) bulges[meal]! += spine.stride * 0.6;
    if (bulges.length > 0 && bulges[0]! > spine.length + BULGE_REACH) bulges.shift();

    this.length = spine.length * this.acting.bodyShown;
    if (this.length <= 0) return;
    this.profile = this.length * 3 * (BEVELLED.length - 1) < quadsEach ? BEVELLED : CHAMFERED;
    this.step = Math.max(FINEST_STEP, (this.length + TUCK) / (Math.floor(quadsEach / (this.profile.length - 1)) - 1));
    spine.firstStretch();
    do this.drawStretch();
    while (spine.nextStretch());
  }

  private drawStretch(): void {
    const { spine, rings, step } = this;
    const from = Math.max(-TUCK, spine.from);
    const to = Math.min(this.length, spine.to);
    // Cuts keep their places on the body whichever stretch they fall in, so the pattern does not swim.
    const first = Math.floor((from + TUCK) / step);
    for (let cut = first; from < to && (cut - 1) * step - TUCK < to; cut++) {
      const back = rings[cut % 2]!;
      back.behind = clamp(cut * step - TUCK, from, to);
      this.cut(back);
      if (cut > first) this.join(rings[(cut - 1) % 2]!, back);
    }
  }

  private join({ corners: front }: Ring, { corners: back }: Ring): void {
    const { shape } = this.hide;
    for (let rib = 1; rib < this.profile.length; rib++)
      shape.quad(back[rib - 1]!, front[rib - 1]!, front[rib]!, back[rib]!);
  }

  private cut(ring: Ring): void {
    const { sinceCrash, sinceCheer } = this.acting;
    this.lay(ring);
    this.fatten(ring);
    this.slither(ring);
    if (sinceCrash !== null) this.shudder(ring, sinceCrash);
    else if (sinceCheer !== null) this.cheer(ring, sinceCheer);
    this.outline(ring);
  }

  /** Puts a ring on the spine, square to it. */
  private lay(ring: Ring): void {
    const { spine, spot } = this;
    const { x: aheadX, z: aheadZ } = spine.locate(ring.behind - 0.02, spot);
    const { x, z } = spine.locate(ring.behind, spot);
    const chord = Math.sqrt((aheadX - x) * (aheadX - x) + (aheadZ - z) * (aheadZ - z));
    ring.x = x;
    ring.z = z;
    ring.sideX = (z - aheadZ) / chord;
    ring.sideZ = (aheadX - x) / chord;
  }

  /** The girth is worked out a little further back first, for the flare. */
  private fatten(ring: Ring): void {
    const { bulges, length } = this;
    for (let tenths = 1; tenths >= 0; tenths--) {
      const behind = ring.behind + 0.1 * tenths;
      const toTip = clamp((length - behind) / clamp(length * 0.7, 0.5, 4), 0, 1);
      const taper = toTip === 1 ? 1 : Math.sin((toTip * Math.PI) / 2) ** 0.7;
      const neck = lerp(0.8, 1, easeInOut((behind + TUCK) / 0.9));
      let gap = BULGE_REACH;
      for (let meal = 0; meal < bulges.length; meal++) gap = Math.min(gap, Math.abs(behind - bulges[meal]!));
      const girth = taper * neck * (1 + 0.55 * easeInOut(1 - gap / BULGE_REACH));
      ring.flare = clamp((ring.girth - girth) * 4, -1, 1);
      ring.girth = girth;
    }
  }

  private slither(ring: Ring): void {
    const { behind } = ring;
    const slowness = this.slowness.value;
    // The wave is fixed to the ground, so the body slides through it as a real one does.
    ring.sway = 0.075 * Math.sin((behind - this.spine.travelled) * 2.3);
    ring.lift = 0;
    ring.color.setScalar(1);
    if (slowness > 0) ring.color.lerp(SLOWED, slowness * (0.55 + 0.45 * Math.sin(behind - 4 * this.stage.time)));
  }

  private shudder(ring: Ring, sinceCrash: number): void {
    const { behind } = ring;
    const { length } = this.spine;
    const struck = Math.max(0, sinceCrash - (behind / length) * Math.min(0.7, length * 0.06));
    const jolt = Math.sin(Math.PI * clamp(struck / 0.3, 0, 1));
    ring.sway += easeInOut(struck / 0.1) * Math.sin(behind * 4.4) * (0.09 + 0.12 * Math.exp(-5 * struck));
    ring.lift = 0.55 * jolt;
    ring.girth *= 1 + 0.2 * jolt;
    ring.color.lerp(STUNNED, easeInOut(struck / 0.45));
  }

  private cheer(ring: Ring, sinceCheer: number): void {
    const crest = Math.max(0, Math.sin(sinceCheer * 11 - ring.behind * 1.2)) ** 2 * clamp(sinceCheer / 0.25, 0, 1);
    ring.lift = 0.35 * crest;
    if (!this.stage.calm) ring.color.lerp(CHEERFUL, crest);
  }

  private outline(ring: Ring): void {
    const { profile } = this;
    const { behind, sideX, sideZ, girth, flare } = ring;
    // The head holds the neck still.
    const loose = easeInOut(behind / 1.2);
    const y = ring.lift * loose - depthAt(this.spine.layout, ring.x, ring.z);
    for (let index = 0; index < profile.length; index++) {
      const rib = profile[index]!;
      const corner = ring.corners[index]!;
      const across = ring.sway * loose + rib.across * HALF_WIDTH * girth;
      corner.x = ring.x + sideX * across;
      corner.y = y + rib.up * HEIGHT * girth;
      corner.z = ring.z + sideZ * across;
      corner.nx = sideX * rib.normalAcross + sideZ * flare;
      corner.ny = rib.normalUp;
      corner.nz = sideZ * rib.normalAcross - sideX * flare;
      corner.u = behind / PATTERN_LENGTH;
      corner.v = (this.seat + rib.skin) / this.hide.snakes;
    }
  }
}
