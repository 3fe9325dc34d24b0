import { excerpt, text, type Text } from '../../core/text';
import { isDate, today } from './daily';
import {
  DIAL_NAMES,
  PARAMETERS,
  type Parameter,
  type ParameterName,
  type Parameters,
} from '../../plugins/lecture/parameters';

/** Checks values one by one, and collects a message for each that gives way to its default. */
export class OptionParser {
  readonly complaints: Text[] = [];

  word<Word extends string, Fallback>(
    name: string,
    given: unknown,
    known: readonly Word[],
    fallback: Fallback,
  ): Word | Fallback {
    if (given === undefined || given === null) return fallback;
    const word = known.find((each) => each === String(given).trim().toLowerCase());
    if (word === undefined)
      this.refuse(name, given, text(`one of ${known.join(', ')}`, `une valeur parmi ${known.join(', ')}`));
    return word ?? fallback;
  }

  wholeNumber<Fallback>(
    name: string,
    given: unknown,
    low: number,
    high: number,
    fallback: Fallback,
  ): number | Fallback {
    if (given === undefined || given === null) return fallback;
    const number = /^\s*\d+\s*$/.test(String(given)) ? Number(given) : NaN;
    if (number >= low && number <= high) return number;
    this.refuse(name, given, text(`a whole number from ${low} to ${high}`, `un entier de ${low} à ${high}`));
    return fallback;
  }

  flag(name: string, given: unknown, fallback: boolean): boolean {
    return ['1', 'true'].includes(this.word(name, given, ['0', '1', 'false', 'true'], String(fallback)));
  }

  /** A flag that only some games or modes offer. */
  offeredFlag(name: string, given: unknown, isOffered: boolean): boolean {
    const isOn = this.flag(name, given, false);
    if (isOn && !isOffered) this.refuse(name, given, text('0 in this game and mode', '0 dans ce jeu et ce mode'));
    return isOn && isOffered;
  }

  date(name: string, given: unknown): string {
    const date = String(given ?? '').trim();
    if (date === '' || isDate(date)) return date;
    if (/^(today|1|true)$/i.test(date)) return today();
    this.refuse(name, given, text('today, or a date such as 2026-12-25', 'today, ou une date comme 2026-12-25'));
    return '';
  }

  /** Writes the dials that `options` names into `dials`. */
  dials(options: Partial<Record<ParameterName, unknown>>, dials: Parameters): Parameters {
    const named = DIAL_NAMES.filter((name) => options[name] !== undefined);
    return Object.assign(
      dials,
      Object.fromEntries(named.map((name) => [name, this.dial(name, PARAMETERS[name], options[name])])),
    );
  }

  private dial(name: string, dial: Parameter, given: unknown): Parameter['initial'] {
    if (dial.kind === 'text') return String(given);
    if (dial.kind === 'toggle') return this.flag(name, given, dial.initial);
    if (dial.kind === 'word') return this.word(name, given, dial.words, dial.initial);
    const { low, high, step } = dial;
    const number = String(given).trim() === '' ? NaN : Number(given);
    if (number >= low && number <= high) return step === 1 ? Math.round(number) : Number(number.toFixed(3)) + 0;
    this.refuse(name, given, text(`a number from ${low} to ${high}`, `un nombre de ${low} à ${high}`));
    return dial.initial;
  }

  private refuse(name: string, given: unknown, wanted: Text): void {
    const value = excerpt(String(given));
    this.complaints.push(
      text(
        `"${value}" is not a valid ${name}, so the default is used. It must be ${wanted.en}.`,
        `« ${value} » ne convient pas pour ${name} : la valeur par défaut s’applique. Il faut ${wanted.fr}.`,
      ),
    );
  }
}
