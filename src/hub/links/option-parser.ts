import * as v from 'valibot';
import type { OptionValue } from '../../core/rules';
import { excerpt, text, type Text } from '../../core/text';
import { isDate, today } from './daily';

/** What a link or a script asks for, not yet checked. */
export type OpenOptions = Readonly<Record<string, OptionValue | null | undefined>>;

const TYPED = v.pipe(v.unknown(), v.transform(String), v.trim(), v.toLowerCase());

/** Whether an option is given, and is not merely switched off. */
export function isOn(given: unknown): boolean {
  return !/^(0|false|)$/.test(v.parse(TYPED, given ?? ''));
}

/** Checks options one by one, and collects a message for each that gives way to its default. */
export class OptionParser {
  readonly complaints: Text[] = [];

  word<Word extends string, Fallback>(
    name: string,
    given: unknown,
    known: readonly Word[],
    fallback: Fallback,
  ): Word | Fallback {
    const wanted = text(`one of ${known.join(', ')}`, `une valeur parmi ${known.join(', ')}`);
    const find = (typed: string): Word | undefined => known.find((word) => word.toLowerCase() === typed);
    return this.parse(name, given, v.pipe(TYPED, v.transform(find), v.picklist(known)), wanted) ?? fallback;
  }

  wholeNumber<Fallback>(
    name: string,
    given: unknown,
    low: number,
    high: number,
    fallback: Fallback,
  ): number | Fallback {
    const schema = v.pipe(TYPED, v.digits(), v.toNumber(), v.minValue(low), v.maxValue(high));
    const wanted = text(`a whole number from ${low} to ${high}`, `un entier de ${low} à ${high}`);
    return this.parse(name, given, schema, wanted) ?? fallback;
  }

  number(name: string, given: unknown, low: number, high: number, fallback: number): number {
    const schema = v.pipe(TYPED, v.nonEmpty(), v.toNumber(), v.minValue(low), v.maxValue(high));
    return (
      this.parse(name, given, schema, text(`a number from ${low} to ${high}`, `un nombre de ${low} à ${high}`)) ??
      fallback
    );
  }

  flag(name: string, given: unknown, fallback: boolean): boolean {
    return isOn(this.word(name, given, ['0', '1', 'false', 'true'], fallback));
  }

  /** Empty for none. */
  date(name: string, given: unknown): string {
    const orToday = (date: string): string => (/^(today|1|true)$/.test(date) ? today() : date);
    const schema = v.pipe(
      TYPED,
      v.transform(orToday),
      v.check((date) => date === '' || isDate(date)),
    );
    return (
      this.parse(
        name,
        given,
        schema,
        text('today, or a date such as 2026-12-25', 'today, ou une date comme 2026-12-25'),
      ) ?? ''
    );
  }

  /** Says that a value cannot be taken. */
  refuse(name: string, given: unknown, wanted: Text): void {
    const value = excerpt(String(given));
    this.complaints.push(
      text(
        `"${value}" is not a valid ${name}, so the default is used. It must be ${wanted.en}.`,
        `« ${value} » ne convient pas pour ${name} : la valeur par défaut s’applique. Il faut ${wanted.fr}.`,
      ),
    );
  }

  private parse<Value>(
    name: string,
    given: unknown,
    schema: v.GenericSchema<unknown, Value>,
    wanted: Text,
  ): Value | undefined {
    if (given === undefined || given === null) return undefined;
    const result = v.safeParse(schema, given);
    if (result.success) return result.output;
    this.refuse(name, given, wanted);
    return undefined;
  }
}
