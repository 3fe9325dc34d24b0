import * as v from 'valibot';
import { Refusal } from '../../core/refusal';
import { Tape } from '../../core/tape';
import { DAMAGED } from './packing';

/** A number is written low digit first, in the characters from `#` on. The last `CARRY` of them say that more follow. */
const FIRST_CODE = '#'.charCodeAt(0);
const FINAL = 76;
const CARRY = 16;
const MOST_DIGITS = 7;

const NUMBERS = v.pipe(v.string(), v.regex(/^[#-~]*$/));
export const WRITTEN_TAPE = v.object({
  /** The different commands, the most frequent first. */
  commands: v.array(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  /** For each entry, its command's place in that list. */
  picks: NUMBERS,
  /** For each entry, the ticks passed over since the one before. */
  waits: NUMBERS,
});
type WrittenTape = v.InferOutput<typeof WRITTEN_TAPE>;

/** One character for most numbers, which gzip packs far better than decimals and commas. */
function writeNumber(number: number): string {
  if (number < FINAL) return String.fromCharCode(FIRST_CODE + number);
  const rest = number - FINAL;
  return String.fromCharCode(FIRST_CODE + FINAL + (rest % CARRY)) + writeNumber(Math.floor(rest / CARRY));
}

function readNumbers(written: string): number[] {
  const numbers: number[] = [];
  let [sum, digits] = [0, 0];
  for (let at = 0; at < written.length; at++) {
    const digit = written.charCodeAt(at) - FIRST_CODE;
    sum += digit * CARRY ** digits++;
    if (digits > MOST_DIGITS) throw new Refusal(DAMAGED);
    if (digit >= FINAL) continue;
    numbers.push(sum);
    sum = digits = 0;
  }
  if (digits > 0) throw new Refusal(DAMAGED);
  return numbers;
}

export function writeTape(tape: Tape): WrittenTape {
  const counts = new Map<number, number>();
  for (const command of tape.commands) counts.set(command, (counts.get(command) ?? 0) + 1);
  const commands = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
  const places = new Map(commands.map((command, place) => [command, place]));
  return {
    commands,
    picks: tape.commands.map((command) => writeNumber(places.get(command)!)).join(''),
    waits: tape.ticks.map((tick, index) => writeNumber(tick - (tape.ticks[index - 1] ?? -1) - 1)).join(''),
  };
}

export function readTape({ commands, picks, waits }: WrittenTape, length: number): Tape {
  let tick = -1;
  const ticks = readNumbers(waits).map((wait) => (tick += wait + 1));
  const places = readNumbers(picks);
  if (places.length !== ticks.length || tick >= length || places.some((place) => place >= commands.length))
    throw new Refusal(DAMAGED);
  return new Tape(
    ticks,
    places.map((place) => commands[place]!),
  );
}
