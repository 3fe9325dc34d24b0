import type { Color } from 'three';
import type { Point } from '../../../navigation';
import { clamp, easeOut, easeOutBack, lerp, type Part } from '../../../sdk';
import { BOMB_RADIUS, TELEPORTER_RADIUS, type Bonus, type State } from '../state';
import type { Kit } from './kit';
import { bombModel, bonusModel } from './models';
import { EMBER, GOLD, pairColor } from './palette';
import { TURN } from './pen';

const SWIRL_RADIUS = TELEPORTER_RADIUS + 0.08;
const COLLECT_SECONDS = 0.3;
/** With this few left, bonuses call out, so that the last is never searched for. */
const CALLING = 3;
/** On a crowded level, only so many bonuses light the paper. */
const MOST_POOLS = 400;

/** Bonuses, bombs and teleporters. */
export class Items {
  private readonly kit: Kit;
  private readonly bonuses: Part;
  private readonly bombs: Part;
  private readonly collectedAt = new Map<number, number>();
  private laidAt = -Infinity;

  // Of the item being drawn.
  x = 0;
  z = 0;
  private shown = 0;
  private gone = 0;

  constructor(kit: Kit) {
    this.kit = kit;
    this.bonuses = kit.stage.add('bonuses', bonusModel(), { roughness: 0.25, shadow: false });
    this.bombs = kit.stage.add('bombs', bombModel(), { roughness: 0.4, shadow: false });
  }

  reset(): void {
    this.collectedAt.clear();
  }

  collect(bonus: number): void {
    this.collectedAt.set(bonus, this.kit.stage.time);
  }

  lay(): void {
    this.laidAt = this.kit.stage.time;
  }

  draw({ teleporters, bombs, bonuses, bonusesLeft }: State): void {
    for (let pair = 0; pair < teleporters.length; pair++) {
      for (let end = 0; end < 2; end++) if (this.visit(teleporters[pair]![end]!)) this.drawTeleporter(pair);
    }
    this.bombs.clear();
    for (let index = 0; index < bombs.length; index++) {
      if (this.visit(bombs[index]!)) this.drawBomb(index === bombs.length - 1);
    }
    this.bonuses.clear();
    for (let index = 0; index < bonuses.length; index++) {
      if (!this.visitBonus(bonuses[index]!, index)) continue;
      this.placeBonus();
      if (this.bonuses.count < MOST_POOLS) this.lightBonus();
      if (bonusesLeft <= CALLING) this.drawCall();
    }
  }

  /** Returns whether the item is to be drawn. */
  private visit(point: Point): boolean {
    this.x = point.x;
    this.z = point.y;
    return this.kit.isInSight(point);
  }

  private visitBonus(bonus: Bonus, index: number): boolean {
    const { stage, presence } = this.kit;
    this.gone = 0;
    if (bonus.collected) this.gone = clamp((stage.time - (this.collectedAt.get(index) ?? -1)) / COLLECT_SECONDS, 0, 1);
    this.shown = presence * (1 - this.gone * this.gone);
    this.x = bonus.x;
    this.z = bonus.y;
    return this.gone < 1 && this.kit.isInSight(bonus);
  }

  private placeBonus(): void {
    const { time, focus } = this.kit.stage;
    const { x, z, gone } = this;
    this.bonuses
      .place(lerp(x, focus.x, gone), 0.38 + 0.05 * Math.sin(time * 3 + x + z) + easeOut(gone), lerp(z, focus.z, gone))
      .turn(time * 1.6 + x + 6 * gone)
      .scale(0.2 * this.shown + 1e-3)
      .glow(gone);
  }

  private lightBonus(): void {
    const { glow } = this.kit;
    glow.radius = 0.75;
    glow.strength = 0.25 * this.shown;
    glow.pool(this, GOLD);
  }

  private drawCall(): void {
    const { stage, ink } = this.kit;
    const ripple = (stage.time * 0.8) % 1;
    ink.dip(GOLD, 4 * this.shown * ripple * (1 - ripple) ** 2).nib(0.06);
    ink.at(this.x, this.z).arc(0.3 + 0.7 * ripple);
  }

  private drawBomb(isLatest: boolean): void {
    const { time } = this.kit.stage;
    const pulse = 0.5 + 0.5 * Math.sin(time * 6);
    this.shown = this.kit.presence * easeOutBack(isLatest ? (time - this.laidAt) / 0.3 : 1);
    const size = BOMB_RADIUS * Math.max(this.shown, 1e-3) * (0.94 + 0.08 * pulse);
    this.bombs
      .place(this.x, size, this.z)
      .turn(0, 0, -0.35)
      .scale(size)
      .glow(0.4 * pulse);
    this.lightBomb();
  }

  private lightBomb(): void {
    const { stage, ink, glow } = this.kit;
    const { x, z, shown } = this;
    glow.radius = 1.3;
    glow.strength = shown * (0.55 + 0.15 * Math.sin(stage.time * 6));
    glow.pool(this, EMBER);
    ink.dip(EMBER, 1.4 * shown).nib(0.1);
    ink.at(x, z).dashes(0.52, 8, -stage.time);
  }

  /** The ends of a pair share a colour and a number of arms. */
  private drawTeleporter(pair: number): void {
    const { ink, glow, presence } = this.kit;
    const color = pairColor(pair);
    const arms = 2 + (pair % 4);
    this.shown = presence + 1e-3;
    glow.radius = 1.5;
    glow.strength = 0.4 * presence;
    glow.pool(this, color);
    ink.dip(color, 1.6 * presence).nib(0.05);
    ink.at(this.x, this.z).arc(SWIRL_RADIUS * this.shown);
    for (let arm = 0; arm < arms; arm++) this.drawArm(color, arm, arms);
  }

  private drawArm(color: Color, arm: number, arms: number): void {
    const { stage, ink, presence } = this.kit;
    const radius = SWIRL_RADIUS * this.shown;
    const angle = (arm * TURN) / arms;
    ink.dip(color, 1.6 * presence).nib(0.15);
    ink.spiral(radius * 0.85, 0.03, angle - stage.time * 3, 0.8 + 6 / arms);
    ink.dip(color, 2.2 * presence, 0.1).nib(0.13);
    ink.arc(radius * 1.25, angle + stage.time, 0.35);
  }
}
