import type { OptionValue } from '../../core/rules';
import { text, type Text } from '../../core/text';
import type { OpenOptions, OptionParser } from './option-parser';

/** A setting of the view that a plugin adds. It is a link parameter, and an option of `hub.open` and `hub.set`. */
export type Parameter = (
  | { kind: 'toggle'; initial: boolean }
  | { kind: 'range'; initial: number; low: number; high: number; step: number }
  | { kind: 'word'; initial: string; words: readonly string[] }
  /** Any plugin's lens, or `none`. */
  | { kind: 'lens'; initial: 'none' }
  /** A long one goes after the link's `#`, which no server limits. */
  | { kind: 'text'; initial: string; isLong?: boolean }
) & {
  /** It belongs to one moment of a run, and so does not outlast a restart. */
  isMomentary?: boolean;
};

/** How a scene is looked at. The address, the panel and the picture are all derived from this one value. */
export interface ViewState {
  camera: string;
  lens: string;
  [parameter: string]: OptionValue;
}

const BUILT_IN_LENSES = {
  solid: text('Physically based', 'Rendu physique'),
  wireframe: text('Wireframe', 'Fil de fer'),
};

function parse(parser: OptionParser, name: string, parameter: Parameter, given: unknown): OptionValue {
  if (parameter.kind === 'text' || parameter.kind === 'lens') return String(given);
  if (parameter.kind === 'toggle') return parser.flag(name, given, parameter.initial);
  if (parameter.kind === 'word') return parser.word(name, given, parameter.words, parameter.initial);
  const number = parser.number(name, given, parameter.low, parameter.high, parameter.initial);
  // Adding 0 turns -0 into 0.
  return Number(number.toFixed(parameter.step === 1 ? 0 : 3)) + 0;
}

/** What a view can hold: the camera, a lens, and the plugins' parameters. */
export class ViewSchema {
  /** The name of every lens, by its id. */
  readonly lenses: Readonly<Record<string, Text>>;
  /** The lens too. Those that take a lens are words here. */
  readonly parameters: Readonly<Record<string, Parameter>>;

  constructor(lenses: Readonly<Record<string, Text>>, parameters: Readonly<Record<string, Parameter>>) {
    this.lenses = { ...BUILT_IN_LENSES, ...lenses };
    const ids = Object.keys(this.lenses);
    const all = Object.entries(parameters).map(([name, each]) => [
      name,
      each.kind === 'lens' ? { ...each, kind: 'word', words: ['none', ...ids] } : each,
    ]);
    this.parameters = { lens: { kind: 'word', initial: 'solid', words: ids }, ...Object.fromEntries(all) };
  }

  /** Of the parameters that go after a link's `#`. */
  get longNames(): string[] {
    return Object.entries(this.parameters).flatMap(([name, each]) => (each.kind === 'text' && each.isLong ? name : []));
  }

  get names(): string[] {
    return Object.keys(this.initial());
  }

  initial(): ViewState {
    const values = Object.entries(this.parameters).map(([name, { initial }]) => [name, initial]);
    return { camera: 'default', ...Object.fromEntries(values) };
  }

  /** The part of a view that `options` names. */
  parse(options: OpenOptions, cameras: readonly string[], parser: OptionParser): Partial<ViewState> {
    const camera: Parameter = { kind: 'word', initial: 'default', words: cameras };
    const named = Object.entries({ camera, ...this.parameters }).filter(([name]) => options[name] !== undefined);
    return Object.fromEntries(named.map(([name, parameter]) => [name, parse(parser, name, parameter, options[name])]));
  }

  /** What a link must name to give this view. */
  changed(view: ViewState): OpenOptions {
    const initial = this.initial();
    return Object.fromEntries(Object.entries(view).filter(([name, value]) => value !== initial[name]));
  }

  /** What a restart keeps. */
  lasting(view: ViewState): OpenOptions {
    return Object.fromEntries(Object.entries(view).filter(([name]) => !this.parameters[name]?.isMomentary));
  }
}
