import { NONE } from './board';
import { chooseMove, type Question } from './search';

/** Works on one question at a time. A new question replaces the one before. */
export interface Thinker {
  ask(question: Question): void;
  /** The column for the latest question, or `NONE` until it is known. */
  readonly answer: number;
  /** Drops the question, and any work on it. */
  cancel(): void;
}

/** Answers at once, on the caller's thread. */
export class InstantThinker implements Thinker {
  answer = NONE;

  ask(question: Question): void {
    this.answer = chooseMove(question);
  }

  cancel(): void {
    this.answer = NONE;
  }
}

/** Thinks in a worker, which starts with the first question. If workers fail, it thinks on the caller's thread. */
export class WorkerThinker implements Thinker {
  answer = NONE;
  private worker: Worker | null = null;
  private open: Question | null = null;
  private workersFail = false;
  private readonly signal: AbortSignal;

  constructor(signal: AbortSignal) {
    this.signal = signal;
    signal.addEventListener('abort', () => this.cancel(), { once: true });
  }

  ask(question: Question): void {
    if (this.signal.aborted) return;
    if (this.open) this.cancel();
    this.open = question;
    this.answer = NONE;
    if (this.workersFail) return this.carryOnAlone();
    try {
      this.worker ??= this.startWorker();
      this.worker.postMessage(question);
    } catch {
      this.carryOnAlone();
    }
  }

  /** A search cannot be interrupted from outside, so the worker goes with it. */
  cancel(): void {
    this.worker?.terminate();
    this.worker = null;
    this.open = null;
    this.answer = NONE;
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    // A terminated worker may have posted just before, about a position that is gone.
    worker.addEventListener('message', ({ data }: MessageEvent<number>) => {
      if (worker !== this.worker) return;
      this.open = null;
      this.answer = data;
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (worker === this.worker) this.carryOnAlone();
    });
    return worker;
  }

  private carryOnAlone(): void {
    const question = this.open;
    this.cancel();
    this.workersFail = true;
    if (question) this.answer = chooseMove(question);
  }
}
