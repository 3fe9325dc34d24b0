import type { Part, Stage } from '../../../sdk';
import type { Power } from '../level';
import { medalModel } from './token-models';

/** A medal has a power-up on each face, so that two cost one draw call. */
export function addMedals(stage: Stage): Record<Power, Part> {
  const add = (front: Power, back?: Power): Part =>
    stage.add(`${front} medals`, medalModel(front, back), { roughness: 0.5, shadow: false });
  const [bombs, range, kick] = [add('bombs'), add('range', 'speed'), add('kick', 'throw')];
  return { bombs, range, speed: range, kick, throw: kick };
}

export function isOnBack(power: Power): boolean {
  return power === 'speed' || power === 'throw';
}
