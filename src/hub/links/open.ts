import { problemText, readLevelText } from '../../core/level';
import { Refusal } from '../../core/refusal';
import type { Replay } from '../../core/replay';
import { excerpt, MAX_NAME_LENGTH, text, type Text } from '../../core/text';
import type { Game } from '../../sdk/game';
import { GameScene } from '../scenes/game-scene';
import { Playback } from '../scenes/replay-scene';
import type { OwnLevel, Services } from '../scenes/scene';
import type { Imported } from '../storage/backup';
import { MAX_LEVEL_NAME_LENGTH } from '../storage/levels';
import { readTable, type Score } from '../storage/scores';
import { openReplay, parseOwnLevel } from './editions';
import { readLevel, readReplay, upgraded, type SharedLevel } from './formats';
import { readFragment, replayFragment } from './fragments';
import { isOn, type OpenOptions } from './option-parser';
import { fromCode, LIMITS, looksPacked, NEWER, unpack } from './packing';

export const NOT_WATCHED = text('The replay was not opened.', 'La rediffusion n’a pas été ouverte.');
const TAKES_NO_FILES = text(
  'To play a level file, first open a game that has levels.',
  'Pour jouer un fichier de niveau, ouvrez d’abord un jeu à niveaux.',
);

export function notOpened(file: File): Text {
  const name = excerpt(file.name);
  return text(`"${name}" was not opened.`, `« ${name} » n’a pas été ouvert.`);
}

function gameOf({ games }: Services, id: string): Promise<Game> {
  if (!games.ids.includes(id)) throw new Refusal(NEWER);
  return games.load(id);
}

/** `view` may choose how it is looked at, or with `beat` to play against it; the rest comes from the replay. */
export async function watch(hub: Services, given: Replay, view: OpenOptions = {}, scoreId?: string): Promise<void> {
  const replay = { ...given, name: given.name.slice(0, MAX_NAME_LENGTH) };
  const game = await gameOf(hub, replay.game);
  const playback = new Playback(hub, game, openReplay(game, replay), await replayFragment(replay), scoreId);
  await (isOn(view.beat) && playback.isChallenge ? playback.challenge(view) : playback.open(view));
}

export async function watchScore(hub: Services, score: Score): Promise<void> {
  const replay = readReplay(await unpack(fromCode((await hub.scores.replay(score.id)) ?? '')));
  await watch(hub, { ...replay, name: score.name, daily: readTable(score).daily || undefined }, {}, score.id);
}

/** Refuses a level that is wrong. */
export function ownLevelOf(game: Game, shared: SharedLevel): OwnLevel {
  const { source } = upgraded(game.levels?.format, shared);
  return { name: shared.name.slice(0, MAX_LEVEL_NAME_LENGTH), source, level: parseOwnLevel(game, source) };
}

export async function playLevel(hub: Services, shared: SharedLevel, options: OpenOptions): Promise<void> {
  const ownLevel = ownLevelOf(await gameOf(hub, shared.game), shared);
  await hub.scenes.enter({ game: shared.game, options: { ...options, level: 1, daily: '' }, ownLevel });
}

/** Opens the replay or level in a link's `#`, or throws and changes nothing. */
export async function openFragment(hub: Services, hash: string, options: OpenOptions): Promise<void> {
  const { kind, code } = readFragment(hash);
  const unpacked = await unpack(fromCode(code));
  if (kind === 'replay') await watch(hub, readReplay(unpacked), options);
  else await playLevel(hub, readLevel(unpacked), options);
}

/** Plays the player's own level in the current game. A file that is wrong gets a message, and the game goes on. */
async function openLevelFile({ scenes, messages }: Services, file: File): Promise<void> {
  const scene = scenes.current;
  if (!(scene instanceof GameScene) || !scene.game.levels) return messages.add(TAKES_NO_FILES);
  const { format } = scene.game.levels;
  const read = await readLevelText(file, format.maxBytes);
  const source = read.ok ? read.level : '';
  const parsed = read.ok ? format.parse(source) : read;
  if (scenes.current !== scene) return;
  if (!parsed.ok) return messages.add(notOpened(file), parsed.problems.map(problemText));
  await scene.restart({ level: 1, daily: '' }, { name: excerpt(file.name), source, level: parsed.level });
}

function reportImport({ messages, store, settings: own }: Services, { added, settings }: Imported): void {
  const title = text(`Imported. New records: ${added}.`, `Import terminé. Nouveaux éléments : ${added}.`);
  const kept = text(
    'Your own language, keys and volumes stay as they are.',
    'Votre langue, vos touches et vos volumes ne changent pas.',
  );
  const takeSettings = (): void => {
    for (const { name, schema, value } of settings) {
      store.write(name, schema, value);
      own.follow(name);
    }
  };
  messages.dismiss();
  if (settings.length === 0) messages.tell(title);
  else messages.offer(title, text('Use the file’s settings', 'Prendre les réglages du fichier'), takeSettings, [kept]);
}

/** Opens a replay, an export or a level file, whichever it is. A wrong one gets a message and changes nothing. */
export async function openFile(hub: Services, file: File, mayBeLevel = true): Promise<void> {
  try {
    if (mayBeLevel && !/\.(replay|backup)$/i.test(file.name) && !(await looksPacked(file).catch(() => false)))
      return await openLevelFile(hub, file);
    if (file.size > LIMITS.packed) hub.messages.tell(text('Reading the file…', 'Lecture du fichier…'));
    const unpacked = await unpack(file);
    if (unpacked.kind === 'backup')
      reportImport(hub, await (await import('../storage/backup')).importAll(hub.store, hub.scores, unpacked));
    else if (unpacked.kind === 'level') await playLevel(hub, readLevel(unpacked), {});
    else await watch(hub, readReplay(unpacked));
  } catch (error) {
    hub.messages.addRefusal(notOpened(file), error);
  }
}
