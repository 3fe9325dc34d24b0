import { text, verbatim, type Text } from '../core/text';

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

  addFailure(what: Text, error: unknown): void {
    const title = text(
      `${what.en} could not be loaded. Check the connection and reload the page.`,
      `${what.fr} n’a pas pu être chargé. Vérifiez la connexion et rechargez la page.`,
    );
    this.add(title, [verbatim(error instanceof Error ? error.message : String(error))]);
  }

  dismiss(messages: readonly Message[] = this.list): void {
    this.replace(this.list.filter((each) => !messages.includes(each)));
  }

  private replace(list: readonly Message[]): void {
    this.list = list;
    this.onChange();
  }
}
