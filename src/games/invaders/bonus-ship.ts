import { randomBetween, randomInt, randomItem } from '../../sdk/rules';
import { FAR_Z, HALF_WIDTH, type Footprint } from './field';
import { dropCapsule } from './power-ups';
import { countEnemies, type Emit, type State } from './state';

export const BONUS_Z = FAR_Z - 0.9;
/** It appears and vanishes this far from the middle. */
export const BONUS_REACH = HALF_WIDTH + 3;
export const BONUS_BOX: Footprint = { halfWidth: 1.4, halfLength: 0.6 };
export const FIRST_BONUS_TICKS = 600;
const BONUS_SPEED = 0.075;
const PRIZES = [100, 150, 200, 300];
/** It stays away from the end of a wave, so that sparing the last ship earns nothing. */
const FEWEST_ESCORTS = 4;

export function flyBonusShip(state: State, emit: Emit): void {
  const { bonusShip, random } = state;
  if (bonusShip) {
    bonusShip.lastX = bonusShip.x;
    bonusShip.x += bonusShip.velocity;
    if (Math.abs(bonusShip.x) > BONUS_REACH) state.bonusShip = null;
    return;
  }
  if (state.outcome !== 'playing' || state.phase !== 'fighting' || state.boss) return;
  if (countEnemies(state) < FEWEST_ESCORTS || --state.bonusTicks > 0) return;
  const heading = randomInt(random, 2) * 2 - 1;
  state.bonusTicks = Math.floor(randomBetween(random, 700, 1100));
  const x = -heading * BONUS_REACH;
  state.bonusShip = { x, z: BONUS_Z, lastX: x, lastZ: BONUS_Z, velocity: heading * BONUS_SPEED };
  emit({ type: 'bonusAppeared' });
}

export function shootBonusShip(state: State, emit: Emit): void {
  const ship = state.bonusShip!;
  const points = randomItem(state.random, PRIZES);
  state.bonusShip = null;
  state.score += points;
  emit({ type: 'bonusShot', x: ship.x, points });
  dropCapsule(state, ship, emit);
}
