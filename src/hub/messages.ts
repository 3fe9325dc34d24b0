import type { Text } from '../core/text';

export interface Message {
  title: Text;
  details: readonly Text[];
}

const MAX_SHOWN = 4;

/** What went wrong, in plain words, until the player dismisses it or moves on. */
export class Messages {
  list: readonly Message[] = [];
  onChange = (): void => {};

  add(title: Text, details: readonly Text[] = []): void {
    this.replace([...this.list.filter((each) => each.title.en !== title.en), { title, details }].slice(-MAX_SHOWN));
  }

  dismiss(messages: readonly Message[] = this.list): void {
    this.replace(this.list.filter((each) => !messages.includes(each)));
  }

  private replace(list: readonly Message[]): void {
    this.list = list;
    this.onChange();
  }
}
