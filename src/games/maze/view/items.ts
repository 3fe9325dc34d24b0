import type { Point } from '../../../navigation';
import { easeOut, easeOutBack, lerp, pulse, type Part } from '../../../sdk';
import { PAIR_COLORS } from '../colors';
import { BOMB_RADIUS, TELEPORTER_RADIUS, type State } from '../state';
import type { DrawContext } from './context';
import { bombModel, bonusModel } from './models';
import { EMBER, GOLD, pairColor } from './palette';
import { TURN } from './pen';

const SWIRL_RADIUS = TELEPORTER_RADIUS + 0.08;
const BOMB_SIZE = 1.2 * BOMB_RADIUS;
const COLLECT_SECONDS = 0.3;
/** With this few left, bonuses call out, so that the last is never searched for. */
const CALLING = 3;
/** On a crowded level, only so many bonuses light the paper. */
const MOST_POOLS = 400;

/** Bonuses, bombs and teleporters. */
export class Items {
  private readonly context: DrawContext;
  private readonly bonuses: Part;
  private readonly bombs: Part;
  private readonly collectedAt = new Map<number, number>();
  private laidAt = -Infinity;

  constructor(context: DrawContext) {
    this.context = context;
    this.bonuses = context.stage.add('bonuses', bonusModel(), { roughness: 0.25, shadow: false });
    this.bombs = context.stage.add('bombs', bombModel(), { roughness: 0.4, shadow: false });
  }

  reset(): void {
    this.collectedAt.clear();
  }

  collect(bonus: number): void {
    this.collectedAt.set(bonus, this.context.stage.time);
  }

  lay(): void {
    this.laidAt = this.context.stage.time;
  }

  draw({ teleporters, bombs, bonuses, bonusesLeft }: State): void {
    const { context } = this;
    const { time } = context.stage;
    teleporters.forEach((pads, pair) => {
      for (const pad of pads) if (context.isInSight(pad)) this.drawTeleporter(pad, pair);
    });
    this.bombs.clear();
    for (const bomb of bombs) {
      if (context.isInSight(bomb)) this.drawBomb(bomb, bomb === bombs.at(-1) ? (time - this.laidAt) / 0.3 : 1);
    }
    this.bonuses.clear();
    bonuses.forEach((bonus, index) => {
      const gone = bonus.collected ? (time - (this.collectedAt.get(index) ?? -1)) / COLLECT_SECONDS : 0;
      if (gone < 1 && context.isInSight(bonus)) this.drawBonus(bonus, gone, bonusesLeft <= CALLING);
    });
  }

  /** A collected one flies into the player as `gone` runs from 0 to 1. */
  private drawBonus(bonus: Point, gone: number, isCalling: boolean): void {
    const { stage, ink, glow, presence } = this.context;
    const { time, focus } = stage;
    const { x, y } = bonus;
    const shown = presence * (1 - gone * gone);
    this.bonuses
      .place(lerp(x, focus.x, gone), 0.44 + 0.04 * Math.sin(time * 3 + x + y) + easeOut(gone), lerp(y, focus.z, gone))
      .turn(time * 1.6 + x + 6 * gone)
      .scale(0.25 * shown + 1e-3)
      .glow(gone);
    if (this.bonuses.count < MOST_POOLS) glow.pool(bonus, GOLD, 0.6, 0.25 * shown);
    glow.shadow(bonus, 0.2 * shown);
    if (!isCalling) return;
    const ripple = (time * 0.8) % 1;
    ink.arc({ color: GOLD, strength: 4 * shown * ripple * (1 - ripple) ** 2, width: 0.06 }, bonus, 0.3 + 0.7 * ripple);
  }

  private drawBomb(bomb: Point, grown: number): void {
    const { stage, ink, glow, presence } = this.context;
    const beat = pulse(stage, 1);
    const shown = presence * easeOutBack(grown);
    const at = this.context.clearOfWalls(bomb, BOMB_SIZE);
    const size = BOMB_SIZE * Math.max(shown, 1e-3) * (0.94 + 0.08 * beat);
    this.bombs
      .place(at.x, size, at.y)
      .turn(0, 0, -0.35)
      .scale(size)
      .glow(0.4 * beat);
    glow.shadow(at, size);
    glow.pool(at, EMBER, 1.3, shown * (0.4 + 0.3 * beat));
    ink.dashes({ color: EMBER, strength: 1.4 * shown, width: 0.1 }, at, 0.58, 8, -stage.time);
  }

  /** The ends of a pair share a colour and a number of arms. */
  private drawTeleporter(pad: Point, pair: number): void {
    const { stage, ink, glow, presence } = this.context;
    const color = pairColor(pair);
    const arms = 2 + (pair % PAIR_COLORS.length);
    const radius = SWIRL_RADIUS * (presence + 1e-3);
    const swirl = { color, strength: 1.6 * presence, width: 0.15 };
    const rim = { color, strength: 2.2 * presence, width: 0.13, height: 0.1 };
    glow.pool(pad, color, 1.5, 0.4 * presence);
    ink.arc({ ...swirl, width: 0.05 }, pad, radius);
    for (let arm = 0; arm < arms; arm++) {
      const angle = (arm * TURN) / arms;
      ink.arc(swirl, pad, radius * 0.85, angle - stage.time * 3, 0.8 + 6 / arms, 0.03);
      ink.arc(rim, pad, radius * 1.25, angle + stage.time, 0.35);
    }
  }
}
