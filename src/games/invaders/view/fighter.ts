import { Color, Matrix4 } from 'three';
import {
  clamp,
  damp,
  easeInOut,
  easeOut,
  easeOutBack,
  Flash,
  lerp,
  remembered,
  wobble,
  type Part,
  type Stage,
} from '../../../sdk';
import { POWER_COLORS, SEAT_LIGHTS } from '../colors';
import { FAR_Z, FIGHTER_Z, FOOTPRINTS, PIECE_BOX } from '../field';
import { EJECT_TICKS, isArmed } from '../fighter';
import { EXHAUSTS, fighterModel } from '../models';
import { WEAPON_TICKS, WEAPONS } from '../power-ups';
import type { Fighter, State } from '../state';
import { POD_TICKS } from '../tuning';
import { podModel, wingmanModel } from './arcade-models';
import { cockpitBlend } from './cockpit';
import type { Shades } from './deck';
import type { Lights } from './lights';
import { FLYING, scorched, SEAT_FLAMES } from './palette';

const SOOT = new Color(0x9a7468);
const ENTRY_SECONDS = 0.45;
/** The arrow over a player's own fighter: large as a wave or a life begins, and then small. */
const POINTER = { first: 1.1, later: 0.6, seconds: 2.5 };

const model = remembered((seat: number) => (seat === 0 ? fighterModel() : wingmanModel()));

/** Draws one seat's fighter: it banks, recoils, flinches, burns, and flies in behind a guard after a loss. */
export class FighterView {
  firedAt = -Infinity;
  enteredAt = -Infinity;
  /** When it last rolled to celebrate. */
  rolledAt = -Infinity;
  private readonly stage: Stage;
  private readonly lights: Lights;
  private readonly shades: Shades;
  private readonly seat: number;
  private readonly ownSeat: number | null;
  private readonly part: Part;
  private readonly pod: Part | null;
  private readonly flash: Flash;
  private struckAt = -Infinity;
  private bank = 0;
  private x: number;
  private pointer = POINTER.first;
  private pointedAt: number;

  constructor(
    stage: Stage,
    lights: Lights,
    shades: Shades,
    { mode, fighters }: State,
    seat: number,
    ownSeat: number | null,
  ) {
    this.stage = stage;
    this.lights = lights;
    this.shades = shades;
    this.flash = new Flash(stage, 0.17);
    this.seat = seat;
    this.ownSeat = ownSeat;
    this.x = fighters[seat]!.x;
    this.pointedAt = stage.time;
    const surface = { ...FLYING, roughness: 0.5 };
    this.part = stage.add(seat === 0 ? 'fighter' : 'wingman', model(seat), surface);
    this.pod = mode.fighters > 1 ? stage.add(`pod ${seat + 1}`, podModel(), surface) : null;
  }

  strike(): void {
    this.struckAt = this.stage.time;
    this.flash.start();
  }

  draw(state: State, alpha: number, seconds: number): void {
    const { stage, lights, seat } = this;
    const fighter = state.fighters[seat]!;
    const isPlaying = state.outcome === 'playing';
    const x = this.follow(state, lerp(fighter.lastX, fighter.x, alpha), seconds);
    const entered = easeOut((stage.time - this.enteredAt) / ENTRY_SECONDS);
    this.bank = damp(this.bank, (fighter.lastX - fighter.x) / state.tuning.fighterSpeed, 13, seconds);
    this.part.clear();
    this.pod?.clear();
    if (fighter.inPod) this.drawPod(fighter);
    if (seat === this.ownSeat && isPlaying) this.drawPointer(state, fighter, x, seconds);
    if (fighter.hull === 0) return;
    if (fighter.safeTicks > 0 && isPlaying) {
      const guard = { sides: 6, radius: 1.65, turn: stage.time * 2 };
      lights.ring([x, 0, FIGHTER_Z], guard, SEAT_LIGHTS[seat]!, clamp(fighter.safeTicks / 40, 0, 1) * entered);
    }
    if (seat === (this.ownSeat ?? 0) && cockpitBlend(stage) > 0.5) return;
    this.drawShip(state, fighter, x, entered);
    if (!isPlaying) return;
    this.drawSight(state, fighter, x, entered);
    this.drawWeapons(fighter, x);
  }

  /** A partner who is elsewhere glides to where a corrected prediction puts them. */
  private follow({ tuning, fighters }: State, x: number, seconds: number): number {
    const isRemote = this.ownSeat !== null && this.seat !== this.ownSeat && fighters[this.seat]!.hull > 0;
    const hasJumped = Math.abs(x - this.x) > tuning.fighterSpeed * (1 + 60 * seconds);
    this.x = isRemote && hasJumped ? damp(this.x, x, 30, seconds) : x;
    return this.x;
  }

  /** It faces the camera. From the cockpit there is no doubt. */
  private drawPointer({ phase }: State, { hull, inPod }: Fighter, x: number, seconds: number): void {
    const { time, rig } = this.stage;
    if (phase === 'arriving' || hull === 0) this.pointedAt = time;
    this.pointer = damp(
      this.pointer,
      time - this.pointedAt < POINTER.seconds ? POINTER.first : POINTER.later,
      6,
      seconds,
    );
    const size = this.pointer * (1 - rig.riding);
    if (size <= 0 || (hull === 0 && !inPod)) return;
    const pose = new Matrix4().makeRotationFromQuaternion(rig.camera.quaternion).setPosition(x, 0.5, FIGHTER_Z);
    const tip = 0.9 + 0.7 * Math.sin(rig.pose.pitch) ** 2 + 0.25 * size * Math.abs(Math.sin(time * 4));
    for (const side of [-1, 1]) {
      const end = this.lights.line([0, tip, 1], [0.7 * side * size, tip + 0.8 * size, 1], 0xffffff, 0.11 * size);
      end.within(pose).alpha(0.9);
    }
  }

  /** From 0 to 1: how nearly the other fighter is in the same place. */
  private nearness({ fighters }: State, x: number): number {
    const other = fighters[1 - this.seat];
    return other ? easeInOut((3.2 - Math.abs(other.x - x)) / 2) : 0;
  }

  private drawShip(state: State, { hull }: Fighter, x: number, entered: number): void {
    const { lights, bank } = this;
    const { time } = this.stage;
    const recoil = Math.max(0, 1 - (time - this.firedAt) / 0.2) ** 3;
    const flinch = 0.6 * wobble((time - this.struckAt) / 0.5);
    const victoryRoll = 2 * Math.PI * easeOut((time - this.rolledAt) / 1.1);
    // Two fighters pass one above the other. Under the cockpit the wingman drops and dwindles, so as to hide no bomb.
    const nearness = this.nearness(state, x);
    const ducked = nearness * cockpitBlend(this.stage);
    const y = 0.06 * Math.sin(time * 2.6) + lerp(nearness * (0.8 * this.seat - 0.2), -0.7, ducked);
    const size = entered * (1 - 0.6 * ducked);
    this.shades.cast(x, FIGHTER_Z, FOOTPRINTS.fighter, size);
    const ship = this.part
      .place(x, y, FIGHTER_Z + 0.18 * recoil + 5 * (1 - entered))
      .turn(0.1 * bank, 0.06 * recoil, 0.62 * bank + 0.03 * Math.sin(time * 1.7) + flinch + victoryRoll)
      .scale(size)
      .tint(scorched(SOOT, 1 - hull / state.tuning.hull))
      .glow(0.6 * this.flash.level)
      .pose();
    const thrust = 1 + 0.45 * Math.abs(bank) + 3 * (1 - entered);
    const { x: jetX, z: jetZ } = EXHAUSTS.fighter;
    lights.exhausts(ship, { x: jetX, z: jetZ, radius: 0.15, color: SEAT_FLAMES[this.seat]! }, thrust, 0);
    lights.exhausts(ship, { x: jetX, z: jetZ, radius: 0.08, color: 0xbff4ff }, thrust * 0.6, 0);
    if (hull < state.tuning.hull) lights.fire(ship, -0.4, 0.55, 1.2, 1);
    if (hull === 1) lights.fire(ship, 0.45, 0.4, 1.4, 2);
  }

  /** A line of fire, since perspective makes straight ahead hard to judge near the edges. Shields stop it. */
  private drawSight({ pieces }: State, fighter: Fighter, x: number, entered: number): void {
    const inLine = pieces.filter((piece) => piece.intact && Math.abs(piece.x - x) <= PIECE_BOX.halfWidth);
    const endZ = isArmed(fighter) ? FAR_Z : Math.max(FAR_Z, ...inLine.map(({ z }) => z));
    const muzzle = FIGHTER_Z - FOOTPRINTS.fighter.halfLength;
    this.lights.flames
      .place(x, 0, muzzle)
      .turn(Math.PI)
      .scale(0.05, 0.02, muzzle - endZ)
      .tint(SEAT_LIGHTS[this.seat]!)
      .alpha(0.14 * entered);
  }

  /** A bar behind the fighter for the time left of each weapon. */
  private drawWeapons({ weapons }: Fighter, x: number): void {
    WEAPONS.filter((weapon) => weapons[weapon] > 0).forEach((weapon, row) => {
      const half = (1.2 * weapons[weapon]) / WEAPON_TICKS;
      this.lights.bar([x - half, 0.3, FIGHTER_Z + 1.45 + 0.22 * row], 2 * half, 0.06, POWER_COLORS[weapon]).alpha(0.7);
    });
  }

  /** The pod, a beacon over it, and a ring that counts down. */
  private drawPod({ x, respawnTicks }: Fighter): void {
    const { time } = this.stage;
    const color = SEAT_LIGHTS[this.seat]!;
    const size = easeOutBack((POD_TICKS - respawnTicks) / EJECT_TICKS);
    this.pod!.place(x, 0.12 * Math.sin(time * 4), FIGHTER_Z)
      .turn(time, 0.2)
      .scale(1.2 * size)
      .tint(color);
    const countdown = { sides: 20, radius: 1.4 * size, turn: Math.PI, share: respawnTicks / POD_TICKS };
    this.lights.ring([x, 0, FIGHTER_Z], countdown, color, 0.8);
    this.lights.flames
      .place(x, 0.3, FIGHTER_Z)
      .turn(0, -Math.PI / 2)
      .scale(0.3, 0.3, 4 * size)
      .tint(color)
      .alpha(0.4);
  }
}
