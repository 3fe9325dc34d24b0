import { Vector3 } from 'three';
import { PARAMETERS } from './parameters';
import type { Run } from '../../hub/scenes/play-scene';

const LIFE = PARAMETERS.blast.high;

/** An explosion to study. The `blast` dial is its age while it is frozen, and 0 otherwise. */
export class Blast {
  private readonly run: Run;
  private bornAt = -Infinity;
  private isFrozen = false;

  constructor(run: Run) {
    this.run = run;
  }

  private get age(): number {
    return this.run.visit.stage.time - this.bornAt;
  }

  setOff(): void {
    const { stage } = this.run.visit;
    const size = stage.bounds.min.distanceTo(stage.bounds.max);
    const { x, y, z } = stage.bounds.getCenter(new Vector3());
    stage.explode(
      { count: 500, colors: 'random', speed: size * 0.75, life: LIFE, size: size / 65, glow: 0.6 },
      x,
      y + size / 20,
      z,
    );
    this.bornAt = stage.time;
  }

  /** The age at which to freeze: this moment of the explosion, or a fine one of the next. */
  get ageToFreeze(): number {
    return this.age > 0 && this.age < LIFE ? Math.max(Number(this.age.toFixed(2)), 0.01) : 0.35;
  }

  /** Follows the dial, and returns whether that changed the run or the dial. */
  update(): boolean {
    const { run } = this;
    const { dials } = run.visit.plan.setup;
    const wasFrozen = this.isFrozen;
    if (wasFrozen && run.isRunning) dials.blast = 0;
    this.isFrozen = dials.blast > 0;
    if (this.isFrozen && !wasFrozen) {
      if (this.age >= LIFE) this.setOff();
      run.step(0);
    }
    if (this.isFrozen) run.visit.stage.particles.time.value = this.bornAt + dials.blast;
    return this.isFrozen !== wasFrozen;
  }
}
