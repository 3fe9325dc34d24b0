import { Color, Matrix4 } from 'three';
import { clamp, damp, easeInOut, easeOut, nearestAngle, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { headModel, starModel, tongueModel } from '../models';
import type { Acting } from './acting';
import { STUNNED } from './body';
import type { Spine, Spot } from './spine';

const HINGE_HEIGHT = 0.17;
const FLICK_PERIOD = 1.5;
const BLINK_PERIOD = 3.7;
const DIZZY_STARS = 4;
const INK = 0x1a0f1e;

/** The yaw that turns a model, which faces -z, from one spot towards another. */
export function yawTowards(from: Spot, to: Spot): number {
  return Math.atan2(from.x - to.x, from.z - to.z);
}

/** The head and all that moves on it: jaw, eyes, tongue, and the stars that it sees after a crash. */
export class Head {
  readonly neck: Spot = { x: 0, z: 0 };
  readonly mouth: Spot = { x: 0, z: 0 };
  private readonly stage: Stage;
  private readonly spine: Spine;
  private readonly acting: Acting;
  private readonly pebbles: Part;
  private readonly skull: Part;
  private readonly tongue: Part;
  private readonly stars: Part;
  private readonly skullPose = new Matrix4();
  private readonly color = new Color();
  private yaw: number | null = null;
  private gape = 0;
  private gaze = 0;

  constructor(stage: Stage, spine: Spine, acting: Acting, pebbles: Part) {
    this.stage = stage;
    this.spine = spine;
    this.acting = acting;
    this.pebbles = pebbles;
    this.skull = stage.add('snake head', headModel(), { roughness: 0.38 });
    this.tongue = stage.add('tongue', tongueModel(), { roughness: 0.3, shadow: false });
    this.stars = stage.add('stars', starModel(), { glow: 0.3, shadow: false });
  }

  restart(): void {
    this.yaw = null;
    this.gape = 0;
  }

  /** `prey` is the frog to watch and to open the mouth for. */
  draw(prey: Spot, seconds: number): void {
    const { neck, mouth, acting } = this;
    const { sinceCrash, sinceCheer } = acting;
    this.spine.locate(0, neck);
    // Aiming at the path ahead makes the head lead into a corner the moment the key is pressed.
    const lookAhead = sinceCrash === null ? 0.85 + clamp(1.6 * this.spine.lag, 0, 1.3) : 1.5;
    const aim = yawTowards(neck, this.spine.locate(-lookAhead, mouth));
    const yaw = this.yaw === null ? aim : damp(this.yaw, nearestAngle(aim, this.yaw), 38, seconds);
    this.yaw = yaw;
    mouth.x = neck.x - 0.6 * Math.sin(yaw);
    mouth.z = neck.z - 0.6 * Math.cos(yaw);

    const bearing = nearestAngle(yawTowards(neck, prey) - yaw, 0);
    const isNear = (prey.x - neck.x) ** 2 + (prey.z - neck.z) ** 2 < 9 && Math.abs(bearing) < 0.7;
    const wantedGape = sinceCrash !== null ? 0.25 : sinceCheer !== null ? 0.55 : isNear ? 1 : 0;
    this.gape = damp(this.gape, wantedGape, wantedGape > this.gape ? 16 : 35, seconds);
    this.gaze = damp(this.gaze, clamp(bearing, -1.3, 1.3), 14, seconds);

    const impact = sinceCrash === null ? 0 : wobble(sinceCrash / 0.7, 2.5);
    const puff = 0.3 * wobble(acting.sinceMeal / 0.45, 1.5) + 0.55 * impact;
    const rearing = sinceCrash === null ? 0 : 0.7 * Math.sin(Math.PI * clamp((sinceCrash - 0.08) / 0.45));
    const reeling = sinceCrash === null ? 0 : 0.22 * easeInOut(sinceCrash / 0.6) * Math.sin(sinceCrash * 5);
    const size = acting.headSize;
    this.color.setScalar(1).lerp(STUNNED, easeInOut((sinceCrash ?? 0) / 0.45));
    this.skull
      .clear()
      .place(neck.x, HINGE_HEIGHT * size, neck.z)
      .turn(yaw, 0.55 * this.gape + rearing, reeling)
      .scale(size * (1 + puff), size * (1 + 0.6 * puff), size * (1 - 0.7 * puff))
      .tint(this.color);
    this.skullPose.copy(this.skull.pose());

    this.drawJaw(yaw, size);
    this.drawEye(-1);
    this.drawEye(1);
    this.drawTongue(yaw, size);
    this.drawStars(size);
  }

  private drawJaw(yaw: number, size: number): void {
    const x = this.neck.x - 0.42 * size * Math.sin(yaw);
    const z = this.neck.z - 0.42 * size * Math.cos(yaw);
    this.pebbles
      .place(x, 0.13, z)
      .turn(yaw)
      .scale(0.92 * size, 0.28 * size, 1.14 * size);
    this.pebbles.tint(0xffe3a6);
    this.pebbles
      .place(x, 0.2, z)
      .turn(yaw)
      .scale(0.68 * size, 0.2 * size, 0.98 * size);
    this.pebbles.tint(0xb3123c);
  }

  private drawEye(side: number): void {
    const { pebbles, skullPose } = this;
    const x = side * 0.31;
    const isStunned = this.acting.sinceCrash !== null;
    const blink = isStunned ? 0 : Math.sin(Math.PI * clamp(((this.stage.time + 1) % BLINK_PERIOD) / 0.18));
    const y = 0.44 - 0.1 * blink;
    const open = 1 - 0.35 * blink;
    pebbles.place(x, y, -0.41).within(skullPose);
    pebbles.scale(0.37 * open).glow(0.08);
    if (isStunned) {
      for (let stroke = -1; stroke <= 1; stroke += 2) {
        pebbles.place(x, y + 0.16, -0.42).within(skullPose);
        pebbles.turn((stroke * Math.PI) / 4).scale(0.075, 0.08, 0.32);
        pebbles.tint(INK);
      }
      return;
    }
    const reach = 0.06 * open;
    pebbles.place(x - reach * Math.sin(this.gaze), y + 0.1 * open, -0.41 - reach * Math.cos(this.gaze));
    pebbles.within(skullPose).tint(INK);
    pebbles.scale(0.19 * open);
  }

  private drawTongue(yaw: number, size: number): void {
    const { sinceCrash } = this.acting;
    const { time } = this.stage;
    const flick = Math.sin(Math.PI * clamp(((time + 0.2) % FLICK_PERIOD) / 0.45));
    const out = size * (sinceCrash === null ? Math.max(flick, 0.8 * this.gape) : easeOut((sinceCrash - 0.4) / 0.3));
    // Stunned, it lolls out of the side of the mouth.
    const swing = sinceCrash === null ? 0.22 * Math.sin(time * 42) : 1.3;
    const root = (sinceCrash === null ? 0.8 : 0.62) * size;
    this.tongue.clear();
    if (out < 0.02) return;
    this.tongue.place(this.neck.x - root * Math.sin(yaw), 0.27, this.neck.z - root * Math.cos(yaw));
    this.tongue.turn(yaw + swing).scale(1.15 * size, size, 1.15 * out);
  }

  private drawStars(size: number): void {
    const { sinceCrash } = this.acting;
    this.stars.clear();
    if (sinceCrash === null) return;
    const spread = easeOut(sinceCrash / 0.5) * size;
    for (let star = 0; star < DIZZY_STARS; star++) {
      const angle = sinceCrash * 4 + (star * 2 * Math.PI) / DIZZY_STARS;
      const y = 0.5 + spread * (0.75 + 0.1 * Math.sin(angle * 2));
      this.stars.place(this.mouth.x + 0.7 * spread * Math.cos(angle), y, this.mouth.z + 0.7 * spread * Math.sin(angle));
      this.stars.turn(angle * 1.5, 0.3).scale(0.42 * spread);
    }
  }
}
