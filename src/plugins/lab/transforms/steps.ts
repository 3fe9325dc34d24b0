import { MathUtils, Matrix4, Vector3 } from 'three';
import { clamp } from '../../../stage/easing';

export const AXES = ['x', 'y', 'z'] as const;
export type Axis = (typeof AXES)[number];

/** One factor of a node's matrix. */
export type Step =
  { kind: 'translate' | 'scale'; by: readonly number[] } | { kind: 'rotate'; axis: Axis; degrees: number };

export const MOST_STEPS = 12;
/** A part cannot be mirrored, and a factor of 0 would leave no gizmo to drag back. */
export const RANGES = { translate: { low: -20, high: 20 }, scale: { low: 0.05, high: 10 } };
export const LETTERS = { translate: 'T', rotate: 'R', scale: 'S' };

/** Adding 0 turns -0 into 0. */
export const rounded = (value: number): number => Number(value.toFixed(2)) + 0;

/** Keeps the numbers within their range, and as short as a link holds them. */
export function vectorStep(kind: keyof typeof RANGES, by: readonly number[]): Step {
  return { kind, by: by.map((value) => rounded(clamp(value, RANGES[kind].low, RANGES[kind].high))) };
}

export const translate = (...by: number[]): Step => vectorStep('translate', by);
export const scale = (...by: number[]): Step => vectorStep('scale', by);

export function rotate(axis: Axis, degrees: number): Step {
  const within = Math.abs(degrees) <= 180 ? degrees : MathUtils.euclideanModulo(degrees + 180, 360) - 180;
  return { kind: 'rotate', axis, degrees: rounded(within) };
}

export function unit(axis: Axis): Vector3 {
  return new Vector3().setComponent(AXES.indexOf(axis), 1);
}

export function matrixOf(step: Step): Matrix4 {
  if (step.kind === 'rotate') return new Matrix4().makeRotationAxis(unit(step.axis), MathUtils.degToRad(step.degrees));
  const { x, y, z } = new Vector3().fromArray(step.by);
  return step.kind === 'scale' ? new Matrix4().makeScale(x, y, z) : new Matrix4().makeTranslation(x, y, z);
}

/** In the order written, so the last step is the first to act on a vertex. */
export function product(steps: readonly Step[]): Matrix4 {
  return steps.reduce((matrix, step) => matrix.multiply(matrixOf(step)), new Matrix4());
}
