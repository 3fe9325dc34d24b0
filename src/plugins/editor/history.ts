import type { Version } from './drafts';

const MOST_STEPS = 500;
/** Over all steps, so that a level of megabytes cannot fill the memory. */
const MOST_CHARACTERS = 30_000_000;

const isSame = (a: Version, b: Version): boolean => a.slot === b.slot && a.name === b.name && a.source === b.source;

/** A draft with its past and its undone future. */
export class History {
  now: Version;
  private readonly past: Version[] = [];
  private future: Version[] = [];
  private gesture: object | undefined;

  constructor(start: Version) {
    this.now = start;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row that name the same `gesture` are one step, and no step at all if they come full circle. */
  change(next: Version, gesture?: object): void {
    if (isSame(next, this.now)) return;
    const { past } = this;
    if (!gesture || gesture !== this.gesture) past.push(this.now);
    this.now = next;
    this.future = [];
    this.gesture = gesture;
    if (isSame(next, past.at(-1)!)) {
      past.pop();
      this.gesture = undefined;
    }
    let characters = past.reduce((sum, { source }) => sum + source.length, 0);
    while (past.length > MOST_STEPS || (characters > MOST_CHARACTERS && past.length > 1)) {
      characters -= past.shift()!.source.length;
    }
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Version[], to: Version[]): void {
    const reached = from.pop();
    if (!reached) return;
    to.push(this.now);
    this.now = reached;
    this.gesture = undefined;
  }
}
