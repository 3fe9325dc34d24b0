import { Vector3 } from 'three';
import { PARAMETERS, type LectureView } from './parameters';
import type { StageScene } from '../../hub/scenes/stage-scene';

const LIFE = PARAMETERS.blast.high;

/** An explosion to study. The `blast` parameter is its age while it is frozen, and 0 otherwise. */
export class Blast {
  private readonly scene: StageScene;
  private bornAt = -Infinity;
  private isFrozen = false;

  constructor(scene: StageScene) {
    this.scene = scene;
  }

  private get age(): number {
    return this.scene.stage.time - this.bornAt;
  }

  setOff(): void {
    const { stage } = this.scene;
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

  /** Follows the parameter. */
  update(): void {
    const { scene } = this;
    const view = scene.view as LectureView;
    const wasFrozen = this.isFrozen;
    if (wasFrozen && scene.isRunning) view.blast = 0;
    this.isFrozen = view.blast > 0;
    if (this.isFrozen && !wasFrozen) {
      if (this.age >= LIFE) this.setOff();
      scene.step(0);
    }
    if (this.isFrozen) scene.stage.particles.time.value = this.bornAt + view.blast;
  }
}
