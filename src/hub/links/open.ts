import type { Replay } from '../../core/replay';
import { text } from '../../core/text';
import { readLevel, readReplay } from './formats';
import { readFragment, replayFragment } from './fragments';
import { fromCode, LIMITS, looksPacked, unpack } from './packing';
import { importAll, type Imported } from '../storage/backup';
import { gameOf, openReplay } from './editions';
import type { Hub } from '../scenes/manager';
import { notOpened, openLevelFile, playLevel } from '../level-file';
import type { OpenOptions } from './setup';
import { Playback } from '../scenes/replay-scene';
import { MAX_NAME_LENGTH, type Score } from '../storage/scores';

export const NOT_WATCHED = text('The replay was not opened.', 'La rediffusion n’a pas été ouverte.');

/** `view` may choose the camera, the lens and the lecture tools; the rest comes from the replay. */
export async function watch(hub: Hub, given: Replay, view: OpenOptions = {}, scoreId?: string): Promise<void> {
  const replay = { ...given, name: given.name.slice(0, MAX_NAME_LENGTH) };
  const player = openReplay(await gameOf(hub, replay.game), replay);
  const playback = new Playback(hub, player, await replayFragment(replay));
  playback.scoreId = scoreId ?? null;
  const fixed = { seed: undefined, autoplay: false, daily: '', edit: false };
  await hub.enter(
    replay.game,
    { ...view, ...fixed, ...replay.options },
    { playback, session: player.sessionBefore(0) },
  );
}

export async function watchScore(hub: Hub, score: Score): Promise<void> {
  const replay = readReplay(await unpack(fromCode((await hub.scores.replay(score.id)) ?? '')));
  await watch(hub, { ...replay, name: score.name }, {}, score.id);
}

/** Opens the replay or level in a link's `#`, or throws and changes nothing. */
export async function openFragment(hub: Hub, hash: string, options: OpenOptions): Promise<void> {
  const fragment = readFragment(hash);
  const unpacked = await unpack(fromCode(fragment.code));
  if (fragment.kind === 'replay') await watch(hub, readReplay(unpacked), options);
  else await playLevel(hub, readLevel(unpacked), options);
}

function reportImport(hub: Hub, { added, settings }: Imported): void {
  const title = text(`Imported. New records: ${added}.`, `Import terminé. Nouveaux éléments : ${added}.`);
  const kept = text(
    'Your own language, keys and volumes stay as they are.',
    'Votre langue, vos touches et vos volumes ne changent pas.',
  );
  const takeSettings = (): void => {
    for (const { name, schema, value } of settings) {
      hub.library.store.write(name, schema, value);
      hub.settings.follow(name);
    }
    hub.changed();
  };
  hub.messages.dismiss();
  if (settings.length === 0) hub.messages.tell(title);
  else
    hub.messages.offer(title, text('Use the file’s settings', 'Prendre les réglages du fichier'), takeSettings, [kept]);
  hub.changed();
}

/** Opens a replay, an export or a level file, whichever it is. A wrong one gets a message and changes nothing. */
export async function openFile(hub: Hub, file: File, mayBeLevel = true): Promise<void> {
  try {
    if (mayBeLevel && !/\.(replay|backup)$/i.test(file.name) && !(await looksPacked(file).catch(() => false)))
      return await openLevelFile(hub, file);
    if (file.size > LIMITS.packed) hub.messages.tell(text('Reading the file…', 'Lecture du fichier…'));
    const unpacked = await unpack(file);
    if (unpacked.kind === 'backup') reportImport(hub, await importAll(hub.library.store, hub.scores, unpacked));
    else if (unpacked.kind === 'level') await playLevel(hub, readLevel(unpacked), {});
    else await watch(hub, readReplay(unpacked));
  } catch (error) {
    hub.messages.addRefusal(notOpened(file), error);
  }
}
