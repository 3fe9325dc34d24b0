import { clamp, easeOutBack, lerp, type Part, type Stage } from '../../../sdk';
import { BONUS_REACH } from '../bonus-ship';
import { POWER_COLORS } from '../colors';
import { NEAR_Z, SHIELD_Z } from '../field';
import { POWERS } from '../power-ups';
import { SOUNDS } from '../sounds';
import type { BonusShip, Capsule, State } from '../state';
import { bonusShipModel, capsuleModel } from './arcade-models';
import type { Lights } from './lights';
import { FLYING } from './palette';

const WARBLE_SECONDS = 0.42;

/** Draws what is worth chasing: the bonus ship and the capsules. */
export class Pickups {
  private readonly stage: Stage;
  private readonly lights: Lights;
  private readonly ship: Part;
  /** In the order of `POWERS`. */
  private readonly capsules: Part[];
  private warbleIn = 0;

  constructor(stage: Stage, lights: Lights) {
    this.stage = stage;
    this.lights = lights;
    this.ship = stage.add('bonus ship', bonusShipModel(), FLYING);
    this.capsules = POWERS.map((power) => stage.add(`${power} capsule`, capsuleModel(power), FLYING));
  }

  draw({ bonusShip, capsules }: State, alpha: number, seconds: number): void {
    this.ship.clear();
    for (const part of this.capsules) part.clear();
    if (bonusShip) this.drawShip(bonusShip, alpha, seconds);
    for (const capsule of capsules) this.drawCapsule(capsule, alpha);
  }

  private drawShip({ lastX, x: nextX, z, velocity }: BonusShip, alpha: number, seconds: number): void {
    const { stage, lights } = this;
    const x = lerp(lastX, nextX, alpha);
    const size = clamp((BONUS_REACH - Math.abs(x)) / 1.5, 0, 1);
    // It clears the towers at the corners, and from the cockpit it shows above the formation.
    const y =
      0.35 + 0.6 * stage.rig.riding + 0.9 * clamp((Math.abs(x) - 10.5) / 2, 0, 1) + 0.1 * Math.sin(stage.time * 5);
    this.ship
      .place(x, y, z)
      .turn(stage.time * 3)
      .scale(size);
    lights.flames
      .place(x, y, z)
      .turn((-Math.sign(velocity) * Math.PI) / 2)
      .scale(0.5 * size, 0.25 * size, 4.5 * size * lights.flicker(8))
      .tint(0xffb030)
      .alpha(0.45);
    if ((this.warbleIn -= seconds) >= 0) return;
    this.warbleIn = WARBLE_SECONDS;
    stage.play(SOUNDS.warble, x, 0, z);
  }

  private drawCapsule({ x, lastZ, z: nextZ, fromZ, power }: Capsule, alpha: number): void {
    const { time, rig } = this.stage;
    const z = lerp(lastZ, nextZ, alpha);
    const size = 1.1 * easeOutBack((z - fromZ) / 1.2) * clamp(NEAR_Z + 1 - z, 0, 1);
    const y = 0.45 + 0.6 * clamp(2 - Math.abs(z - SHIELD_Z) / 1.2, 0, 1);
    // It shows its face to any camera.
    const tilt = Math.PI / 2 - rig.pose.pitch;
    this.capsules[POWERS.indexOf(power)]!.place(x, y, z)
      .turn(rig.pose.yaw, tilt, 0.25 * Math.sin(time * 4))
      .scale(size * (1 + 0.05 * Math.sin(time * 8)));
    this.lights.flames
      .place(x, y - 0.2, z - 0.4)
      .turn(Math.PI)
      .scale(0.5 * size, 0.1, 2.6 * size)
      .tint(POWER_COLORS[power])
      .alpha(0.22);
  }
}
