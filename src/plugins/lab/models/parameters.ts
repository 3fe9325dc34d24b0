import type { Parameter, ViewState } from '../../../hub/links/view';

export const PARAMETERS = {
  models: { kind: 'toggle', initial: false },
  model: { kind: 'word', initial: 'none', words: ['none', 'teapot', 'knot', 'sphere', 'own'] },
  standIn: { kind: 'text', initial: '' },
  modelTurn: { kind: 'range', initial: 0, low: -180, high: 180, step: 1 },
  zUp: { kind: 'toggle', initial: false },
  clip: { kind: 'range', initial: 1, low: 1, high: 999, step: 1 },
  animate: { kind: 'toggle', initial: true },
  clipAt: { kind: 'range', initial: 0, low: 0, high: 1, step: 0.001 },
} as const satisfies Record<string, Parameter>;

export interface ModelView extends ViewState {
  models: boolean;
  model: (typeof PARAMETERS.model.words)[number];
  standIn: string;
  modelTurn: number;
  zUp: boolean;
  clip: number;
  animate: boolean;
  /** From 0, the clip's start, to 1, its end. */
  clipAt: number;
}
