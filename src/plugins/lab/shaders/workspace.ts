import { text } from '../../../core/text';
import type { Hub } from '../../../hub/hub';
import type { ViewState } from '../../../hub/links/view';
import { decodeShader, encodeShader, type ShaderSource, type ShaderStage } from './code';
import { compile, type Program, type ShaderError } from './compile';
import { Halts } from './halts';
import { ShaderShelf } from './shelf';
import type { StarterId } from './starter-ids';
import { starterSource } from './starters';

const PAUSE_MILLISECONDS = 120;
const NOT_OPENED = text('The link’s shader was not opened.', 'Le shader du lien n’a pas été ouvert.');
const HAS_ERRORS = text('This shader does not compile.', 'Ce shader ne compile pas.');
const EDIT = text('Show the code', 'Voir le code');
export const HALTED = text(
  'The picture was lost while this shader ran, so it is stopped. Look for a loop that is too long.',
  'L’image a été perdue pendant que ce shader tournait : il est arrêté. Cherchez une boucle trop longue.',
);
export const RUN_AGAIN = text('Run it again', 'Le relancer');

export const showsShader = ({ lens, wipe }: ViewState): boolean => lens === 'custom' || wipe === 'custom';

/** The shader that this page is working on, kept in step with the view and with storage. */
export class Workspace {
  readonly shelf: ShaderShelf;
  readonly halts: Halts;
  source: ShaderSource = {};
  /** Counts the sources opened, as opposed to edited. */
  opened = 0;
  /** The last that compiled. */
  program: Program | null = null;
  errors: readonly ShaderError[] = [];
  /** It lost the context, and neither it nor an edit of it runs until that is asked for. */
  isHalted = false;
  /** Settles once the view and the source agree. */
  settled: Promise<void> = Promise.resolve();

  private readonly hub: Hub;
  /** What `program` was made from. */
  private compiled: ShaderSource = {};
  /** The view's parameters, as last followed or written. */
  private followed: { view: ViewState; shader: string; starter: string; language: string } | null = null;
  /** Counts all changes, so that a slow encoding or decoding cannot undo a later one. */
  private turn = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(hub: Hub) {
    this.hub = hub;
    this.shelf = new ShaderShelf(hub.documents);
    this.halts = new Halts(hub.store);
    // Not the source: each key would draw a frame, and slow the typing.
    hub.changed.watch<Workspace>(this, ['program', 'errors', 'isHalted']);
  }

  /** Opens what the view names, if that has changed. If it names nothing, the last scene's shader or the latest work. */
  follow(): void {
    const view = this.hub.scene?.view;
    if (!view || !(view.code || showsShader(view))) return;
    const [shader, starter, before] = [String(view.shader), String(view.starter), this.followed];
    const { language } = this.hub.settings.values;
    this.followed = { view, shader, starter, language };
    const isSame = shader === before?.shader && starter === before.starter;
    if (isSame && (shader || starter === 'none' || language === before.language)) return;

    const isStarterChosen = view === before?.view && shader === before.shader && starter !== 'none';
    if (shader && !isStarterChosen) this.settled = this.openCode(shader);
    else if (starter !== 'none') this.openStarter(starter as StarterId);
    else if (before && view !== before.view) this.writeView(before.shader, before.starter);
    else {
      const [latest] = this.shelf.list();
      if (latest) this.openSource(latest.source);
      else this.openStarter('lambert');
    }
  }

  openStarter(id: StarterId): void {
    this.open(starterSource(id, this.hub.settings.values.language));
    this.writeView('', id);
  }

  openSource(source: ShaderSource, result = this.check(source)): void {
    this.open(source, result);
    this.settled = this.writeLink();
  }

  /** A source with errors changes nothing. */
  run(source: ShaderSource): readonly ShaderError[] {
    const result = this.check(source);
    if ('errors' in result) return result.errors;
    this.halts.remove(source);
    this.openSource(source, result);
    this.show();
    return [];
  }

  edit(stage: ShaderStage, glsl: string): void {
    this.change({ ...this.source, [stage]: glsl });
  }

  setValue(name: string, value: number[]): void {
    this.change({ ...this.source, values: { ...this.source.values, [name]: value } });
    this.hub.changed.notify();
  }

  /** Compiles and links what has been typed, without waiting for the pause. */
  flush(): Promise<void> {
    if (this.timer === undefined) return this.settled;
    this.stopTimer();
    const { source, compiled } = this;
    if (source.vertex !== compiled.vertex || source.fragment !== compiled.fragment || this.errors.length > 0) {
      const before = this.program;
      this.take(this.check(source));
      this.dropOutdatedValues(before);
    }
    this.show();
    return (this.settled = this.writeLink());
  }

  /** Call as the program is first drawn. */
  tryOut(): void {
    void this.halts.tryOut(this.compiled, this.gl);
  }

  /** Call when the context is lost. */
  halt(): void {
    const view = this.hub.scene?.view;
    if (!view || !showsShader(view) || !this.program || this.isHalted) return;
    for (const source of [this.compiled, this.source]) this.halts.add(source);
    this.isHalted = true;
    this.tellHalted();
  }

  /** Call when the context is back: nothing could be compiled without it. */
  recompile(): void {
    if (this.errors.length > 0) this.take(this.check(this.source));
  }

  resume(): void {
    for (const source of [this.compiled, this.source]) this.halts.remove(source);
    this.isHalted = false;
    this.hub.messages.dismiss(this.hub.messages.list.filter(({ title }) => title === HALTED));
  }

  /** Puts the shader on screen, unless one side of a wipe has it. */
  show(): void {
    const view = this.hub.scene?.view;
    if (view && !showsShader(view)) view.lens = 'custom';
  }

  private get gl(): WebGL2RenderingContext {
    return this.hub.picture.display.renderer.getContext() as WebGL2RenderingContext;
  }

  private check(source: ShaderSource): ReturnType<typeof compile> {
    return compile(source, this.gl);
  }

  private take(result: ReturnType<typeof compile>): void {
    this.errors = 'errors' in result ? result.errors : [];
    if ('errors' in result) return;
    [this.program, this.compiled] = [result.program, this.source];
    if (this.isHalted) return;
    this.isHalted = this.halts.has(this.source);
    if (this.isHalted) this.tellHalted();
  }

  private open(source: ShaderSource, result = this.check(source)): void {
    this.stopTimer();
    this.turn++;
    this.opened++;
    this.shelf.close();
    this.source = source;
    // The last good program must not come back to life behind a source that has errors.
    if (this.isHalted) [this.program, this.isHalted] = [null, false];
    this.take(result);
    const [error] = this.errors;
    if (error && !this.hub.scene?.view.code) {
      this.hub.messages.offer(HAS_ERRORS, EDIT, () => void this.hub.setView({ code: true }), [error.message]);
    }
  }

  private async openCode(code: string): Promise<void> {
    this.stopTimer();
    const turn = ++this.turn;
    try {
      const source = await decodeShader(code);
      if (turn === this.turn) this.open(source);
    } catch (error) {
      if (turn !== this.turn) return;
      this.hub.messages.addRefusal(NOT_OPENED, error);
      if (this.opened === 0) this.openStarter('lambert');
      else await this.writeLink();
    }
  }

  private change(source: ShaderSource): void {
    this.turn++;
    this.shelf.keep((this.source = source));
    this.stopTimer();
    this.timer = setTimeout(() => void this.flush(), PAUSE_MILLISECONDS);
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** A value that is newly typed in a uniform's comment overrules its control. */
  private dropOutdatedValues(before: Program | null): void {
    const initial = (program: Program | null, name: string): string =>
      String(program?.uniforms.find((each) => each.name === name)?.initial);
    const entries = Object.entries(this.source.values ?? {});
    const kept = entries.filter(([name]) => !before || initial(before, name) === initial(this.program, name));
    if (kept.length < entries.length)
      this.shelf.keep((this.source = { ...this.source, values: Object.fromEntries(kept) }));
  }

  private async writeLink(): Promise<void> {
    const { turn } = this;
    const view = this.hub.scene?.view;
    // Until the code is ready, what the view still names must not be opened again.
    if (view) this.writeView(String(view.shader), String(view.starter));
    try {
      const code = await encodeShader(this.source);
      if (turn === this.turn && this.followed?.view === this.hub.scene?.view) this.writeView(code, 'none');
    } catch (error) {
      this.hub.messages.addRefusal(
        text('The shader does not fit in a link.', 'Le shader ne tient pas dans un lien.'),
        error,
      );
    }
  }

  private writeView(shader: string, starter: string): void {
    const view = this.hub.scene?.view;
    if (!view) return;
    this.followed = { view, shader, starter, language: this.hub.settings.values.language };
    Object.assign(view, { shader, starter });
  }

  private tellHalted(): void {
    this.hub.messages.offer(HALTED, RUN_AGAIN, () => this.resume());
  }
}
