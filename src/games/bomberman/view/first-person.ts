import { ChaseMount, damp, type Stage } from '../../../sdk';
import type { State } from '../state';
import type { HeroFigure } from './hero';

/** Above the crates, so that what is coming can be seen. */
const EYE_HEIGHT = 1.15;
const SPECTATOR_HEIGHT = 2.6;

/** Carries the first-person camera with one hero. One who is out rises, and turns to watch the others. */
export class FirstPersonCamera {
  private readonly stage: Stage;
  private readonly chaseMount: ChaseMount;
  private readonly seat: number;
  private risen: number;

  constructor(stage: Stage, { heroes }: State, seat: number) {
    this.seat = seat;
    this.stage = stage;
    this.chaseMount = new ChaseMount(stage.rig.mount);
    this.risen = Number(heroes[seat]!.isOut);
  }

  follow({ heroes }: State, figure: HeroFigure, seconds: number): void {
    const hero = heroes[this.seat]!;
    const { chaseMount } = this;
    const { focus, calm } = this.stage;
    this.risen = damp(this.risen, Number(hero.isOut), 3, seconds);
    const yaw = hero.isOut ? Math.atan2(focus.x, focus.z) : (-hero.facing * Math.PI) / 2;
    const y = EYE_HEIGHT + figure.lift * (calm ? 0 : 0.45) + this.risen * (SPECTATOR_HEIGHT - EYE_HEIGHT);
    // A little behind the hero's middle, so that the next cell is all in view.
    const behind = 0.4 + this.risen * 2;
    chaseMount.carry({ x: focus.x, y, z: focus.z }, yaw, behind, hero.isOut ? 3 : 13, seconds);
  }
}
