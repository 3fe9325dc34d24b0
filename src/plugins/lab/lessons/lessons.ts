import { html, nothing, render } from 'lit-html';
import { text } from '../../../core/text';
import type { OptionParser } from '../../../hub/links/option-parser';
import type { Request } from '../../../hub/scenes/scene';
import type { StageScene, Tool } from '../../../hub/scenes/stage-scene';
import type { Rows } from '../../../ui/panel-rows';
import type { Ui, UiExtension } from '../../../ui/ui';
import { ADD_STOP, Builder } from './builder';
import './lessons.css';
import { Player } from './player';
import { stopSheet } from './stop-sheet';
import type { Task } from './task';

/** Plays lessons, and builds them. */
export class Lessons implements UiExtension {
  private readonly ui: Ui;
  private readonly player: Player;
  private readonly builder: Builder;
  private readonly root = Object.assign(document.createElement('aside'), { className: 'sheet lesson', tabIndex: 0 });
  /** The last stage had the builder open. A lecturer goes from game to game to gather stops. */
  private isBuilding = false;
  private task: Task | null = null;
  private taskCode: Promise<{ Task: typeof Task } | null> | null = null;

  constructor(ui: Ui) {
    this.ui = ui;
    this.player = new Player(ui.hub);
    this.builder = new Builder(ui);
    ui.hub.changed.listen(() => this.update());
    addEventListener('keydown', (event) => this.turnPage(event), true);
  }

  private get showsBuilder(): boolean {
    return this.ui.hub.scene?.view.lessons === true && !this.ui.embed;
  }

  route(request: Request, parser: OptionParser): Promise<Request> {
    return this.player.route(request, parser);
  }

  attach(scene: StageScene): Tool {
    const { view } = scene;
    if (this.isBuilding && !view.tour) view.lessons = true;
    return {
      ready: () => this.player.follow().then(() => this.followTask()),
      drawn: () => this.afterFrame(),
      dispose: () => void (this.task?.scene === scene && this.dropTask()),
    };
  }

  async openFiles(files: readonly File[]): Promise<void> {
    await this.builder.drafts.open(files.find(({ name }) => /\.(md|markdown)$/i.test(name))!);
  }

  controls(): readonly string[] {
    return this.player.place?.controls ?? [];
  }

  /** On a slide, the words are the slide's own. */
  sheet(): HTMLElement | null {
    const { place } = this.player;
    this.root.classList.toggle('stop', !this.showsBuilder);
    return this.showsBuilder || (place && (!this.ui.embed || place.stop.solution)) ? this.root : null;
  }

  addToPanel(rows: Rows): void {
    const { hub, say, t } = this.ui;
    const folder = rows.folder(t('Lessons', 'Leçons'));
    folder.gui.add(hub.scene!.view, 'lessons').name(t('Write a lesson', 'Écrire une leçon'));
    folder.button(say(ADD_STOP), () => void this.builder.addStop());
  }

  private update(): void {
    if (this.ui.hub.scene) this.isBuilding = this.showsBuilder;
    void this.player.follow();
    void this.followTask();
    this.paint();
  }

  /** A task's code is fetched when a stop first sets one. */
  private async followTask(): Promise<void> {
    if (!this.player.place?.stop.solution) return this.dropTask();
    this.taskCode ??= import('./task').catch((error: unknown) => {
      this.ui.hub.messages.addFailure(text('The task', 'Le devoir'), error);
      return null;
    });
    const code = await this.taskCode;
    const [{ scene }, stop] = [this.ui.hub, this.player.place?.stop];
    if (!code || !scene || !stop?.solution || (this.task?.scene === scene && this.task.stop === stop)) return;
    this.dropTask();
    this.task = new code.Task(this.ui, scene, stop, () => this.paint());
  }

  private dropTask(): void {
    this.task?.dispose();
    [this.task, this.taskCode] = [null, this.player.place?.stop.solution ? this.taskCode : null];
  }

  /** A slider's end may be known only once the frame is drawn. */
  private afterFrame(): void {
    this.task?.markSoon();
    if (this.player.place && !this.showsBuilder) this.paint();
  }

  private paint(): void {
    const { ui, player } = this;
    const { place } = player;
    render(
      html`${place ? stopSheet(ui, player, place, this.task?.template()) : nothing}${this.showsBuilder ? this.builder.template() : nothing}`,
      this.root,
    );
  }

  /** A presenter's remote sends Page Up and Page Down. In a text of several lines they are the writer's. */
  private turnPage(event: KeyboardEvent): void {
    const by = event.code === 'PageDown' ? 1 : event.code === 'PageUp' ? -1 : 0;
    const [target] = event.composedPath();
    const isWriting = target instanceof HTMLElement && (target.isContentEditable || target.matches('textarea'));
    if (by === 0 || !this.player.place || isWriting) return;
    event.preventDefault();
    if (!event.repeat) this.player.turn(by);
  }
}
