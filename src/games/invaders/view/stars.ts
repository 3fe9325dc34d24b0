import { BufferAttribute, BufferGeometry, Color, Vector3 } from 'three';
import { randomBetween, randomItem, randomUnit, type Random } from '../../../sdk';

const SCATTERED = 5000;
/** Fainter ones, along the pale band that the sky's picture has. */
const IN_BAND = 3500;
const BAND_POLE = new Vector3(0.35, 0.9, -0.12).normalize();
const COLORS = [0xffffff, 0xffffff, 0xa9c4ff, 0xbfe4ff, 0xffd9a8, 0xffb9a0].map((hex) => new Color(hex));
/** The corners of a diamond's two triangles, in quarter turns. */
const CORNERS = [0, 1, 2, 0, 2, 3];

const GLOW = 0.7;

const attribute = (count: number, size: number): BufferAttribute =>
  new BufferAttribute(new Float32Array(count * size), size);

/** Diamonds that face the middle of the sphere. As geometry they stay sharp at any zoom, and cost no download. */
export function starsModel(random: Random, radius: number): BufferGeometry {
  const vertices = (SCATTERED + IN_BAND) * CORNERS.length;
  const [positions, normals, colors] = [attribute(vertices, 3), attribute(vertices, 3), attribute(vertices, 3)];
  const [place, across, up, corner, color] = [new Vector3(), new Vector3(), new Vector3(), new Vector3(), new Color()];
  for (let star = 0, at = 0; at < vertices; star++) {
    const rank = star < SCATTERED ? randomUnit(random) ** 7 : 0;
    place.setFromSphericalCoords(1, Math.acos(randomBetween(random, -1, 1)), randomBetween(random, 0, 2 * Math.PI));
    if (star >= SCATTERED) place.addScaledVector(BAND_POLE, -0.87 * place.dot(BAND_POLE)).normalize();
    across.crossVectors(place, BAND_POLE).setLength(0.5 + 0.7 * rank);
    up.crossVectors(across, place);
    color.copy(randomItem(random, COLORS)).multiplyScalar(randomBetween(random, 0.05, 0.16) + 0.8 * rank);
    for (const quarter of CORNERS) {
      corner
        .copy(place)
        .multiplyScalar(radius)
        .addScaledVector(quarter % 2 ? up : across, quarter < 2 ? 1 : -1);
      positions.setXYZ(at, corner.x, corner.y, corner.z);
      normals.setXYZ(at, -place.x, -place.y, -place.z);
      colors.setXYZ(at++, color.r, color.g, color.b);
    }
  }
  // It is painted here, since `paint` would first fill 51,000 vertices with white.
  const finish = attribute(vertices, 4);
  for (let at = 0; at < vertices; at++) finish.setXYZW(at, GLOW, 0, 0, 1);
  const stars = new BufferGeometry();
  stars.attributes = { position: positions, normal: normals, uv: attribute(vertices, 2), color: colors, finish };
  return stars;
}
