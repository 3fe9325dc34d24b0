import type { LevelFormat, Parsed, Problem } from '../../core/level';
import type { LevelEditing, Sketch } from '../../sdk/editing/contract';
import type { Version } from './drafts';
import type { History } from './history';
import type { Canvas } from './painter';

const SHORT_TEXT = 4000;
const REST_MILLISECONDS = 300;

export interface Keeper {
  store(text: Version): void;
  /** Another draft has taken this one's place in the editor. */
  leave(text: Version): void;
}

/** The text under edit, with what can be drawn of it and what the game's parser says of it. */
export class Draft implements Canvas {
  readonly history: History;
  sketch: Sketch;
  verdict: Parsed<unknown>;
  private readonly editing: LevelEditing;
  private readonly format: LevelFormat<unknown>;
  private readonly keeper: Keeper;
  private sketched: string;
  private checked: string;
  private stored: Version;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(editing: LevelEditing, format: LevelFormat<unknown>, history: History, keeper: Keeper) {
    this.editing = editing;
    this.format = format;
    this.history = history;
    this.keeper = keeper;
    this.stored = history.now;
    this.sketched = this.checked = this.source;
    this.sketch = editing.read(this.source);
    this.verdict = format.parse(this.source);
  }

  get text(): Version {
    return this.history.now;
  }

  get source(): string {
    return this.text.source;
  }

  /** Whether it is too long to be checked, stored or laid out as text after every change. */
  get isLong(): boolean {
    return this.source.length > SHORT_TEXT;
  }

  get problems(): readonly Problem[] {
    return this.verdict.ok ? [] : this.verdict.problems;
  }

  write(source: string, gesture?: object): void {
    this.replace({ ...this.text, source }, gesture);
  }

  replace(text: Version, gesture?: object): void {
    const before = this.text;
    this.history.change(text, gesture);
    this.follow(before);
  }

  travel(way: 'undo' | 'redo'): void {
    const before = this.text;
    this.history[way]();
    this.follow(before);
  }

  /** Checks and stores the text now. */
  settle(): void {
    clearTimeout(this.timer);
    if (this.checked !== this.source) this.verdict = this.format.parse((this.checked = this.source));
    if (this.stored !== this.text) this.keeper.store((this.stored = this.text));
  }

  private follow(before: Version): void {
    const isOther = before.slot !== this.text.slot;
    if (isOther && this.stored !== before) this.keeper.store(before);
    if (isOther) this.keeper.leave(before);
    if (this.sketched !== this.source) this.sketch = this.editing.read((this.sketched = this.source));
    clearTimeout(this.timer);
    if (isOther || !this.isLong) this.settle();
    else this.timer = setTimeout(() => this.settle(), REST_MILLISECONDS);
  }
}
