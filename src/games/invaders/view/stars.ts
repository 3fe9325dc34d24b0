import { BufferGeometry, Color, Float32BufferAttribute, Vector3 } from 'three';
import { paint, randomBetween, randomItem, randomUnit, type Random } from '../../../sdk';
import { skyDirection } from './sky-map';

const STARS = 1800;
const COLORS = [0xffffff, 0xffffff, 0xa9c4ff, 0xbfe4ff, 0xffd9a8, 0xffb9a0].map((hex) => new Color(hex));

/** One triangle each, thickest where the cameras look. As geometry they stay sharp, and cost no download. */
export function starsModel(random: Random, radius: number): BufferGeometry {
  const positions: number[] = [];
  const colors: number[] = [];
  for (let star = 0; star < STARS; star++) {
    const rank = randomUnit(random) ** 5;
    const direction = skyDirection(randomUnit(random), Math.acos(randomBetween(random, -1, 1)) / Math.PI);
    const spoke = new Vector3(direction.z, 0, -direction.x).setLength(0.5 + 0.3 * rank);
    const color = randomItem(random, COLORS).clone();
    color.multiplyScalar(randomBetween(random, 0.1, 0.3) + 0.7 * rank);
    for (let corner = 0; corner < 3; corner++) {
      spoke.applyAxisAngle(direction, (-2 * Math.PI) / 3);
      positions.push(...spoke.clone().addScaledVector(direction, radius));
      colors.push(...color);
    }
  }
  const stars = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3));
  return paint(stars, { color: 0xffffff, glow: 0.5 }).setAttribute('color', new Float32BufferAttribute(colors, 3));
}
