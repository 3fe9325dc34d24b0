import { problemText, readLevelText, type LevelText } from '../core/level';
import { excerpt, text, type Text } from '../core/text';
import type { Game } from '../sdk/game';
import { upgraded, type SharedLevel } from './links/formats';
import { gameOf, parseOwnLevel } from './links/editions';
import type { Hub } from './scenes/manager';
import { MAX_LEVEL_NAME_LENGTH } from './storage/levels';
import type { OwnLevel } from './plan';
import type { OpenOptions } from './links/setup';

const TAKES_NO_FILES = text(
  'To play a level file, first open a game that has levels.',
  'Pour jouer un fichier de niveau, ouvrez d’abord un jeu à niveaux.',
);

export function notOpened(file: File): Text {
  const name = excerpt(file.name);
  return text(`"${name}" was not opened.`, `« ${name} » n’a pas été ouvert.`);
}

export function textOf({ levels }: Game, { name, source, level }: OwnLevel): LevelText {
  return { name, source: source ?? levels!.format.print(level) };
}

export async function playLevel(hub: Hub, shared: SharedLevel, options: OpenOptions): Promise<void> {
  const game = await gameOf(hub, shared.game);
  const { source } = upgraded(game.levels?.format, shared);
  const level = parseOwnLevel(game, source);
  const name = shared.name.slice(0, MAX_LEVEL_NAME_LENGTH);
  await hub.enter(shared.game, { ...options, level: 1, daily: '' }, { ownLevel: { name, source, level } });
}

/** Plays the player's own level in the current game. A file that is wrong gets a message, and the game goes on. */
export async function openLevelFile(hub: Hub, file: File): Promise<void> {
  const { run } = hub;
  const format = run?.visit.plan.game.levels?.format;
  if (!format) return hub.messages.add(TAKES_NO_FILES);

  const read = await readLevelText(file, format.maxBytes);
  const source = read.ok ? read.level : '';
  const parsed = read.ok ? format.parse(source) : read;
  if (hub.run !== run) return;
  if (parsed.ok) return hub.restart({ level: 1 }, { name: excerpt(file.name), source, level: parsed.level });
  hub.messages.add(notOpened(file), parsed.problems.map(problemText));
}
