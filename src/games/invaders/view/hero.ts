import { Color, type Matrix4 } from 'three';
import {
  clamp,
  easeInOut,
  easeOut,
  easeOutBack,
  Glide,
  lerp,
  remembered,
  wobble,
  type Part,
  type Stage,
} from '../../../sdk';
import { FAR_Z, FIGHTER_Z, FOOTPRINTS, PIECE_BOX } from '../field';
import { EJECT_TICKS, isArmed } from '../fighter';
import { EXHAUSTS, fighterModel } from '../models';
import { WEAPON_TICKS, WEAPONS } from '../power-ups';
import type { Fighter, State } from '../state';
import { POD_TICKS } from '../tuning';
import { podModel, wingmanModel } from './arcade-models';
import { seated } from './cockpit';
import type { Jets, Lights, Wound } from './lights';
import { POWER_COLORS, SEAT_FLAMES, SEAT_LIGHTS } from './palette';
import { Ring } from './ring';

const SCORCHED = new Color(0x9a7468);
const ENTRY_SECONDS = 0.45;
const GUARD_SIDES = 6;
const GUARD_RADIUS = 1.65;
const POD_SIDES = 20;
const { x: JET_X, z: JET_Z } = EXHAUSTS.fighter;
/** By seat. */
const JETS = SEAT_FLAMES.map((color): Jets => ({ x: JET_X, z: JET_Z, radius: 0.15, color }));
const JET_CORES: Jets = { x: JET_X, z: JET_Z, radius: 0.08, color: 0xbff4ff };
const FIRST_WOUND: Wound = { x: -0.4, z: 0.55 };
const LAST_WOUND: Wound = { x: 0.45, z: 0.4 };

const model = remembered((seat: number) => (seat === 0 ? fighterModel() : wingmanModel()));

/** Draws one seat's fighter: it banks, recoils, flinches, burns, and flies in behind a guard after a loss. */
export class Hero {
  firedAt = -Infinity;
  struckAt = -Infinity;
  enteredAt = -Infinity;
  /** When it last rolled to celebrate. */
  rolledAt = -Infinity;
  private readonly stage: Stage;
  private readonly lights: Lights;
  private readonly seat: number;
  private readonly part: Part;
  private readonly pod: Part | null;
  private readonly tint = new Color();
  private readonly guard: Ring;
  private readonly countdown: Ring;
  private readonly glide = new Glide();
  private x = 0;
  private bank = 0;
  /** From 0 to 1: how far it has flown in. */
  private entered = 1;
  /** How far it has risen or sunk to pass the other fighter. */
  private passing = 0;

  constructor(stage: Stage, lights: Lights, { mode }: State, seat: number) {
    this.stage = stage;
    this.lights = lights;
    this.seat = seat;
    const surface = { roughness: 0.5, shadow: mode.fighters === 1 };
    this.part = stage.add(seat === 0 ? 'fighter' : 'wingman', model(seat), surface);
    this.pod = mode.fighters > 1 ? stage.add(`pod ${seat + 1}`, podModel(), surface) : null;
    this.guard = new Ring(lights.beams, GUARD_SIDES);
    this.countdown = new Ring(lights.beams, POD_SIDES).turned(Math.PI);
  }

  draw(state: State, alpha: number, seconds: number): void {
    const fighter = state.fighters[this.seat]!;
    const isPlaying = state.outcome === 'playing';
    this.follow(state, fighter, alpha, seconds);
    this.part.clear();
    this.pod?.clear();
    if (fighter.inPod) this.drawPod(fighter);
    if (fighter.hull === 0) return;
    if (fighter.safeTicks > 0 && isPlaying) this.drawGuard(fighter);
    if (this.seat === 0 && seated(this.stage) > 0.5) return;
    if (state.fighters.length > 1) this.pass(state.fighters[1 - this.seat]!);
    this.place();
    this.burn(state, fighter, this.shade(state, fighter));
    if (!isPlaying) return;
    this.drawSight(state, fighter);
    if (isArmed(fighter)) this.drawWeapons(fighter);
  }

  private follow({ tuning }: State, { lastX, x }: Fighter, alpha: number, seconds: number): void {
    this.x = lerp(lastX, x, alpha);
    this.glide.kept = Math.exp(-13 * seconds);
    this.bank = this.glide.step(this.bank, (lastX - x) / tuning.fighterSpeed);
    const entering = (this.stage.time - this.enteredAt) / ENTRY_SECONDS;
    this.entered = entering < 1 ? easeOut(entering) : 1;
  }

  /** Two fighters pass one above the other. Under the cockpit the wingman dives deep, so as to hide no bomb. */
  private pass(other: Fighter): void {
    const nearness = easeInOut((3.2 - Math.abs(other.x - this.x)) / 2);
    this.passing = nearness * (0.8 * (this.seat - 0.5) - 3.4 * seated(this.stage));
  }

  private place(): void {
    const { bank, entered } = this;
    const { time } = this.stage;
    const recoil = Math.max(0, 1 - (time - this.firedAt) / 0.2) ** 3;
    const rolled = (time - this.rolledAt) / 1.1;
    const struck = (time - this.struckAt) / 0.5;
    let roll = 0.62 * bank + 0.03 * Math.sin(time * 1.7);
    if (struck < 1) roll += 0.6 * wobble(struck);
    if (rolled < 1) roll += 2 * Math.PI * easeOut(rolled);
    this.part
      .place(this.x, 0.06 * Math.sin(time * 2.6) + this.passing, FIGHTER_Z + 0.18 * recoil + 5 * (1 - entered))
      .turn(0.1 * bank, 0.06 * recoil, roll)
      .scale(entered);
  }

  private shade({ tuning }: State, { hull }: Fighter): Matrix4 {
    const { time, calm } = this.stage;
    return this.part
      .tint(this.tint.setScalar(1).lerp(SCORCHED, 1 - hull / tuning.hull))
      .glow(calm ? 0 : 0.6 * clamp(1 - (time - this.struckAt) * 6, 0, 1))
      .pose();
  }

  private burn({ tuning }: State, { hull }: Fighter, ship: Matrix4): void {
    const { lights } = this;
    const thrust = 1 + 0.45 * Math.abs(this.bank) + 3 * (1 - this.entered);
    lights.exhausts(ship, JETS[this.seat]!, thrust, 0);
    lights.exhausts(ship, JET_CORES, thrust * 0.6, 0);
    if (hull < tuning.hull) lights.fire(ship, FIRST_WOUND, 1.2, 1);
    if (hull === 1) lights.fire(ship, LAST_WOUND, 1.4, 2);
  }

  /** A dashed line of fire, since perspective makes straight ahead hard to judge near the edges. Shields stop it. */
  private drawSight({ pieces }: State, fighter: Fighter): void {
    const { x, entered } = this;
    let endZ = FAR_Z;
    for (let index = isArmed(fighter) ? pieces.length : 0; index < pieces.length; index++) {
      const piece = pieces[index]!;
      if (piece.intact && piece.z > endZ && Math.abs(piece.x - x) <= PIECE_BOX.halfWidth) endZ = piece.z;
    }
    const muzzle = FIGHTER_Z - FOOTPRINTS.fighter.halfLength;
    for (let z = muzzle - 1; z > endZ; z -= 0.9) {
      const nearness = (z - FAR_Z) / (muzzle - FAR_Z);
      this.lights.beams
        .place(x, 0, z)
        .scale(0.022, 0.022, 0.3)
        .tint(SEAT_LIGHTS[this.seat]!)
        .alpha(0.16 * nearness * entered);
    }
  }

  /** A bar behind the fighter for the time left of each weapon. */
  private drawWeapons({ weapons }: Fighter): void {
    let z = FIGHTER_Z + 1.45;
    for (let index = 0; index < WEAPONS.length; index++) {
      const weapon = WEAPONS[index]!;
      const half = (1.2 * weapons[weapon]) / WEAPON_TICKS;
      if (half === 0) continue;
      this.lights
        .from(this.x - half, 0.3, z)
        .bar(2 * half, 0.06)
        .tint(POWER_COLORS[weapon])
        .alpha(0.7);
      z += 0.22;
    }
  }

  private drawGuard({ safeTicks }: Fighter): void {
    this.guard
      .at(this.x, FIGHTER_Z, GUARD_RADIUS)
      .turned(this.stage.time * 2)
      .draw(SEAT_LIGHTS[this.seat]!, clamp(safeTicks / 40, 0, 1) * this.entered);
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
    this.countdown.share = respawnTicks / POD_TICKS;
    this.countdown.at(x, FIGHTER_Z, 1.4 * size).draw(color, 0.8);
    this.lights.flames
      .place(x, 0.3, FIGHTER_Z)
      .turn(0, -Math.PI / 2)
      .scale(0.3, 0.3, 4 * size)
      .tint(color)
      .alpha(0.4);
  }
}
