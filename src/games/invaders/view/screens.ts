import type { Matrix4 } from 'three';
import type { Part } from '../../../sdk';
import { SECTIONS } from '../bosses';
import { AMBER, DANGER, ENEMY_COLORS, FIGHTER_LIGHT, POWER_COLORS, SEAT_LIGHTS } from '../colors';
import { FAR_Z, HALF_WIDTH, NEAR_Z } from '../field';
import { WEAPON_TICKS, WEAPONS } from '../power-ups';
import type { Fighter, Point, State } from '../state';
import { SCREEN } from './cockpit-model';
import { BOSS_LIGHTS } from './palette';

const RADAR_FAR_Z = FAR_Z - 1.5;

/** Lights a rectangle of one screen. `u` and `v`, its middle, run from -0.5 to 0.5, rightwards and upwards. */
type Fill = (u: number, v: number, width: number, height: number, color: number) => Part;

function drawRadar(fill: Fill, { pieces, bombs, capsules, enemies, fighters, boss, bonusShip }: State): void {
  const across = 2 * HALF_WIDTH + 1;
  const along = NEAR_Z - RADAR_FAR_Z;
  function blip({ x, z }: Point, width: number, length: number, color: number): void {
    if (Math.abs(x) > HALF_WIDTH || z < RADAR_FAR_Z || z > NEAR_Z) return;
    fill(x / across, 0.5 - (z - RADAR_FAR_Z) / along, width / across, length / along, color).alpha(0.6);
  }

  fill(0, 0, 1, 1, 0x1c5cff).alpha(0.025);
  for (const piece of pieces) if (piece.intact) blip(piece, 0.46, 0.46, 0x159a9c);
  for (const bomb of bombs) blip(bomb, 0.7, 1.1, DANGER);
  for (const capsule of capsules) blip(capsule, 1.3, 1.5, POWER_COLORS[capsule.power]);
  for (const enemy of enemies) if (enemy.health > 0) blip(enemy, 1.4, 1.2, ENEMY_COLORS[enemy.kind]);
  if (bonusShip) blip(bonusShip, 2.4, 1, AMBER);
  boss?.sections.forEach((section, index) => {
    const { halfWidth, halfLength } = SECTIONS[index]!.box;
    if (section.health > 0) blip(section, 1.8 * halfWidth, 1.8 * halfLength, BOSS_LIGHTS[boss.kind]);
  });
  fighters.forEach(({ x, z, hull, inPod }, seat) => {
    if (hull > 0) blip({ x, z: z + 0.5 }, 2.1, 1, SEAT_LIGHTS[seat]!);
    if (hull > 0 || inPod) blip({ x, z: z - 0.5 }, 0.8, 1.4, SEAT_LIGHTS[seat]!);
  });
}

/** The hull's plates, the gun's reload, and the time left of each weapon. */
function drawGauges(fill: Fill, { tuning }: State, { hull, reload, weapons }: Fighter): void {
  const pitch = 0.9 / tuning.hull;
  const hullColor = hull === 1 ? DANGER : FIGHTER_LIGHT;
  for (let plate = 0; plate < tuning.hull; plate++) {
    fill((plate + 0.5) * pitch - 0.45, 0.3, pitch * 0.86, 0.24, hullColor).alpha(plate < hull ? 0.4 : 0.02);
  }
  function meter(row: number, share: number, color: number): void {
    const v = 0.05 - 0.145 * row;
    fill(0, v, 0.88, 0.08, color).alpha(0.02);
    fill(0.44 * (share - 1), v, 0.88 * share, 0.08, color).alpha(0.35);
  }
  meter(0, 1 - reload / tuning.reloadTicks, 0xbfd4ff);
  WEAPONS.forEach((weapon, index) => meter(index + 1, weapons[weapon] / WEAPON_TICKS, POWER_COLORS[weapon]));
}

/** The cockpit's two screens: the radar on the left, and the gauges on the right. */
export function drawScreens(beams: Part, canopy: Matrix4, state: State, fighter: Fighter): void {
  function screenAt(x: number): Fill {
    return (u, v, width, height, color) =>
      beams
        .place(x + (u - width / 2) * SCREEN.width, SCREEN.y + v * SCREEN.height, SCREEN.z + 0.003)
        .turn(Math.PI / 2)
        .scale(0.001, (height * SCREEN.height) / 2, width * SCREEN.width)
        .within(canopy)
        .tint(color);
  }
  drawRadar(screenAt(-SCREEN.x), state);
  drawGauges(screenAt(SCREEN.x), state, fighter);
}
