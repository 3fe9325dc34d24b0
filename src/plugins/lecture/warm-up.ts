import type { Picture } from '../../hub/picture';
import type { StageScene } from '../../hub/scenes/stage-scene';
import type { Stage } from '../../stage/stage';
import { LensKit } from './lenses';
import { NORMALS, OVERDRAW } from './lenses/measures';
import { overpaintPass, SHOW_LIGHT, SHOW_SHADOW_MAP } from './overpaint';
import { LENSES, type LectureView } from './parameters';

const kits = new WeakMap<Stage, LensKit>();

/** It is needed before the scene has its tools. */
export function kitOf(stage: Stage): LensKit {
  if (!kits.has(stage)) kits.set(stage, new LensKit(stage));
  return kits.get(stage)!;
}

/** All are readied with the first lens, since the other tools do not wait for theirs. */
export const OVERPAINTS = [SHOW_LIGHT, SHOW_SHADOW_MAP, NORMALS.raw!, OVERDRAW.raw!].map(overpaintPass);

/** Readies the lenses that a scene opens with. */
export async function warmUpLenses(picture: Picture, { stage, view }: StageScene): Promise<void> {
  for (const id of [view.lens, (view as LectureView).wipe].filter((each) => each in LENSES)) {
    await picture.warmUpLens(stage, kitOf(stage).lens(id), OVERPAINTS);
  }
}
