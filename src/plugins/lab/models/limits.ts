import { Refusal } from '../../../core/refusal';
import { text } from '../../../core/text';

const MAX_MEGABYTES = 100;
const MAX_TRIANGLES = 5_000_000;

export function checkBytes(bytes: number): void {
  if (bytes <= MAX_MEGABYTES * 1e6) return;
  const size = Math.ceil(bytes / 1e6);
  throw new Refusal(
    text(
      `The model is too large: ${size} MB, and the limit is ${MAX_MEGABYTES} MB.`,
      `Le modèle est trop gros : ${size} Mo, pour une limite de ${MAX_MEGABYTES} Mo.`,
    ),
  );
}

export function checkTriangles(count: number): void {
  if (count <= MAX_TRIANGLES) return;
  throw new Refusal(
    text(
      `The model has too many triangles: ${count.toLocaleString('en')}, and the limit is 5 million.`,
      `Le modèle a trop de triangles : ${count.toLocaleString('fr')}, pour une limite de 5 millions.`,
    ),
  );
}
