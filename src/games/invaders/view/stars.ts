import { BufferAttribute, BufferGeometry, Color, Vector3 } from 'three';
import { randomBetween, randomItem, randomUnit, type Random } from '../../../core/random';
import { paint } from '../../../stage/shapes';

const SCATTERED = 5000;
/** Fainter ones, along the pale band that the sky's picture has. */
const IN_BAND = 3500;
const BAND_POLE = new Vector3(0.35, 0.9, -0.12).normalize();
const COLORS = [0xffffff, 0xffffff, 0xa9c4ff, 0xbfe4ff, 0xffd9a8, 0xffb9a0];
/** The corners of a diamond's two triangles, in quarter turns. */
const CORNERS = [0, 1, 2, 0, 2, 3];

/** Diamonds that face the middle of the sphere. As geometry they stay sharp at any zoom, and cost no download. */
export function starsModel(random: Random, radius: number): BufferGeometry {
  const positions = new BufferAttribute(new Float32Array((SCATTERED + IN_BAND) * CORNERS.length * 3), 3);
  const colors = positions.clone();
  const [place, across, corner, color] = [new Vector3(), new Vector3(), new Vector3(), new Color()];
  for (let star = 0, vertex = 0; star < SCATTERED + IN_BAND; star++) {
    const rank = star < SCATTERED ? randomUnit(random) ** 7 : 0;
    place.setFromSphericalCoords(1, Math.acos(randomBetween(random, -1, 1)), randomBetween(random, 0, 2 * Math.PI));
    if (star >= SCATTERED) place.addScaledVector(BAND_POLE, -0.87 * place.dot(BAND_POLE)).normalize();
    across.crossVectors(place, BAND_POLE).setLength(0.5 + 0.7 * rank);
    color.set(randomItem(random, COLORS)).multiplyScalar(randomBetween(random, 0.05, 0.16) + 0.8 * rank);
    for (const quarter of CORNERS) {
      const { x, y, z } = corner
        .copy(across)
        .applyAxisAngle(place, (-quarter * Math.PI) / 2)
        .addScaledVector(place, radius);
      positions.setXYZ(vertex, x, y, z);
      colors.setXYZ(vertex++, color.r, color.g, color.b);
    }
  }
  return paint(new BufferGeometry().setAttribute('position', positions), { color: 0xffffff, glow: 0.7 }).setAttribute(
    'color',
    colors,
  );
}
