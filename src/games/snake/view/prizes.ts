import { Matrix4, Vector3 } from 'three';
import {
  clamp,
  DIGITS,
  easeInOut,
  easeOut,
  easeOutBack,
  lerp,
  OUTSIDE,
  TICKS_PER_SECOND,
  wobble,
  worldX,
  worldZ,
  type GridSize,
  type Part,
  type Stage,
} from '../../../sdk';
import { POWER_COLORS, ROYAL_FROG } from '../colors';
import type { Power } from '../modes';
import { currentLayout, modeOf, type Gift, type Prize, type SnakeState } from '../state';
import { Frog } from './frog';
import { giftModel } from './gift-models';
import { Alternatives } from './piece';
import type { SharedParts } from './shared-parts';
import type { Spot } from './spine';

const BEADS = 18;
const HURRY_SECONDS = 2;
const TAKE_SECONDS = 0.3;

/** A prize grows as it comes, and shrinks as its time runs out. */
function sizeOf({ lifetime, ticksLeft }: Prize): number {
  return easeOutBack((lifetime - ticksLeft) / 20) * easeOut(ticksLeft / 15);
}

/** The bonus frog with its countdown, and the gift that floats over the lawn. */
export class Prizes {
  readonly bonus: Frog;
  private readonly stage: Stage;
  private readonly parts: SharedParts;
  private readonly powers: readonly Power[];
  /** There is never more than one gift. */
  private readonly medals: Alternatives;
  private readonly gifts: Part;
  private giftSpot: Spot = { x: 0, z: 0 };
  private sinceTaken = TAKE_SECONDS;

  constructor(stage: Stage, parts: SharedParts, state: SnakeState) {
    this.stage = stage;
    this.parts = parts;
    this.bonus = new Frog(stage, parts, ROYAL_FROG, state.bonus?.cell ?? OUTSIDE);
    this.powers = modeOf(state).powers;
    this.medals = new Alternatives(this.powers.map(giftModel));
    this.gifts = stage.add('gift', this.medals.model, { roughness: 0.35, shadow: false });
  }

  giftTaken(): void {
    this.sinceTaken = 0;
  }

  /** `presence` shrinks the prizes away along with a snake that is leaving. */
  draw(state: SnakeState, mouth: Spot, presence: number, seconds: number): void {
    const { bonus, gift } = state;
    this.bonus.draw(currentLayout(state), bonus?.cell ?? OUTSIDE, mouth, presence, seconds);
    if (bonus) {
      this.drawBeads(bonus, this.bonus.seat, presence, ROYAL_FROG.skin);
      const sign = this.signPose(bonus, this.bonus.seat, sizeOf(bonus) * presence);
      this.drawSeconds(sign, Math.ceil(bonus.ticksLeft / TICKS_PER_SECOND));
    }
    this.gifts.clear();
    this.sinceTaken += seconds;
    if (this.sinceTaken < TAKE_SECONDS) this.drawTaken();
    if (gift) this.drawGift(currentLayout(state), gift, sizeOf(gift) * presence);
  }

  private drawTaken(): void {
    const taken = this.sinceTaken / TAKE_SECONDS;
    this.putMedal(0.7 + 1.6 * easeOut(taken)).scale((1 + taken) * (1 - easeInOut(taken * 2 - 1)));
  }

  private drawGift(lawn: GridSize, gift: Gift, size: number): void {
    this.medals.show(this.powers.indexOf(gift.power));
    this.giftSpot = { x: worldX(lawn, gift.cell), z: worldZ(lawn, gift.cell) };
    this.putMedal(0.62 + 0.07 * Math.sin(this.stage.time * 4)).scale(size);
    this.drawBeads(gift, this.giftSpot, size, POWER_COLORS[gift.power]);
  }

  private putMedal(y: number): Part {
    return this.gifts.place(this.giftSpot.x, y, this.giftSpot.z).orient(this.stage.rig.camera.quaternion);
  }

  /** A ring that runs down like a clock. */
  private drawBeads({ ticksLeft, lifetime }: Prize, { x, z }: Spot, shown: number, color: number): void {
    const left = (BEADS * ticksLeft) / lifetime;
    const radius = 0.84 * easeOut((lifetime - ticksLeft) / 15);
    for (let bead = 0; bead < left; bead++) {
      const angle = (2 * Math.PI * bead) / BEADS;
      const size = 0.2 * shown * clamp(left - bead, 0, 1);
      this.parts.pebbles
        .place(x - radius * Math.sin(angle), 0.06, z - radius * Math.cos(angle))
        .scale(size, 0.6 * size, size)
        .tint(color)
        .glow(0.3);
    }
  }

  /** It faces the viewer. Near the top of the window it hangs under the frog, clear of the interface. */
  private signPose({ ticksLeft }: Prize, { x, z }: Spot, size: number): Matrix4 {
    const { camera } = this.stage.rig;
    const exact = ticksLeft / TICKS_PER_SECOND;
    const rise = lerp(1.05, -1.3, easeInOut((new Vector3(x, 0, z).project(camera).y - 0.5) / 0.03));
    const offset = new Vector3(0, rise, rise < 0 ? 1.2 : 0.5).applyQuaternion(camera.quaternion);
    const scale = Math.max(0.01, size * (1 + 0.35 * wobble((Math.ceil(exact) - exact) / 0.5, 1)));
    return new Matrix4().compose(offset.add({ x, y: 0.5, z }), camera.quaternion, new Vector3().setScalar(scale));
  }

  private drawSeconds(matrix: Matrix4, whole: number): void {
    const { pebbles } = this.parts;
    pebbles.place(0, 0, -0.04).within(matrix).scale(0.92, 0.92, 0.06).tint(0xffe9a8).glow(0.15);
    pebbles.place().within(matrix).scale(0.8, 0.8, 0.1);
    pebbles.tint(whole > HURRY_SECONDS ? 0x3a0c3c : 0xc80f2a);
    for (const { x, y, isUpright } of DIGITS[whole] ?? []) {
      pebbles.place(x * (whole === 1 ? 0 : 0.115), y * 0.11, 0.07).within(matrix);
      pebbles.scale(isUpright ? 0.1 : 0.31, isUpright ? 0.3 : 0.1, 0.04).glow(0.25);
    }
  }
}
