import { BufferAttribute, DynamicDrawUsage, Vector3 } from 'three';
import type { Part, Stage } from '../../../sdk';
import { FAR_Z, HALF_WIDTH, NEAR_Z } from '../field';
import { DECK_Y } from './deck';

/** The hole keeps this far inside the deck, so that the camera may shake without it being cut again. */
const MARGIN = 0.25;

/** Whether the deck lies between an eye above it and a point. */
function isBehindDeck(eye: Vector3, x: number, y: number, z: number): boolean {
  const share = (eye.y - DECK_Y) / (eye.y - y);
  const [crossX, crossZ] = [eye.x + (x - eye.x) * share, eye.z + (z - eye.z) * share];
  return y < DECK_Y && Math.abs(crossX) < HALF_WIDTH + MARGIN && crossZ > FAR_Z + MARGIN && crossZ < NEAR_Z - MARGIN;
}

/** Leaves out the sky's triangles that the deck hides, since software rendering shades hidden pixels too. */
export function cutBehindDeck(stage: Stage, sky: Part, deck: Part): void {
  const { array: points, count } = sky.mesh.geometry.getAttribute('position');
  const corners = Uint16Array.from({ length: count }, (_, at) => at);
  const index = new BufferAttribute(corners, 1).setUsage(DynamicDrawUsage);
  sky.mesh.geometry.setIndex(index);
  const cutFor = new Vector3();
  const hides = (at: number): boolean =>
    isBehindDeck(cutFor, points[3 * at]!, points[3 * at + 1]!, points[3 * at + 2]!);
  let wasCut = false;

  sky.onPrepare = () => {
    const { camera } = stage.rig;
    const eye = camera.position;
    // A lecture tool may look from elsewhere, clip the deck or move it.
    const isDeckWhole = camera.near < eye.y / 2 && deck.mesh.matrix.equals(sky.mesh.matrix);
    const isCut = stage.camera === camera && isDeckWhole;
    if (isCut === wasCut && (!isCut || eye.distanceTo(cutFor) < MARGIN / 2)) return;
    wasCut = isCut;
    cutFor.copy(eye);
    for (let at = 0; at < count; at += 3) {
      const step = isCut && hides(at) && hides(at + 1) && hides(at + 2) ? 0 : 1;
      corners[at + 1] = at + step;
      corners[at + 2] = at + 2 * step;
    }
    index.needsUpdate = true;
  };
}
