import { AsyncDirective, directive } from 'lit-html/async-directive.js';

/** The parts of the screen that follow play by themselves, so that an event need not render the whole interface. */
export type Watchers = Set<{ refresh(): void }>;

class Watched extends AsyncDirective {
  private watchers!: Watchers;
  private read!: () => unknown;
  private show!: (value: never) => unknown;
  private shown: unknown;

  render(watchers: Watchers, read: () => unknown, show: (value: never) => unknown): unknown {
    [this.watchers, this.read, this.show, this.shown] = [watchers.add(this), read, show, read()];
    return show(this.shown as never);
  }

  refresh(): void {
    const value = this.read();
    if (value === this.shown) return;
    this.shown = value;
    this.setValue(this.show(value as never));
  }

  protected override disconnected(): void {
    this.watchers.delete(this);
  }
}

/** Shows what `read` gives, and again at each `refreshAll` after which that is another value. */
export const watched = directive(Watched) as <Value>(
  watchers: Watchers,
  read: () => Value,
  show: (value: Value) => unknown,
) => unknown;

const refresh = (watcher: { refresh(): void }): void => watcher.refresh();

export function refreshAll(watchers: Watchers): void {
  watchers.forEach(refresh);
}
