import { describeProblem, refuseSize, type Parsed } from '../core/level';
import { excerpt, text } from '../core/text';
import type { Hub } from './hub';

const TAKES_NO_FILES = text(
  'To play a level file, first open a game that has levels.',
  'Pour jouer un fichier de niveau, ouvrez d’abord un jeu à niveaux.',
);
const UNREADABLE: Parsed<never> = {
  ok: false,
  problems: [{ line: null, cause: text('the file could not be read', 'le fichier n’a pas pu être lu') }],
};

/** Plays the player's own level in the current game. A file that is wrong gets a message, and the game goes on. */
export async function openLevelFile(hub: Hub, file: File): Promise<void> {
  const { run } = hub;
  const format = run?.visit.plan.game.levels?.format;
  if (!format) return hub.messages.add(TAKES_NO_FILES);

  const parsed: Parsed<unknown> =
    refuseSize(file.size, format.maxBytes) ??
    (await file.text().then(
      (source) => format.parse(source),
      () => UNREADABLE,
    ));
  if (hub.run !== run) return;
  const name = excerpt(file.name);
  if (parsed.ok) return hub.restart({ level: 1 }, { name, level: parsed.level });
  hub.messages.add(
    text(`"${name}" was not opened.`, `« ${name} » n’a pas été ouvert.`),
    parsed.problems.map((problem) => text(describeProblem(problem, 'en'), describeProblem(problem, 'fr'))),
  );
}
