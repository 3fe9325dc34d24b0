import { readLevelText } from '../../../core/level';
import { Refusal } from '../../../core/refusal';
import { text } from '../../../core/text';
import type { Hub } from '../../../hub/hub';
import { notOpened } from '../../../hub/links/open';
import type { StoredDocument } from '../../../hub/storage/documents';
import { checkLesson } from './check';
import { newLesson, parseLesson, TOO_LARGE, withStop, type Fault } from './format';
import { faultTexts } from './library';
import { MAX_LESSON_BYTES } from './limits';
import { encodeLesson } from './link';

const KIND = 'lesson';

/** The lecturer's own lessons, stored as they are typed, and the one in hand. */
export class Drafts {
  /** Of the one in hand, as last checked. */
  faults: readonly Fault[] = [];
  stopCount = 0;
  private readonly hub: Hub;
  private id: string | undefined;

  constructor(hub: Hub) {
    this.hub = hub;
    this.id = this.all[0]?.id;
  }

  get all(): StoredDocument[] {
    return this.hub.documents.list(KIND);
  }

  get current(): StoredDocument | undefined {
    return this.id === undefined ? undefined : this.hub.documents.read(KIND, this.id);
  }

  choose(id: string | undefined): Promise<void> {
    this.id = id;
    return this.check();
  }

  create(source = newLesson(text('My lesson', 'Ma leçon')[this.hub.settings.values.language])): Promise<void> {
    this.id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    return this.write(source);
  }

  write(source: string): Promise<void> {
    const name = parseLesson(source).lesson.title[this.hub.settings.values.language];
    this.hub.documents.write(KIND, { id: this.id!, name, text: source, at: Date.now() });
    return this.check();
  }

  async addStop(title: string, view: string, controls: readonly string[]): Promise<void> {
    if (!this.current) await this.create();
    const usual = text('Stop', 'Étape')[this.hub.settings.values.language];
    const number = parseLesson(this.current!.text).lesson.stops.length + 1;
    await this.write(withStop(this.current!.text, title.trim() || `${usual} ${number}`, view, controls));
  }

  remove(): void {
    const { documents, messages } = this.hub;
    const removed = this.current!;
    documents.remove(KIND, removed.id);
    void this.choose(this.all[0]?.id);
    messages.offer(text('The lesson is deleted.', 'La leçon est supprimée.'), text('Undo', 'Annuler'), () => {
      documents.write(KIND, removed);
      void this.choose(removed.id);
    });
  }

  /** The one in hand, as the `lesson` parameter. Rejects with its first fault. */
  async code(): Promise<string> {
    const source = this.current!.text;
    const { faults } = await checkLesson(this.hub, source);
    if (faults.length > 0) throw new Refusal(faultTexts(faults)[0]!);
    return encodeLesson(source);
  }

  /** Stores a file's lesson and starts it. A wrong one gets its lines and causes, and changes nothing. */
  async open(file: File): Promise<void> {
    const { hub } = this;
    try {
      if (file.size > MAX_LESSON_BYTES) throw new Refusal(TOO_LARGE);
      const read = await readLevelText(file, MAX_LESSON_BYTES);
      if (!read.ok) throw new Refusal(read.problems[0]!.cause);
      const source = read.level.replace(/\r\n?/g, '\n');
      const { faults } = await checkLesson(hub, source);
      if (faults.length > 0) return hub.messages.add(notOpened(file), faultTexts(faults));
      const lesson = await encodeLesson(source);
      const same = this.all.find((each) => each.text === source);
      await (same ? this.choose(same.id) : this.create(source));
      await hub.scenes.enter({ game: null, options: { tour: 1, lesson } });
    } catch (error) {
      hub.messages.addRefusal(notOpened(file), error);
    }
  }

  async check(): Promise<void> {
    const source = this.current?.text;
    const checked = source === undefined ? null : await checkLesson(this.hub, source);
    if (source !== this.current?.text) return;
    [this.faults, this.stopCount] = [checked?.faults ?? [], checked?.lesson.stops.length ?? 0];
    this.hub.changed.notify();
  }
}
