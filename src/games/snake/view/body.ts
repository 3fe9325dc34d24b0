import { Color } from 'three';
import { clamp, easeInOut, mix } from '../../../stage/easing';
import { LiveShape } from '../../../stage/live-shape';
import type { Stage } from '../../../stage/stage';
import type { Acting } from './acting';
import { depthAt } from './moat-model';
import type { Spine, Spot } from './spine';
import { paintSkin } from './textures';

/** A point of the cross-section, in half widths and heights, with its normal and its place across the skin. */
type Rib = readonly [across: number, up: number, normalAcross: number, normalUp: number, skin: number];

function mirrored(half: readonly Rib[]): Rib[] {
  return [...half, ...half.toReversed().map(([x, y, nx, ny, skin]): Rib => [-x, y, -nx, ny, 1 - skin])];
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
  x = 0;
  z = 0;
  sideX = 0;
  sideZ = 0;
  girth = 0;
  lift = 0;
  skin = 0;
  /** How fast the girth grows towards the tail, which tilts the normals over a bulge. */
  flare = 0;
  readonly color = new Color();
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
  private readonly stage: Stage;
  private readonly spine: Spine;
  private readonly acting: Acting;
  private readonly hide: Hide;
  private readonly seat: number;
  /** How far behind the neck each meal has got. */
  private readonly bulges: number[] = [];
  private readonly rings = [new Ring(), new Ring()] as const;
  private readonly spot: Spot = { x: 0, z: 0 };
  private length = 0;
  private slowness = 0;

  constructor(stage: Stage, spine: Spine, acting: Acting, hide: Hide, seat: number) {
    this.stage = stage;
    this.spine = spine;
    this.acting = acting;
    this.hide = hide;
    this.seat = seat;
  }

  swallow(): void {
    if (this.bulges.push(-1.1) > MAX_BULGES) this.bulges.shift();
  }

  restart(): void {
    this.bulges.length = 0;
  }

  /** `slowness`, from 0 to 1, sends waves of colour down it. */
  draw(slowness: number): void {
    const { spine, bulges, rings } = this;
    const { quadsEach } = this.hide;
    this.slowness = slowness;
    for (let meal = 0; meal < bulges.length; meal++) bulges[meal]! += spine.stride * 0.6;
    if (bulges.length > 0 && bulges[0]! > spine.length + BULGE_REACH) bulges.shift();

    this.length = spine.length * this.acting.bodyShown;
    const profile = this.length * 3 * (BEVELLED.length - 1) < quadsEach ? BEVELLED : CHAMFERED;
    const span = this.length + TUCK;
    const step = Math.max(FINEST_STEP, span / (Math.floor(quadsEach / (profile.length - 1)) - 1));
    if (this.length <= 0) return;
    spine.firstStretch();
    do {
      const from = Math.max(-TUCK, spine.from);
      const to = Math.min(this.length, spine.to);
      // Cuts keep their places on the body whichever stretch they fall in, so the pattern does not swim.
      const first = Math.floor((from + TUCK) / step);
      this.cut(from, rings[first % 2]!);
      for (let cut = first + 1; from < to && (cut - 1) * step - TUCK < to; cut++) {
        const front = rings[(cut - 1) % 2]!;
        const back = rings[cut % 2]!;
        this.cut(Math.min(cut * step - TUCK, to), back);
        for (let rib = 1; rib < profile.length; rib++) this.quad(front, back, profile[rib - 1]!, profile[rib]!);
      }
    } while (spine.nextStretch());
  }

  private girthAt(behind: number): number {
    const toTip = clamp((this.length - behind) / clamp(this.length * 0.7, 0.5, 4));
    const taper = Math.sin((toTip * Math.PI) / 2) ** 0.7;
    const neck = mix(0.8, 1, easeInOut((behind + TUCK) / 0.9));
    let swell = 0;
    for (let meal = 0; meal < this.bulges.length; meal++) {
      swell = Math.max(swell, easeInOut(1 - Math.abs(behind - this.bulges[meal]!) / BULGE_REACH));
    }
    return taper * neck * (1 + 0.55 * swell);
  }

  private cut(behind: number, ring: Ring): void {
    const { spine, spot } = this;
    const { sinceCrash, sinceCheer } = this.acting;
    const { x: aheadX, z: aheadZ } = spine.locate(behind - 0.02, spot);
    const { x, z } = spine.locate(behind, spot);
    const chord = Math.sqrt((aheadX - x) ** 2 + (aheadZ - z) ** 2);
    ring.sideX = (z - aheadZ) / chord;
    ring.sideZ = (aheadX - x) / chord;
    ring.girth = this.girthAt(behind);
    ring.flare = clamp((this.girthAt(behind + 0.1) - ring.girth) * 4, -1, 1);
    ring.skin = behind / PATTERN_LENGTH;
    ring.lift = 0;
    ring.color.setScalar(1).lerp(SLOWED, this.slowness * (0.55 + 0.45 * Math.sin(behind - 4 * this.stage.time)));

    // The wave is fixed to the ground, so the body slides through it as a real one does.
    let sway = 0.075 * Math.sin((behind - spine.travelled) * 2.3);
    const loose = easeInOut(behind / 1.2);
    if (sinceCrash !== null) {
      const struck = Math.max(0, sinceCrash - (behind / spine.length) * Math.min(0.7, spine.length * 0.06));
      const jolt = Math.sin(Math.PI * clamp(struck / 0.3));
      sway += easeInOut(struck / 0.1) * Math.sin(behind * 4.4) * (0.09 + 0.12 * Math.exp(-5 * struck));
      ring.lift = 0.55 * jolt * loose;
      ring.girth *= 1 + 0.2 * jolt;
      ring.color.lerp(STUNNED, easeInOut(struck / 0.45));
    } else if (sinceCheer !== null) {
      const crest = Math.max(0, Math.sin(sinceCheer * 11 - behind * 1.2)) ** 2 * clamp(sinceCheer / 0.25);
      ring.lift = 0.35 * crest * loose;
      if (!this.stage.calm) ring.color.lerp(CHEERFUL, crest);
    }
    ring.lift -= depthAt(spine.layout, x, z);
    ring.x = x + ring.sideX * sway * loose;
    ring.z = z + ring.sideZ * sway * loose;
  }

  private quad(front: Ring, back: Ring, right: Rib, left: Rib): void {
    this.vertex(back, right);
    this.vertex(front, right);
    this.vertex(front, left);
    this.vertex(back, right);
    this.vertex(front, left);
    this.vertex(back, left);
  }

  private vertex({ x, z, sideX, sideZ, girth, lift, flare, color, skin }: Ring, rib: Rib): void {
    const across = rib[0] * HALF_WIDTH * girth;
    this.hide.shape.vertex(
      x + sideX * across,
      lift + rib[1] * HEIGHT * girth,
      z + sideZ * across,
      sideX * rib[2] + sideZ * flare,
      rib[3],
      sideZ * rib[2] - sideX * flare,
      color,
      skin,
      (this.seat + rib[4]) / this.hide.snakes,
    );
  }
}
