import * as v from 'valibot';
import { hashOf } from '../../core/hash';
import type { LevelText } from '../../core/level';
import { Refusal } from '../../core/refusal';
import { text } from '../../core/text';
import { LEVEL_TEXT } from '../links/formats';
import { checked, contentOf, NEWER, pack, type Unpacked } from '../links/packing';
import { DAY, mergeDays } from './days';
import { DOCUMENT } from './documents';
import { SAVED_LEVEL, type SavedLevel } from './levels';
import { isQuicker, MEDAL, type MedalRecord } from './medals';
import { PROGRESS } from './progress';
import { SAVED_GAME, type SavedRecord } from './saved-games';
import { REPLAY_CODE, SCORE, type Score, type Scores } from './scores';
import { CHOICE, SETTING_SCHEMAS } from './settings';
import { type Entry, type Schema, type Store } from './store';

const BACKUP = v.object({ records: v.array(v.tuple([v.pipe(v.string(), v.regex(/[^~]$/)), v.unknown()])) });
const NO_ROOM = text(
  'This browser’s storage is blocked, or has no room for all of it.',
  'Le stockage de ce navigateur est bloqué, ou n’a pas assez de place pour le tout.',
);

const SCHEMAS: Readonly<Record<string, Schema<unknown>>> = {
  choice: CHOICE,
  saved: SAVED_GAME,
  score: SCORE,
  progress: PROGRESS,
  tips: PROGRESS,
  medal: MEDAL,
  daily: DAY,
  replay: REPLAY_CODE,
  draft: LEVEL_TEXT,
  document: DOCUMENT,
  level: SAVED_LEVEL,
  ...Object.fromEntries(Object.entries(SETTING_SCHEMAS).map(([name, schema]) => [`setting/${name}`, schema])),
};

export interface Imported {
  added: number;
  /** The file's settings that differ from those here. They may be a friend's, so they are not stored. */
  settings: Entry[];
}

const folderOf = (name: string): string => name.split('/')[0]!;
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const isSetting = (name: string): boolean => /^(setting|choice)\//.test(name);
const isArchived = (name: string): boolean => /^(score|replay)\//.test(name);

function schemaOf(name: string): Schema<unknown> | undefined {
  const key = folderOf(name) === 'setting' ? name : folderOf(name);
  return Object.hasOwn(SCHEMAS, key) ? SCHEMAS[key] : undefined;
}

export async function exportAll(store: Store, scores: Scores): Promise<Blob> {
  const archived = await scores.records();
  const others = store.names('').flatMap((name) => {
    const schema = schemaOf(name);
    return schema && !isArchived(name) ? [[name, store.read(name, schema)] as const] : [];
  });
  return pack('backup', { records: [...others, ...archived].filter(([, value]) => value !== undefined) });
}

function levelEntry(level: Omit<SavedLevel, 'id'>): Entry {
  // Named by its content, so that importing a file twice adds it once.
  const id = `copy-${hashOf(JSON.stringify([level.game, level.name, level.source])).toString(36)}`;
  return { name: `level/${id}`, schema: SAVED_LEVEL, value: { ...level, id } };
}

/** Where a record goes whose name is taken by another value; null if what is here already covers it. */
function settle(theirs: Entry, mine: unknown): Entry | null {
  const { name, value } = theirs;
  const game = name.split('/')[1]!;
  switch (folderOf(name)) {
    case 'progress':
    case 'tips':
      return (value as number) > (mine as number) ? theirs : null;
    case 'medal':
      return isQuicker(value as MedalRecord, mine as MedalRecord) ? theirs : null;
    case 'daily': {
      const merged = mergeDays(v.parse(DAY, mine), v.parse(DAY, value));
      return isSame(merged, mine) ? null : { ...theirs, value: merged };
    }
    case 'saved':
      if (
        (value as SavedRecord).moves === '' ||
        isSame({ ...(value as object), at: 0 }, { ...(mine as object), at: 0 })
      )
        return null;
      if ((mine as SavedRecord).moves === '') return theirs;
      return { ...theirs, name: `saved/${game}/${hashOf(JSON.stringify(value)).toString(36)}` };
    case 'document':
      return { ...theirs, name: `document/${game}/${hashOf(JSON.stringify(value)).toString(36)}` };
    case 'draft':
      return levelEntry({ game, ...(value as LevelText), at: Date.now() });
    case 'level':
      return levelEntry(value as SavedLevel);
    default:
      return null;
  }
}

function newInStore(store: Store, theirs: Entry): Entry[] {
  const mine = store.read(theirs.name, theirs.schema);
  if (mine === undefined) return [theirs];
  const settled = isSame(mine, theirs.value) ? null : settle(theirs, mine);
  return settled && (settled.name === theirs.name || store.read(settled.name, settled.schema) === undefined)
    ? [settled]
    : [];
}

function isNewInArchive(scores: Scores, { name, value }: Entry): boolean {
  const id = name.slice(name.indexOf('/') + 1);
  if (folderOf(name) === 'replay') return !scores.hasReplay(id);
  const mine = scores.find(id);
  return !mine || (mine.name === '' && (value as Score).name !== '');
}

/** Adds a file's records to those here: all of them or, if anything is wrong, none. */
export async function importAll(store: Store, scores: Scores, unpacked: Unpacked): Promise<Imported> {
  const entries = contentOf(unpacked, 'backup', BACKUP).records.map(([name, given]): Entry => {
    const schema = schemaOf(name);
    if (!schema) throw new Refusal(NEWER);
    const value = checked(schema, given);
    return { name: schema === SCORE ? `score/${(value as Score).id}` : name, schema, value };
  });
  await scores.load();
  const archived = entries.filter((entry) => isArchived(entry.name) && isNewInArchive(scores, entry));
  const stored = entries.flatMap((entry) =>
    isArchived(entry.name) || isSetting(entry.name) ? [] : newInStore(store, entry),
  );
  const takeBack = store.writeAll(stored);
  if (!takeBack) throw new Refusal(NO_ROOM);
  await scores.add(archived.map(({ name, value }) => [name, value])).catch(() => {
    takeBack();
    throw new Refusal(NO_ROOM);
  });
  const settings = entries.filter(
    ({ name, schema, value }) => isSetting(name) && !isSame(store.read(name, schema), value),
  );
  return { added: archived.length + stored.length, settings };
}
