import { Matrix4 } from 'three';
import type { Part } from '../../../sdk';
import { SECTIONS } from '../bosses';
import { FAR_Z, HALF_WIDTH, NEAR_Z } from '../field';
import { ENEMY_COLORS, FIGHTER_LIGHT } from '../models';
import { WEAPON_TICKS, WEAPONS } from '../power-ups';
import type { State } from '../state';
import { SCREEN } from './cockpit-model';
import { AMBER, BOSS_LIGHTS, DANGER, POWER_COLORS, SEAT_LIGHTS } from './palette';

const RADAR_FAR_Z = FAR_Z - 1.5;
const RADAR = -1;
const GAUGES = 1;

/** A mark on the radar, in the field's units, and how far behind its owner it lies. */
interface Blip {
  width: number;
  length: number;
  behind: number;
}

const sized = (width: number, length: number, behind = 0): Blip => ({ width, length, behind });
const BLIPS = {
  enemy: sized(1.4, 1.2),
  piece: sized(0.46, 0.46),
  bomb: sized(0.7, 1.1),
  capsule: sized(1.3, 1.5),
  bonusShip: sized(2.4, 1),
  wings: sized(2.1, 1, 0.5),
  nose: sized(0.8, 1.4, -0.5),
  sections: SECTIONS.map(({ box }) => sized(1.8 * box.halfWidth, 1.8 * box.halfLength)),
};

/** The cockpit's two screens: the radar on the left, and the gauges on the right. */
export class Screens {
  /** The canopy's. */
  readonly frame = new Matrix4();
  private readonly beams: Part;
  /** The middle and size of the next patch. `u` and `v` run from -0.5 to 0.5, rightwards and upwards. */
  private readonly area = { u: 0, v: 0, width: 1, height: 1 };

  constructor(beams: Part) {
    this.beams = beams;
  }

  draw(state: State): void {
    this.over(0, 0, 1, 1).patch(RADAR, 0x1c5cff).alpha(0.025);
    this.drawField(state);
    this.drawShips(state);
    this.drawHull(state);
    for (let row = 0; row <= WEAPONS.length; row++) this.drawMeter(state, row);
  }

  private over(u: number, v: number, width: number, height: number): this {
    const { area } = this;
    area.u = u;
    area.v = v;
    area.width = width;
    area.height = height;
    return this;
  }

  private patch(side: number, color: number): Part {
    const { u, v, width, height } = this.area;
    return this.beams
      .place(side * SCREEN.x + (u - width / 2) * SCREEN.width, SCREEN.y + v * SCREEN.height, SCREEN.z + 0.003)
      .turn(Math.PI / 2)
      .scale(0.001, (height * SCREEN.height) / 2, width * SCREEN.width)
      .within(this.frame)
      .tint(color);
  }

  private blip(x: number, z: number, blip: Blip, color: number): void {
    // It only notes its numbers, so that it is small enough to be inlined: else each is boxed.
    this.area.u = x;
    this.area.v = z;
    this.mark(blip, color);
  }

  private mark({ width, length, behind }: Blip, color: number): void {
    const x = this.area.u;
    const z = this.area.v + behind;
    if (Math.abs(x) > HALF_WIDTH || z < RADAR_FAR_Z || z > NEAR_Z) return;
    const across = 2 * HALF_WIDTH + 1;
    const along = NEAR_Z - RADAR_FAR_Z;
    this.over(x / across, 0.5 - (z - RADAR_FAR_Z) / along, width / across, length / along);
    this.patch(RADAR, color).alpha(0.6);
  }

  private drawField({ pieces, bombs, capsules }: State): void {
    for (let at = 0; at < pieces.length; at++) {
      if (pieces[at]!.intact) this.blip(pieces[at]!.x, pieces[at]!.z, BLIPS.piece, 0x159a9c);
    }
    for (let at = 0; at < bombs.length; at++) this.blip(bombs[at]!.x, bombs[at]!.z, BLIPS.bomb, DANGER);
    for (let at = 0; at < capsules.length; at++) {
      this.blip(capsules[at]!.x, capsules[at]!.z, BLIPS.capsule, POWER_COLORS[capsules[at]!.power]);
    }
  }

  private drawShips({ enemies, fighters, boss, bonusShip }: State): void {
    for (let at = 0; at < enemies.length; at++) {
      const enemy = enemies[at]!;
      if (enemy.health > 0) this.blip(enemy.x, enemy.z, BLIPS.enemy, ENEMY_COLORS[enemy.kind]);
    }
    if (bonusShip) this.blip(bonusShip.x, bonusShip.z, BLIPS.bonusShip, AMBER);
    for (let at = 0; boss && at < SECTIONS.length; at++) {
      const section = boss.sections[at]!;
      if (section.health > 0) this.blip(section.x, section.z, BLIPS.sections[at]!, BOSS_LIGHTS[boss.kind]);
    }
    for (let seat = 0; seat < fighters.length; seat++) {
      const fighter = fighters[seat]!;
      if (fighter.hull > 0) this.blip(fighter.x, fighter.z, BLIPS.wings, SEAT_LIGHTS[seat]!);
      if (fighter.hull > 0 || fighter.inPod) this.blip(fighter.x, fighter.z, BLIPS.nose, SEAT_LIGHTS[seat]!);
    }
  }

  private drawHull({ fighter, tuning }: State): void {
    const pitch = 0.9 / tuning.hull;
    for (let plate = 0; plate < tuning.hull; plate++) {
      this.over((plate + 0.5) * pitch - 0.45, 0.3, pitch * 0.86, 0.24)
        .patch(GAUGES, fighter.hull === 1 ? DANGER : FIGHTER_LIGHT)
        .alpha(plate < fighter.hull ? 0.4 : 0.02);
    }
  }

  /** The first row is the gun's reload, and the others the time left of each weapon. */
  private drawMeter({ fighter, tuning }: State, row: number): void {
    const weapon = row === 0 ? null : WEAPONS[row - 1]!;
    const share = weapon ? fighter.weapons[weapon] / WEAPON_TICKS : 1 - fighter.reload / tuning.reloadTicks;
    const color = weapon ? POWER_COLORS[weapon] : 0xbfd4ff;
    const v = 0.05 - 0.145 * row;
    this.over(0, v, 0.88, 0.08).patch(GAUGES, color).alpha(0.02);
    this.over(0.44 * (share - 1), v, 0.88 * share, 0.08)
      .patch(GAUGES, color)
      .alpha(0.35);
  }
}
