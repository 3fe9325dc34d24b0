import { Refusal } from '../core/refusal';
import { text, verbatim, type Text } from '../core/text';
import type { Signal } from './signal';

export interface Message {
  title: Text;
  details: readonly Text[];
  isGoodNews?: boolean;
  /** A button beside it, such as an undo. */
  action?: { label: Text; run(): void };
}

const MAX_SHOWN = 4;
const SHOWN_MILLISECONDS = 60_000;
const GOOD_NEWS_MILLISECONDS = 8000;

function reasonOf(error: unknown): Text {
  return error instanceof Refusal ? error.words : verbatim(error instanceof Error ? error.message : String(error));
}

/** What went wrong, in plain words, for a minute or until the player moves on. */
export class Messages {
  list: readonly Message[] = [];

  constructor(changed: Signal) {
    changed.watch<Messages>(this, ['list']);
  }

  add(title: Text, details: readonly Text[] = []): void {
    this.show({ title, details }, SHOWN_MILLISECONDS);
  }

  addAll(titles: readonly Text[]): void {
    for (const title of titles) this.add(title);
  }

  /** Something went well. */
  tell(title: Text, details: readonly Text[] = []): void {
    this.show({ title, details, isGoodNews: true }, GOOD_NEWS_MILLISECONDS);
  }

  /** Says what was done, with a button that takes it back or further. */
  offer(title: Text, label: Text, run: () => void, details: readonly Text[] = []): void {
    this.show({ title, details, isGoodNews: true, action: { label, run } }, SHOWN_MILLISECONDS);
  }

  addRefusal(title: Text, error: unknown): void {
    this.add(title, [reasonOf(error)]);
  }

  addFailure(what: Text, error: unknown): void {
    const title = text(
      `${what.en} could not be loaded. Check the connection, then try again or reload the page.`,
      `${what.fr} n’a pas pu être chargé. Vérifiez la connexion, puis réessayez ou rechargez la page.`,
    );
    this.addRefusal(title, error);
  }

  dismiss(messages: readonly Message[] = this.list): void {
    if (messages.length > 0) this.list = this.list.filter((each) => !messages.includes(each));
  }

  private show(message: Message, milliseconds: number): void {
    this.list = [...this.list.filter((each) => each.title.en !== message.title.en), message].slice(-MAX_SHOWN);
    setTimeout(() => this.dismiss([message]), milliseconds);
  }
}
