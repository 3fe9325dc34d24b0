import { Refusal } from '../../../core/refusal';
import { text } from '../../../core/text';
import { damaged, quoting } from './causes';
import type { Parse } from './formats/format';
import { Model } from './model';
import { SideFiles } from './side-files';

/** In the order of preference, for a folder that holds one model in several formats. */
const FORMATS: Readonly<Record<string, () => Promise<{ parse: Parse }>>> = {
  glb: () => import('./formats/gltf'),
  gltf: () => import('./formats/gltf'),
  obj: () => import('./formats/obj'),
  ply: () => import('./formats/ply'),
  stl: () => import('./formats/stl'),
};
const NO_MODEL = text(
  'There is no glTF, GLB, OBJ, STL or PLY file. Give one, together with its side files.',
  'Il n’y a aucun fichier glTF, GLB, OBJ, STL ou PLY. Donnez-en un, avec ses fichiers annexes.',
);
const EMPTY = text('The file is empty.', 'Le fichier est vide.');

const extensionOf = ({ name }: File): string => name.slice(name.lastIndexOf('.') + 1).toLowerCase();

/** The model files among these, the one to open first. macOS leaves a `._` twin beside each on other disks. */
export function modelFiles(files: readonly File[]): File[] {
  return Object.keys(FORMATS).flatMap((format) =>
    files.filter((file) => extensionOf(file) === format && !/(^|\/)\._/.test(file.name)),
  );
}

/** Rejects with a `Refusal` that gives the cause. `progress` gets the share that is done, and may let the page paint. */
export async function readModel(files: readonly File[], progress = async (_done: number) => {}): Promise<Model> {
  const [main, ...others] = modelFiles(files);
  if (!main) throw new Refusal(NO_MODEL);
  if (main.size === 0) throw new Refusal(EMPTY);
  const sides = new SideFiles(main, files);
  for (const other of others) {
    sides.warn(
      quoting(other.name, (name) =>
        text(`"${name}" is another model: open it by itself.`, `« ${name} » est un autre modèle : ouvrez-le à part.`),
      ),
    );
  }
  await progress(0.05);
  const [{ parse }, bytes] = await Promise.all([FORMATS[extensionOf(main)]!(), main.arrayBuffer()]);
  await progress(0.2);
  try {
    const { scene, animations } = await parse(bytes, sides);
    await progress(0.65);
    return new Model(main.name.replace(/.*\//, ''), scene, animations, sides.warnings);
  } catch (error) {
    throw error instanceof Refusal ? error : damaged(error);
  }
}
