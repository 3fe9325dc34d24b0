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

/** A worker that the browser has ended sends no event, so one that is silent for this long counts as dead. */
const PATIENCE_MILLISECONDS = 10_000;
const REST_MILLISECONDS = 5000;

/**
 * Thinks in a worker, which starts with the first question. If it dies, `think` answers on the caller's thread, and a
 * new worker is tried after a rest.
 */
export class WorkerThinker<Question, Answer> implements Thinker<Question, Answer> {
  answer: Answer | null = null;
  onAnswer = (): void => {};
  private readonly think: (question: Question) => Answer;
  private worker: Worker | null = null;
  private open: Question | null = null;
  private diedAt = -Infinity;
  private watchdog: ReturnType<typeof setTimeout> | undefined;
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
    if (Date.now() - this.diedAt < REST_MILLISECONDS) return this.answerAlone();
    try {
      this.worker ??= this.startWorker();
      this.worker.postMessage(question);
      this.watchdog = setTimeout(() => this.bury(), PATIENCE_MILLISECONDS);
    } catch {
      this.bury();
    }
  }

  /** A search cannot be interrupted from outside, so the worker goes with it. */
  cancel(): void {
    clearTimeout(this.watchdog);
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
      clearTimeout(this.watchdog);
      this.open = null;
      this.answer = data;
      this.onAnswer();
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (worker === this.worker) this.bury();
    });
    return worker;
  }

  private bury(): void {
    this.diedAt = Date.now();
    this.answerAlone();
  }

  /** An answer that has already come stands. */
  private answerAlone(): void {
    const { open, answer } = this;
    this.cancel();
    this.answer = open ? this.think(open) : answer;
    queueMicrotask(this.onAnswer);
  }
}
