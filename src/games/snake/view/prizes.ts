import { Matrix4, Vector3, type BufferGeometry } from 'three';
import { OUTSIDE, worldX, worldZ } from '../../../core/grid';
import { TICKS_PER_SECOND } from '../../../core/rules';
import { clamp, easeInOut, easeOut, easeOutBack, mix, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import { merge } from '../../../stage/shapes';
import type { Stage } from '../../../stage/stage';
import { ROYAL_FROG } from '../models';
import type { Power } from '../modes';
import { currentLayout, modeOf, type Prize, type SnakeState } from '../state';
import { Frog } from './frog';
import { giftModel, POWER_COLORS } from './gift-models';
import type { Props } from './props';
import type { Spot } from './spine';

const BEADS = 18;
const HURRY_SECONDS = 2;
const TAKE_SECONDS = 0.3;
/** For each digit, its strokes as bits: top, upper right, lower right, bottom, lower left, upper left, middle. */
const DIGITS = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f] as const;
const STROKE_X = [0, 1, 1, 0, -1, -1, 0] as const;
const STROKE_Y = [2, 1, -1, -2, -1, 1, 0] as const;

/** The bonus frog with its countdown, and the gift that floats over the lawn. */
export class Prizes {
  readonly bonus: Frog;
  private readonly stage: Stage;
  private readonly props: Props;
  private readonly powers: readonly Power[];
  /** Every medal lies in one model, of which a range is drawn: there is never more than one gift. */
  private readonly medals: BufferGeometry;
  private readonly starts = [0];
  private readonly gifts: Part;
  private readonly giftSpot: Spot = { x: 0, z: 0 };
  private readonly sign = new Matrix4();
  private readonly scratch = new Vector3();
  private sinceTaken = TAKE_SECONDS;

  constructor(stage: Stage, props: Props, state: SnakeState) {
    this.stage = stage;
    this.props = props;
    this.bonus = new Frog(stage, props, ROYAL_FROG, state.bonus?.cell ?? OUTSIDE);
    this.powers = modeOf(state).powers;
    const models = this.powers.map(giftModel);
    for (const model of models) this.starts.push(this.starts.at(-1)! + model.getAttribute('position').count);
    this.medals = merge(models);
    this.gifts = stage.add('gift', this.medals, { roughness: 0.35, shadow: false });
  }

  giftTaken(): void {
    this.sinceTaken = 0;
  }

  /** `presence` shrinks the prizes away along with a snake that is leaving. */
  draw(state: SnakeState, mouth: Spot, presence: number, seconds: number): void {
    const { bonus, gift } = state;
    const { giftSpot } = this;
    const layout = currentLayout(state);
    this.bonus.draw(layout, bonus?.cell ?? OUTSIDE, mouth, presence, seconds);
    if (bonus) {
      this.drawBeads(bonus, this.bonus.seat, ROYAL_FROG.skin, presence);
      this.drawSeconds(bonus, this.bonus.seat, presence);
    }

    this.gifts.clear();
    this.sinceTaken += seconds;
    const taken = this.sinceTaken / TAKE_SECONDS;
    if (taken < 1) this.putMedal(0.7 + 1.6 * easeOut(taken), (1 + taken) * (1 - easeInOut(taken * 2 - 1)));
    if (!gift) return;
    const index = this.powers.indexOf(gift.power);
    this.medals.setDrawRange(this.starts[index]!, this.starts[index + 1]! - this.starts[index]!);
    giftSpot.x = worldX(layout, gift.cell);
    giftSpot.z = worldZ(layout, gift.cell);
    const size = this.sizeOf(gift) * presence;
    this.putMedal(0.62 + 0.07 * Math.sin(this.stage.time * 4), size);
    this.drawBeads(gift, giftSpot, POWER_COLORS[gift.power], size);
  }

  private sizeOf({ lifetime, ticksLeft }: Prize): number {
    return easeOutBack((lifetime - ticksLeft) / 20) * easeOut(ticksLeft / 15);
  }

  private putMedal(y: number, size: number): void {
    this.gifts.place(this.giftSpot.x, y, this.giftSpot.z).orient(this.stage.rig.camera.quaternion).scale(size);
  }

  /** A ring that runs down like a clock. */
  private drawBeads({ ticksLeft, lifetime }: Prize, { x, z }: Spot, color: number, shown: number): void {
    const { pebbles } = this.props;
    const left = (BEADS * ticksLeft) / lifetime;
    const radius = 0.84 * easeOut((lifetime - ticksLeft) / 15);
    for (let bead = 0; bead < left; bead++) {
      const angle = (2 * Math.PI * bead) / BEADS;
      const size = 0.2 * shown * clamp(left - bead);
      pebbles.place(x - radius * Math.sin(angle), 0.06, z - radius * Math.cos(angle));
      pebbles
        .scale(size, 0.6 * size, size)
        .tint(color)
        .glow(0.3);
    }
  }

  /** The seconds left, on a badge that faces the viewer. */
  private drawSeconds(prize: Prize, { x, z }: Spot, presence: number): void {
    const { sign } = this;
    const { pebbles } = this.props;
    const exact = prize.ticksLeft / TICKS_PER_SECOND;
    const whole = Math.ceil(exact);
    const size = Math.max(0.01, this.sizeOf(prize) * presence * (1 + 0.35 * wobble((whole - exact) / 0.5, 1)));
    sign.makeRotationFromQuaternion(this.stage.rig.camera.quaternion).setPosition(x, 0.5, z);
    const { elements } = sign;
    // Near the top of the window it hangs under the frog, clear of the interface.
    const height = this.scratch.set(x, 0, z).project(this.stage.rig.camera).y;
    const rise = mix(1.05, -1.3, easeInOut((height - 0.5) / 0.03));
    for (let axis = 0; axis < 3; axis++)
      elements[12 + axis]! += rise * elements[4 + axis]! + (rise < 0 ? 1.2 : 0.5) * elements[8 + axis]!;
    sign.scale(this.scratch.setScalar(size));
    pebbles.place(0, 0, -0.04).within(sign).scale(0.92, 0.92, 0.06).tint(0xffe9a8).glow(0.15);
    pebbles
      .place()
      .within(sign)
      .scale(0.8, 0.8, 0.1)
      .tint(whole > HURRY_SECONDS ? 0x3a0c3c : 0xc80f2a);
    for (let stroke = 0; stroke < STROKE_X.length; stroke++) {
      if (!(DIGITS[whole]! & (1 << stroke))) continue;
      const upright = Math.abs(STROKE_X[stroke]!);
      pebbles.place(STROKE_X[stroke]! * (whole === 1 ? 0 : 0.115), STROKE_Y[stroke]! * 0.11, 0.07).within(sign);
      pebbles.scale(mix(0.31, 0.1, upright), mix(0.1, 0.3, upright), 0.04).glow(0.25);
    }
  }
}
