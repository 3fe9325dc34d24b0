import * as v from 'valibot';
import type { LevelText } from '../core/level';
import { Refusal } from '../core/refusal';
import { text } from '../core/text';
import { LEVEL_TEXT, readReplay } from '../sharing/formats';
import { checked, contentOf, fromCode, NEWER, pack, unpack, type Parcel } from '../sharing/parcel';
import { PROGRESS, REPLAY_CODE, SAVED_LEVEL, type SavedLevel } from './library';
import { SCORE, type Score } from './scores';
import { CHOICE, SAVED_GAME, SETTING_SCHEMAS, type SavedGame } from './settings';
import { hashOf, type Entry, type Schema, type Store } from './store';

const MAX_RECORDS = 20_000;
const BACKUP = v.object({
  records: v.pipe(v.array(v.tuple([v.pipe(v.string(), v.regex(/^[^~]+$/)), v.unknown()])), v.maxLength(MAX_RECORDS)),
});
const NO_ROOM = text(
  'This browser’s storage is blocked, or has no room for all of it.',
  'Le stockage de ce navigateur est bloqué, ou n’a pas assez de place pour le tout.',
);

const SCHEMAS: Readonly<Record<string, Schema<unknown>>> = {
  choice: CHOICE,
  saved: SAVED_GAME,
  score: SCORE,
  progress: PROGRESS,
  replay: REPLAY_CODE,
  draft: LEVEL_TEXT,
  level: SAVED_LEVEL,
  ...Object.fromEntries(Object.entries(SETTING_SCHEMAS).map(([name, schema]) => [`setting/${name}`, schema])),
};

export interface Imported {
  added: number;
  /** Settings that differ here, and stay as they are. */
  keptSettings: number;
}

const folderOf = (name: string): string => name.split('/')[0]!;
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function schemaOf(name: string): Schema<unknown> | undefined {
  const key = folderOf(name) === 'setting' ? name : folderOf(name);
  return Object.hasOwn(SCHEMAS, key) ? SCHEMAS[key] : undefined;
}

async function checkReplay(code: unknown): Promise<void> {
  readReplay(await unpack(fromCode(code as string)));
}

export async function exportAll(store: Store): Promise<Blob> {
  const records: [string, unknown][] = [];
  for (const name of store.names('').sort()) {
    const schema = schemaOf(name);
    const value = schema && store.read(name, schema);
    if (value === undefined) continue;
    // One damaged replay would have the whole file refused.
    if (folderOf(name) === 'replay' && (await checkReplay(value).catch(() => false)) === false) continue;
    records.push([name, value]);
  }
  return pack('backup', { records });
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
      return (value as number) > (mine as number) ? theirs : null;
    case 'score':
      return (mine as Score).name === '' ? theirs : null;
    case 'saved':
      if ((value as SavedGame).moves === '') return null;
      if ((mine as SavedGame).moves === '') return theirs;
      return { ...theirs, name: `saved/${game}/${hashOf(JSON.stringify(value)).toString(36)}` };
    case 'draft':
      return levelEntry({ game, ...(value as LevelText), at: Date.now() });
    case 'level':
      return levelEntry(value as SavedLevel);
    default:
      return null;
  }
}

/** Adds a file's records to those here: all of them or, if anything is wrong, none. */
export async function importAll(store: Store, parcel: Parcel): Promise<Imported> {
  const entries = contentOf(parcel, 'backup', BACKUP).records.map(([name, value]): Entry => {
    const schema = schemaOf(name);
    if (!schema) throw new Refusal(NEWER);
    return { name, schema, value: checked(schema, value) };
  });
  for (const { name, value } of entries) if (folderOf(name) === 'replay') await checkReplay(value);

  let keptSettings = 0;
  const additions = entries.flatMap((theirs) => {
    const mine = store.read(theirs.name, theirs.schema);
    if (mine === undefined) return theirs;
    if (isSame(mine, theirs.value)) return [];
    if (/^(setting|choice)\//.test(theirs.name)) keptSettings++;
    const settled = settle(theirs, mine);
    return settled && (settled === theirs || store.read(settled.name, settled.schema) === undefined) ? settled : [];
  });
  if (!store.writeAll(additions)) throw new Refusal(NO_ROOM);
  return { added: additions.length, keptSettings };
}
