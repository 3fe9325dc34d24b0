import { clamp, type Stage } from '../../../sdk';
import { BOTTOM_Z, FAR_Z, HALF_WIDTH, ROW_GAP } from '../field';
import type { State } from '../state';
import type { Lights } from './lights';
import { DECK_Y } from './station';

/** The line that the formation must not cross. It throbs when they are within four rows of it. */
export class BottomLine {
  private readonly stage: Stage;
  private readonly lights: Lights;
  private alarm = 1;

  constructor(stage: Stage, lights: Lights) {
    this.stage = stage;
    this.lights = lights;
  }

  /** Clears the beams and begins them with the line, which is kept as it is while there is no alarm. */
  begin({ enemies }: State): void {
    let front = FAR_Z;
    for (let index = 0; index < enemies.length; index++) {
      const { health, z, dive } = enemies[index]!;
      if (health > 0 && !dive && z > front) front = z;
    }
    const alarm = clamp(1 - (BOTTOM_Z - front - ROW_GAP) / (3 * ROW_GAP), 0, 1);
    const isKept = alarm === 0 && this.alarm === 0;
    this.alarm = alarm;
    this.lights.beams.clear(Number(isKept));
    if (!isKept) this.place();
  }

  private place(): void {
    const { stage, alarm } = this;
    const throb = stage.calm ? 1 : 0.6 + 0.4 * Math.sin(stage.time * 7);
    this.lights
      .from(-HALF_WIDTH - 0.4, DECK_Y, BOTTOM_Z)
      .bar(2 * HALF_WIDTH + 0.8, 0.07 + 0.03 * alarm)
      .tint(0xff3048)
      .alpha(0.7 + 0.3 * alarm * throb)
      .glow(alarm * 0.6);
  }
}
