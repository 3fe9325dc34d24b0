import type { Point } from '../../../navigation';
import { clamp, easeOut, easeOutBack, mix } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import { BOMB_RADIUS, TELEPORTER_RADIUS, type State } from '../state';
import type { Kit } from './kit';
import { bombModel, bonusModel } from './models';
import { EMBER, GOLD, pairColor } from './palette';
import { TURN } from './pen';
import { isInSight } from './sight';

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
  private laidAt = -1;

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

  draw(state: State): void {
    for (let pair = 0; pair < state.teleporters.length; pair++) {
      for (const end of state.teleporters[pair]!) if (isInSight(this.kit.stage, end)) this.drawTeleporter(end, pair);
    }
    this.drawBombs(state);
    this.drawBonuses(state);
  }

  private drawBonuses({ bonuses, bonusesLeft }: State): void {
    const { stage, ink, glow, presence } = this.kit;
    const { time, focus } = stage;
    this.bonuses.clear();
    for (let index = 0; index < bonuses.length; index++) {
      const bonus = bonuses[index]!;
      const gone = bonus.collected ? clamp((time - (this.collectedAt.get(index) ?? -1)) / COLLECT_SECONDS) : 0;
      if (gone === 1 || !isInSight(stage, bonus)) continue;
      const { x, y } = bonus;
      const shown = presence * (1 - gone * gone);
      this.bonuses
        .place(mix(x, focus.x, gone), 0.38 + 0.05 * Math.sin(time * 3 + x + y) + easeOut(gone), mix(y, focus.z, gone))
        .turn(time * 1.6 + x + 6 * gone)
        .scale(0.2 * shown + 1e-3)
        .glow(gone);
      if (this.bonuses.count < MOST_POOLS) glow.pool(x, y, 0.75, GOLD, 0.25 * shown);
      if (bonusesLeft > CALLING) continue;
      const ripple = (time * 0.8) % 1;
      ink.dip(GOLD, 4 * shown * ripple * (1 - ripple) ** 2).arc(x, y, 0.3 + 0.7 * ripple, 0.06);
    }
  }

  private drawBombs({ bombs }: State): void {
    const { stage, ink, glow, presence } = this.kit;
    const { time } = stage;
    const pulse = 0.5 + 0.5 * Math.sin(time * 6);
    this.bombs.clear();
    for (let index = 0; index < bombs.length; index++) {
      if (!isInSight(stage, bombs[index]!)) continue;
      const { x, y } = bombs[index]!;
      const shown = presence * (index === bombs.length - 1 ? easeOutBack((time - this.laidAt) / 0.3) : 1);
      const size = BOMB_RADIUS * Math.max(shown, 1e-3) * (0.94 + 0.08 * pulse);
      this.bombs
        .place(x, size, y)
        .turn(0, 0, -0.35)
        .scale(size)
        .glow(0.4 * pulse);
      glow.pool(x, y, 1.3, EMBER, shown * (0.4 + 0.3 * pulse));
      ink.dip(EMBER, 1.4 * shown).dashes(x, y, 0.52, 0.1, 8, -time);
    }
  }

  /** The ends of a pair share a colour and a number of arms. */
  private drawTeleporter({ x, y }: Point, pair: number): void {
    const { stage, ink, glow, presence } = this.kit;
    const color = pairColor(pair);
    const arms = 2 + (pair % 4);
    const radius = (TELEPORTER_RADIUS + 0.08) * presence + 1e-3;
    glow.pool(x, y, 1.5, color, 0.4 * presence);
    ink.dip(color, 1.6 * presence).arc(x, y, radius, 0.05);
    for (let arm = 0; arm < arms; arm++) {
      const angle = (arm * TURN) / arms - stage.time * 3;
      ink.dip(color, 1.6 * presence).arc(x, y, radius * 0.85, 0.15, angle, 0.8 + 6 / arms, 0.03);
      ink.dip(color, 2.2 * presence, 0.1).arc(x, y, radius * 1.25, 0.13, (arm * TURN) / arms + stage.time, 0.35);
    }
  }
}
