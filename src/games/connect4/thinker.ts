/** Works on one question at a time. A new question replaces the one before. */
export interface Thinker<Question, Answer> {
  ask(question: Question): void;
  /** For the latest question, or null until it is known. */
  readonly answer: Answer | null;
  /** Drops the question, and any work on it. */
  cancel(): void;
}

/** Answers at once, on the caller's thread. */
export class InstantThinker<Question, Answer> implements Thinker<Question, Answer> {
  answer: Answer | null = null;
  private readonly think: (question: Question) => Answer;

  constructor(think: (question: Question) => Answer) {
    this.think = think;
  }

  ask(question: Question): void {
    this.answer = this.think(question);
  }

  cancel(): void {
    this.answer = null;
  }
}

/** Thinks in a worker, which starts with the first question. If workers fail, `think` answers on the caller's thread. */
export class WorkerThinker<Question, Answer> implements Thinker<Question, Answer> {
  answer: Answer | null = null;
  onAnswer = (): void => {};
  private readonly think: (question: Question) => Answer;
  private worker: Worker | null = null;
  private open: Question | null = null;
  private workersFail = false;
  private readonly signal: AbortSignal;

  constructor(signal: AbortSignal, think: (question: Question) => Answer) {
    this.think = think;
    this.signal = signal;
    signal.addEventListener('abort', () => this.cancel(), { once: true });
  }

  ask(question: Question): void {
    if (this.signal.aborted) return;
    if (this.open) this.cancel();
    this.open = question;
    this.answer = null;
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
    this.answer = null;
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    // A terminated worker may have posted just before, about a position that is gone.
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => {
      if (worker !== this.worker) return;
      this.open = null;
      this.answer = data;
      this.onAnswer();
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
    if (question) this.answer = this.think(question);
    queueMicrotask(this.onAnswer);
  }
}
