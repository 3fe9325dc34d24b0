import type { OptionValue } from '../../core/rules';
import type { OpenOptions, OptionParser } from './option-parser';

/** A setting of the view that a plugin adds. It is a link parameter, and an option of `hub.open` and `hub.set`. */
export type Parameter = (
  | { kind: 'toggle'; initial: boolean }
  | { kind: 'range'; initial: number; low: number; high: number; step: number }
  | { kind: 'word'; initial: string; words: readonly string[] }
  | { kind: 'text'; initial: string }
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

export const BUILT_IN_LENSES = ['solid', 'wireframe'] as const;

function parse(parser: OptionParser, name: string, parameter: Parameter, given: unknown): OptionValue {
  if (parameter.kind === 'text') return String(given);
  if (parameter.kind === 'toggle') return parser.flag(name, given, parameter.initial);
  if (parameter.kind === 'word') return parser.word(name, given, parameter.words, parameter.initial);
  const number = parser.number(name, given, parameter.low, parameter.high, parameter.initial);
  // Adding 0 turns -0 into 0.
  return Number(number.toFixed(parameter.step === 1 ? 0 : 3)) + 0;
}

/** What a view can hold: the camera, a lens, and the plugins' parameters. */
export class ViewSchema {
  private readonly parameters: Readonly<Record<string, Parameter>>;

  constructor(lenses: readonly string[], parameters: Readonly<Record<string, Parameter>>) {
    const lens: Parameter = { kind: 'word', initial: 'solid', words: [...BUILT_IN_LENSES, ...lenses] };
    this.parameters = { lens, ...parameters };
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
