import { AsyncDirective, directive } from 'lit-html/async-directive.js';
import type { Signal } from '../hub/signal';

/** The parts of the screen that follow play by themselves, so that an event need not render the whole interface. */
export class Watchers extends Set<Watched> {
  constructor(played: Signal) {
    super();
    played.listen(() => this.forEach((watched) => watched.refresh()));
  }
}

class Watched extends AsyncDirective {
  private watchers?: Watchers;
  private show?: () => unknown;

  render(watchers: Watchers, show: () => unknown): unknown {
    [this.watchers, this.show] = [watchers.add(this), show];
    return show();
  }

  refresh(): void {
    this.setValue(this.show!());
  }

  protected override disconnected(): void {
    this.watchers?.delete(this);
  }
}

export const watched = directive(Watched);
