import { text, type Text } from '../../../core/text';
import { missingFile, quoting } from './causes';
import { checkBytes } from './limits';

/** The names in a path, from the file's own outwards. */
function namesOf(path: string): string[] {
  return path
    .normalize()
    .toLowerCase()
    .trim()
    .split(/[\\/]+/)
    .reverse();
}

const pathOf = (file: File): string => file.webkitRelativePath || file.name;

/** The files given with a model, which are all that it can refer to: no address in it is ever fetched. */
export class SideFiles {
  private readonly all: readonly File[];
  private readonly main: File;
  private readonly used = new Set<File>();
  private readonly notes = new Map<string, Text>();

  constructor(main: File, all: readonly File[]) {
    this.main = main;
    this.all = all;
    this.use(main);
  }

  /** What the model lacks. */
  get warnings(): Text[] {
    return [...this.notes.values()];
  }

  warn(words: Text): void {
    this.notes.set(words.en, words);
  }

  /** The file of that name in any letter case. Among several, the one whose folders match best. */
  find(path: string): File | undefined {
    const wanted = [...namesOf(path).filter((name) => name !== '.'), ...namesOf(pathOf(this.main)).slice(1)];
    let [best, most]: [File | undefined, number] = [undefined, 0];
    for (const file of this.all) {
      const names = namesOf(pathOf(file));
      const differsAt = names.findIndex((name, at) => name !== wanted[at]);
      const matching = differsAt < 0 ? names.length + 0.5 : differsAt;
      if (matching > most) [best, most] = [file, matching];
    }
    if (best) this.use(best);
    return best;
  }

  /** As `find`, with a warning if there is none. */
  need(path: string): File | undefined {
    const file = this.find(path);
    if (!file) this.warn(missingFile(path));
    return file;
  }

  /** Null, with a warning, if the browser cannot decode it. */
  async decode(image: Blob, path: string, imageOrientation: ImageOrientation): Promise<ImageBitmap | null> {
    try {
      return await createImageBitmap(image, {
        imageOrientation,
        premultiplyAlpha: 'none',
        colorSpaceConversion: 'none',
      });
    } catch {
      this.warn(
        quoting(path, (name) =>
          text(
            `The image "${name}" cannot be read. Use PNG, JPEG or WebP.`,
            `L’image « ${name} » est illisible. Utilisez PNG, JPEG ou WebP.`,
          ),
        ),
      );
      return null;
    }
  }

  private use(file: File): void {
    checkBytes([...this.used.add(file)].reduce((sum, { size }) => sum + size, 0));
  }
}
