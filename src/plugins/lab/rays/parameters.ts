import { text } from '../../../core/text';

export const NAME = text('The ray tracer', 'Le lanceur de rayons');

export const PARAMETERS = {
  rays: { kind: 'toggle', initial: false },
  /** With 0 it refines until it is stopped. */
  samples: { kind: 'range', initial: 0, low: 0, high: 65_536, step: 1 },
  bounces: { kind: 'range', initial: 3, low: 0, high: 16, step: 1 },
  boxes: { kind: 'range', initial: 0, low: 0, high: 12, step: 1 },
  path: { kind: 'toggle', initial: false },
} as const;
