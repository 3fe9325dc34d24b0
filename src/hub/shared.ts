import type { Replay } from '../core/replay';
import { text } from '../core/text';
import { readLevel, readReplay } from '../sharing/formats';
import { readFragment, replayFragment } from '../sharing/links';
import { fromCode, looksPacked, unpack } from '../sharing/parcel';
import { importAll, type Imported } from './backup';
import { gameOf, openReel } from './editions';
import type { Hub } from './hub';
import { notOpened, openLevelFile, playLevel } from './level-file';
import type { OpenOptions } from './setup';
import { Playback } from './playback';
import { MAX_NAME_LENGTH, type Score } from './scores';

export const NOT_WATCHED = text('The replay was not opened.', 'La rediffusion n’a pas été ouverte.');

/** `view` may choose the camera, the lens and the lecture tools; the rest comes from the replay. */
export async function watch(hub: Hub, given: Replay, view: OpenOptions = {}, scoreId?: string): Promise<void> {
  const replay = { ...given, name: given.name.slice(0, MAX_NAME_LENGTH) };
  const reel = openReel(await gameOf(hub, replay.game), replay);
  const playback = new Playback(hub, reel, await replayFragment(replay));
  playback.scoreId = scoreId ?? null;
  const fixed = { seed: undefined, autoplay: false, daily: '', edit: false };
  await hub.enter(replay.game, { ...view, ...fixed, ...replay.options }, { playback, session: reel.sessionBefore(0) });
}

export async function watchScore(hub: Hub, score: Score): Promise<void> {
  const replay = readReplay(await unpack(fromCode(hub.library.replay(score.id) ?? '')));
  await watch(hub, { ...replay, name: score.name }, {}, score.id);
}

/** Opens the replay or level in a link's `#`, or throws and changes nothing. */
export async function openFragment(hub: Hub, hash: string, options: OpenOptions): Promise<void> {
  const fragment = readFragment(hash);
  const parcel = await unpack(fromCode(fragment.code));
  if (fragment.kind === 'replay') await watch(hub, readReplay(parcel), options);
  else await playLevel(hub, readLevel(parcel), options);
}

function reportImport(hub: Hub, { added, keptSettings }: Imported): void {
  hub.messages.dismiss();
  hub.scores.forget();
  hub.settings.reload();
  const kept = text(
    `Settings that differ here stay as they are: ${keptSettings}.`,
    `Réglages différents ici, laissés tels quels : ${keptSettings}.`,
  );
  hub.messages.tell(
    text(`Imported. New records: ${added}.`, `Import terminé. Nouveaux éléments : ${added}.`),
    keptSettings > 0 ? [kept] : [],
  );
  hub.changed();
}

/** Opens a replay, an export or a level file, whichever it is. A wrong one gets a message and changes nothing. */
export async function openFile(hub: Hub, file: File, mayBeLevel = true): Promise<void> {
  try {
    if (mayBeLevel && !/\.(replay|backup)$/i.test(file.name) && !(await looksPacked(file).catch(() => false)))
      return await openLevelFile(hub, file);
    const parcel = await unpack(file);
    if (parcel.kind === 'backup') reportImport(hub, await importAll(hub.library.store, parcel));
    else if (parcel.kind === 'level') await playLevel(hub, readLevel(parcel), {});
    else await watch(hub, readReplay(parcel));
  } catch (error) {
    hub.messages.addRefusal(notOpened(file), error);
  }
}
