import { Refusal } from '../../../core/refusal';
import { excerpt, text } from '../../../core/text';
import { NEWER } from '../../../hub/links/packing';
import { MOST_STEPS, RANGES, rotate, vectorStep, type Axis, type Step } from './steps';

const VERSION = 1;
const LONGEST = 10_000;
const NUMBER = String.raw`-?\d{1,6}(?:\.\d+)?`;
const ROTATION = new RegExp(`^r([xyz])(${NUMBER})$`);
const VECTOR = new RegExp(`^([ts])(${NUMBER},${NUMBER},${NUMBER})$`);

/** The steps of each edited node, by its id. In a link: `1~wrist:t0,1.3,0:rz50~moon:s2,2,2`. */
export type Pose = Map<string, readonly Step[]>;

function readStep(word: string): Step {
  const rotation = ROTATION.exec(word);
  if (rotation) return rotate(rotation[1] as Axis, Number(rotation[2]));
  const [, letter, numbers] = VECTOR.exec(word) ?? [];
  const shown = excerpt(word);
  if (!numbers) {
    const examples = 't1,0,0 · rz45 · s2,2,2';
    throw new Refusal(
      text(`"${shown}" is not a step such as ${examples}.`, `« ${shown} » n’est pas une étape comme ${examples}.`),
    );
  }
  const kind = letter === 't' ? 'translate' : 'scale';
  const by = numbers.split(',').map(Number);
  const { low, high } = RANGES[kind];
  if (by.every((value) => value >= low && value <= high)) return vectorStep(kind, by);
  throw new Refusal(
    text(
      `The numbers of "${shown}" must be from ${low} to ${high}.`,
      `Les nombres de « ${shown} » doivent aller de ${low} à ${high}.`,
    ),
  );
}

export function readPose(code: string, ids: readonly string[]): Pose {
  if (code === '') return new Map();
  if (code.length > LONGEST)
    throw new Refusal(text(`It is longer than ${LONGEST} characters.`, `Elle dépasse ${LONGEST} caractères.`));
  const [version, ...entries] = code.split('~');
  if (Number(version) > VERSION) throw new Refusal(NEWER);
  if (version !== String(VERSION))
    throw new Refusal(text(`It must begin with "${VERSION}~".`, `Elle doit commencer par « ${VERSION}~ ».`));
  return new Map(
    entries.map((entry) => {
      const [id = '', ...words] = entry.split(':');
      if (!ids.includes(id))
        throw new Refusal(text(`There is no node "${excerpt(id)}".`, `Il n’y a pas de nœud « ${excerpt(id)} ».`));
      if (words.length > MOST_STEPS)
        throw new Refusal(text(`A node has at most ${MOST_STEPS} steps.`, `Un nœud a au plus ${MOST_STEPS} étapes.`));
      return [id, words.map(readStep)];
    }),
  );
}

export function writeSteps(steps: readonly Step[]): string[] {
  return steps.map((step) =>
    step.kind === 'rotate' ? `r${step.axis}${step.degrees}` : step.kind[0] + step.by.join(','),
  );
}

export function writePose(pose: Pose): string {
  const entries = [...pose].map(([id, steps]) => [id, ...writeSteps(steps)].join(':'));
  return entries.length > 0 ? [VERSION, ...entries].join('~') : '';
}
