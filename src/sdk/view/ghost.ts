import type { BufferGeometry } from 'three';
import { clamp } from '../../stage/easing';
import type { Part } from '../../stage/part';
import { paint } from '../../stage/shapes';
import type { Stage } from '../../stage/stage';

/** A pale, see-through copy of a model. It casts no shadow, so it is one draw call. */
export function addGhostPart(stage: Stage, model: BufferGeometry): Part {
  return stage.add('rival’s ghost', paint(model.clone(), 0xe4f0ff), {
    blend: 'alpha',
    opacity: 0.55,
    glow: 0.08,
    roughness: 1,
  });
}

/** A ghost fades out as it comes within `reach` of the player's hero, which it must never hide. */
export function ghostAlpha(distance: number, reach: number): number {
  return clamp((1.5 * distance) / reach - 0.5, 0, 1);
}
