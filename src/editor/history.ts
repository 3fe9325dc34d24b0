import type { LevelText } from '../core/level';

const MOST_STEPS = 500;
/** Over all steps, so that a level of megabytes cannot fill the memory. */
const MOST_CHARACTERS = 30_000_000;

export function isSameText(a: LevelText, b: LevelText): boolean {
  return a.name === b.name && a.source === b.source;
}

/** A draft with its past and its undone future. */
export class History {
  now: LevelText;
  private readonly past: LevelText[] = [];
  private future: LevelText[] = [];
  private gesture: object | undefined;

  constructor(start: LevelText) {
    this.now = start;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row that name the same `gesture` are one step, and no step at all if they come full circle. */
  change(next: LevelText, gesture?: object): void {
    if (isSameText(next, this.now)) return;
    const { past } = this;
    if (!gesture || gesture !== this.gesture) past.push(this.now);
    this.now = next;
    this.future = [];
    this.gesture = gesture;
    if (isSameText(next, past.at(-1)!)) {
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

  private travel(from: LevelText[], to: LevelText[]): void {
    const reached = from.pop();
    if (!reached) return;
    to.push(this.now);
    this.now = reached;
    this.gesture = undefined;
  }
}
