import * as v from 'valibot';
import { MAX_NAME_LENGTH, text } from '../../core/text';
import type { Game } from '../../sdk/game';
import { initialOf, isCosmetic, optionsOf, type Setup } from '../links/setup';
import type { Archive } from './archive';
import type { Choice } from './settings';
import { newId, recordOf, UNREADABLE, type Store } from './store';

export const TABLE_LENGTH = 10;

export const SCORE = v.object({
  id: v.string(),
  game: v.string(),
  mode: v.string(),
  difficulty: v.string(),
  score: v.pipe(v.number(), v.finite()),
  name: v.string(),
  /** Milliseconds since 1970. */
  at: v.pipe(v.number(), v.finite()),
});
export type Score = v.InferOutput<typeof SCORE>;
/** A replay as in a link. */
export const REPLAY_CODE = v.string();

/** A record's name and value; `undefined` deletes it. */
type Change = readonly [name: string, value: unknown];

const NOT_STORED = text(
  'This browser’s storage is blocked or full, so new scores and replays last only until the page is closed. Settings › Export saves them to a file.',
  'Le stockage de ce navigateur est bloqué ou plein : les nouveaux scores et rediffusions ne dureront que jusqu’à la fermeture de la page. Réglages › Exporter les enregistre dans un fichier.',
);

/** A daily challenge, and each option that is not at its default, make a table of their own, marked in its mode. */
export function tableOf(game: Game, { options, daily }: Setup): Choice {
  const marks = optionsOf(game)
    .filter(
      ([name, option]) =>
        name !== 'difficulty' &&
        option.kind !== 'position' &&
        !isCosmetic(option) &&
        options[name] !== initialOf(option),
    )
    .map(([name]) => (options[name] === true ? `+${name}` : `+${name}=${options[name]}`));
  return { mode: options.mode + marks.join('') + (daily && `@${daily}`), difficulty: options.difficulty };
}

/** A table's mode and date, and the options that set it apart. A switch has no value. */
export function readTable(table: Choice): { mode: string; daily: string; options: [name: string, value?: string][] } {
  const [rules = '', daily = ''] = table.mode.split('@');
  const [mode = '', ...marks] = rules.split('+');
  return {
    mode,
    daily,
    options: [['difficulty', table.difficulty], ...marks.map((mark) => mark.split('=') as [string])],
  };
}

const keyOf = ({ mode, difficulty }: Choice): string => `${mode} ${difficulty}`;

/** High scores with their replays, in one table for each game, mode and difficulty. Only a person deletes one. */
export class Scores {
  onChange = (): void => {};
  /** Called once a change is stored, so that other tabs can be told. */
  onStored = (): void => {};
  private readonly archive: Archive;
  private readonly store: Store;
  /** By record name, as far as this page knows. */
  private readonly scores = new Map<string, Score>();
  private readonly replays = new Set<string>();
  /** Changes that the archive has not taken yet, or refused. They go along with the next. */
  private readonly pending = new Map<string, unknown>();
  /** By game and table, best first. */
  private index: Map<string, Map<string, Score[]>> | null = null;

  constructor(archive: Archive, store: Store) {
    this.archive = archive;
    this.store = store;
  }

  /** Call at the start, and when another tab has written. */
  async load(): Promise<void> {
    await this.migrate();
    const [records, replays] = await Promise.all([this.archive.readAll('score/'), this.archive.names('replay/')]).catch(
      (): [unknown[], string[]] => [[], []],
    );
    const schema = recordOf(SCORE);
    const scores = records.flatMap((record) => (v.is(schema, record) ? (record as { value: Score }).value : []));
    if (scores.length < records.length) this.store.warnOnce(UNREADABLE);
    this.scores.clear();
    this.replays.clear();
    this.apply([
      ...scores.map((score): Change => [`score/${score.id}`, score]),
      ...replays.map((name): Change => [name, '']),
      ...this.pending,
    ]);
  }

  /** Best first; of equal scores, the earlier. Those pushed past tenth place are still there. */
  table(game: string, choice: Choice): Score[] {
    return this.tablesOf(game).get(keyOf(choice)) ?? [];
  }

  /** Those that hold a score. */
  tables(game: string): Choice[] {
    return Array.from(this.tablesOf(game).values(), ([first]) => ({
      mode: first!.mode,
      difficulty: first!.difficulty,
    }));
  }

  best(game: string): Score | undefined {
    return this.tablesOf(game).values().next().value?.[0];
  }

  find(id: string): Score | undefined {
    return this.scores.get(`score/${id}`);
  }

  hasReplay(id: string): boolean {
    return this.replays.has(`replay/${id}`);
  }

  async replay(id: string): Promise<string | undefined> {
    const name = `replay/${id}`;
    const record = this.pending.has(name) ? { value: this.pending.get(name) } : await this.archive.read(name);
    return (record as { value?: string } | undefined)?.value;
  }

  /** Stores a score that earns a place among the ten best of its table, and returns it. */
  enter(game: string, choice: Choice, score: number, name: string, at: number): Score | null {
    if (score <= (this.table(game, choice)[TABLE_LENGTH - 1]?.score ?? 0)) return null;
    const entry = { id: newId(at), game, mode: choice.mode, difficulty: choice.difficulty, score, name, at };
    void this.change([[`score/${entry.id}`, entry]]);
    return entry;
  }

  rename(score: Score, name: string): Promise<void> {
    return this.change([[`score/${score.id}`, { ...score, name: name.trim().slice(0, MAX_NAME_LENGTH) }]]);
  }

  saveReplay(id: string, code: string): Promise<void> {
    return this.change([[`replay/${id}`, code]]);
  }

  /** Deletes a score's replay and, unless `replayOnly`, the score. Resolves to the undo. */
  async remove(score: Score, replayOnly = false): Promise<() => Promise<void>> {
    const before: Change[] = [[`replay/${score.id}`, await this.replay(score.id).catch(() => undefined)]];
    if (!replayOnly) before.push([`score/${score.id}`, score]);
    await this.change(before.map(([name]) => [name, undefined]));
    return () => this.change(before);
  }

  /** Every score and replay, for an export. */
  async records(): Promise<Change[]> {
    await this.load();
    const ids = Array.from(this.replays, (name) => name.slice('replay/'.length));
    const codes = await Promise.all(ids.map((id) => this.replay(id)));
    return [...this.scores, ...ids.map((id, at): Change => [`replay/${id}`, codes[at]])];
  }

  /** Stores all of an import's records, or rejects and stores none. */
  async add(records: readonly Change[]): Promise<void> {
    if (records.length === 0) return;
    await this.archive.write(records);
    this.apply(records);
    this.onStored();
  }

  /** Version 1 kept scores and replays in `localStorage`. They leave it only once the archive holds them. */
  private async migrate(): Promise<void> {
    for (const [folder, schema] of [['score/', SCORE] as const, ['replay/', REPLAY_CODE] as const]) {
      for (const name of this.store.names(folder)) {
        const value = this.store.read<unknown>(name, schema);
        if (value !== undefined && !this.pending.has(name)) this.pending.set(name, value);
      }
    }
    await this.flush();
  }

  private async change(changes: readonly Change[]): Promise<void> {
    for (const [name, value] of changes) this.pending.set(name, value);
    this.apply(changes);
    if (!(await this.flush())) this.store.warn(NOT_STORED);
  }

  private async flush(): Promise<boolean> {
    const changes = [...this.pending];
    if (changes.length === 0) return true;
    try {
      await this.archive.write(changes);
    } catch {
      return false;
    }
    for (const [name, value] of changes) {
      if (this.pending.get(name) === value) this.pending.delete(name);
      this.store.remove(name, name.startsWith('score/') ? SCORE : REPLAY_CODE);
    }
    this.onStored();
    return true;
  }

  private apply(changes: readonly Change[]): void {
    for (const [name, value] of changes) {
      if (name.startsWith('replay/')) this.replays[value === undefined ? 'delete' : 'add'](name);
      else if (value === undefined) this.scores.delete(name);
      else this.scores.set(name, value as Score);
    }
    this.index = null;
    this.onChange();
  }

  private tablesOf(game: string): Map<string, Score[]> {
    if (!this.index) {
      this.index = new Map();
      for (const score of [...this.scores.values()].sort((a, b) => b.score - a.score || a.at - b.at)) {
        if (!this.index.has(score.game)) this.index.set(score.game, new Map());
        const tables = this.index.get(score.game)!;
        if (!tables.get(keyOf(score))?.push(score)) tables.set(keyOf(score), [score]);
      }
    }
    return this.index.get(game) ?? new Map();
  }
}
