import * as v from 'valibot';

export function whole(low: number, high: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
}

export const COUNT = whole(0, Number.MAX_SAFE_INTEGER);
