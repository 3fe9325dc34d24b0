import type { OptionValue } from '../../core/rules';
import type { StageScene } from '../../hub/scenes/stage-scene';
import type { Edits } from '../lecture/edits';

/** `tick` and `edits` only say how a link opened, and the lesson builder shows each person's own drafts. */
export const UNSHARED = ['tick', 'edits', 'lessons'];

export type SharedView = Record<string, OptionValue>;

/** Lights, materials and overlays, where the lecture tools have loaded. Their code is not fetched for this. */
export function editsOf({ tools }: StageScene): Edits | undefined {
  return tools.flatMap((tool) => ('edits' in tool ? (tool.edits as Edits) : []))[0];
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
