import { pointedValue, type Command } from '../../sdk/rules';
import { HALF_WIDTH } from './field';

const STEPS_PER_UNIT = 16;

/** The command value that flies a fighter to x, no faster than the keys do. */
export function goalValue(x: number): number {
  return Math.max(0, Math.round((x + HALF_WIDTH) * STEPS_PER_UNIT));
}

export function readGoal(command: Command): number | null {
  const value = pointedValue(command);
  return value === null ? null : value / STEPS_PER_UNIT - HALF_WIDTH;
}
