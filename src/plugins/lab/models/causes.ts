import { Refusal } from '../../../core/refusal';
import { text, type Text } from '../../../core/text';

/** Words that quote a file, whose braces are not the names of keys. */
export function quoting(name: string, words: (name: string) => Text): Text {
  return { ...words(name.length > 80 ? `…${name.slice(-80)}` : name), isVerbatim: true };
}

export const missingFile = (path: string): Text =>
  quoting(path, (name) => text(`The file "${name}" is missing.`, `Il manque le fichier « ${name} ».`));

export const notA = (format: string): Refusal =>
  new Refusal(text(`Its content is not ${format}.`, `Son contenu n’est pas au format ${format}.`));

export const cutShort = (): Refusal =>
  new Refusal(
    text(
      'The file is cut short: it holds less than its header says.',
      'Le fichier est tronqué : il contient moins que ne l’annonce son en-tête.',
    ),
  );

export const noTriangles = (): Refusal =>
  new Refusal(
    text(
      'It has no triangles. Points and lines alone are not shown.',
      'Il n’a aucun triangle. Les points et les lignes seuls ne sont pas affichés.',
    ),
  );

export const badVertex = (): Refusal =>
  new Refusal(
    text(
      'A face uses a vertex that does not exist, or whose position is not a number.',
      'Une face utilise un sommet qui n’existe pas, ou dont la position n’est pas un nombre.',
    ),
  );

/** `error` is a loader's own, in English. */
export function damaged(error: unknown): Refusal {
  const detail = (error instanceof Error ? error.message : String(error)).replace(/^THREE\.\w+: /, '').slice(0, 160);
  return new Refusal({
    ...text(`The file is damaged (${detail}).`, `Le fichier est endommagé (${detail}).`),
    isVerbatim: true,
  });
}
