import type { Text } from '../core/text';

export interface Message {
  title: Text;
  details: readonly Text[];
}

const MAX_SHOWN = 4;
const SHOWN_MILLISECONDS = 60_000;

/** What went wrong, in plain words, for a minute or until the player moves on. */
export class Messages {
  list: readonly Message[] = [];
  onChange = (): void => {};

  add(title: Text, details: readonly Text[] = []): void {
    const message = { title, details };
    this.replace([...this.list.filter((each) => each.title.en !== title.en), message].slice(-MAX_SHOWN));
    setTimeout(() => this.dismiss([message]), SHOWN_MILLISECONDS);
  }

  dismiss(messages: readonly Message[] = this.list): void {
    this.replace(this.list.filter((each) => !messages.includes(each)));
  }

  private replace(list: readonly Message[]): void {
    this.list = list;
    this.onChange();
  }
}
