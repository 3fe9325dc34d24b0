/** Says that something has changed. Any number of changes in one task reach the listeners once. */
export class Signal {
  private readonly listeners: (() => void)[] = [];
  private isPending = false;

  listen(listener: () => void): void {
    this.listeners.push(listener);
  }

  readonly notify = (): void => {
    if (!this.isPending) queueMicrotask(this.flush);
    this.isPending = true;
  };

  /** Tells the listeners now, for code that goes on to read the page. */
  readonly flush = (): void => {
    if (!this.isPending) return;
    this.isPending = false;
    for (const listener of this.listeners) listener();
  };

  /** Makes every change to these fields of an object notify, so that no writer has to remember to. */
  watch<Owner extends object>(owner: Owner, fields = Object.keys(owner) as (keyof Owner)[]): Owner {
    for (const field of fields) {
      let value = owner[field];
      const set = (next: typeof value): void => {
        if (!Object.is(next, value)) this.notify();
        value = next;
      };
      Object.defineProperty(owner, field, { get: () => value, set, enumerable: true });
    }
    return owner;
  }
}
