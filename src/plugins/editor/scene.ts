import { TICKS_PER_SECOND } from '../../core/rules';
import { text } from '../../core/text';
import { isOn } from '../../hub/links/option-parser';
import { parseSetup, playOptions, setupParameters, type Setup } from '../../hub/links/setup';
import type { Link, OwnLevel, Request, Scene } from '../../hub/scenes/scene';
import { StageScene } from '../../hub/scenes/stage-scene';
import type { Picture, Sketch } from '../../sdk/editing/contract';
import type { Game } from '../../sdk/game';
import type { Ui, UiExtension } from '../../ui/ui';
import { Editor } from './editor';
import { openFile } from './files';
import { connectKeys } from './keys';
import { Marks } from './marks';
import { memoryOf } from './memory';
import { connectPointer } from './pointer';
import './ui/editor.css';
import { focusBoard, screen } from './ui/screen';

/** Long enough for anything that is popping up to come to rest. */
const SETTLING_SECONDS = 1;
const DRAFT_KEPT = text(
  'Your earlier draft is kept, under Open.',
  'Votre brouillon précédent est conservé, sous Ouvrir.',
);
const BACK_TO_IT = text('Go back to it', 'Y revenir');

function camerasFor({ cameras }: Game): Game['cameras'] {
  return {
    default: { label: cameras.default.label, yaw: 0, pitch: 60, fov: 28 },
    top: { label: cameras.top?.label ?? text('Top', 'Dessus'), yaw: 0, pitch: 90, fov: 20 },
    corner: { label: text('Corner', 'Angle'), yaw: 28, pitch: 44, fov: 28 },
  };
}

/** The draft, drawn with the game's own models and light. */
class EditorScene extends StageScene {
  private readonly editor: Editor;
  private readonly level: OwnLevel | null;
  private picture!: Picture<Sketch>;
  private marks!: Marks;
  private shown: Sketch | undefined;
  private isStale = true;

  constructor(editor: Editor, level: OwnLevel | null) {
    super(editor.ui.hub, editor.id, { ...editor.game, cameras: camerasFor(editor.game) });
    this.editor = editor;
    this.level = level;
  }

  async load(): Promise<void> {
    const { editor, level, stage } = this;
    const { draft, drafts } = editor;
    const earlier = draft.text;
    editor.scene = this;
    this.picture = editor.editing.createPicture(stage);
    this.marks = new Marks(stage);
    if (level && (level.name !== earlier.name || level.source !== earlier.source)) editor.open(drafts.open(level));
    if (draft.text.slot !== earlier.slot && drafts.holdsWork(earlier))
      this.hub.messages.offer(DRAFT_KEPT, BACK_TO_IT, () => editor.open(drafts.open(earlier)));
    this.redraw();
    editor.changed.listen(() => {
      this.isStale = true;
      // A running view is drawn on the next frame anyway, however many changes come before it.
      if (!this.isRunning && !this.signal.aborted) this.redraw();
    });
  }

  override enter(previous: Scene | null, request: Request): void {
    const { editor, signal } = this;
    super.enter(previous, request);
    connectPointer(editor, this);
    connectKeys(editor, this);
    const drop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      void openFile(editor, file);
    };
    addEventListener('drop', drop, { capture: true, signal });
    const settle = (): void => editor.draft.settle();
    addEventListener('pagehide', settle, { signal });
    document.addEventListener('visibilitychange', settle, { signal });
    signal.addEventListener('abort', settle);
    queueMicrotask(focusBoard);
  }

  override link(): Link {
    const { game, setup } = this.editor;
    return { parameters: { ...super.link().parameters, ...setupParameters(game, setup), edit: true }, fragment: '' };
  }

  override template(): unknown {
    return screen(this.editor);
  }

  /** Gives up a stroke that is under way, or else leaves for the game's start screen. */
  override back(): void {
    const { painter, setup } = this.editor;
    if (!painter.stroke) return void this.hub.scenes.enter({ game: this.gameId, options: playOptions(setup.options) });
    painter.cancel();
  }

  redraw(): void {
    this.play(0);
  }

  skip(ticks: number): void {
    this.play(ticks / TICKS_PER_SECOND);
  }

  protected play(seconds: number): boolean {
    const { editing, draft, painter, viewport } = this.editor;
    const { sketch } = draft;
    const hasChanged = this.isStale;
    this.isStale = false;
    const hadEffects = this.stage.advance(seconds);
    if (hasChanged) {
      viewport.frame(this.stage);
      this.marks.draw(
        painter,
        draft.problems.flatMap((problem) => editing.locate(sketch, problem) ?? []),
        viewport.origin,
      );
    }
    if (sketch !== this.shown) this.picture.show((this.shown = sketch));
    // No time passes in a pause, where a new piece would stay half grown.
    return this.picture.draw(hasChanged && !this.isRunning ? SETTLING_SECONDS : seconds) || hasChanged || hadEffects;
  }
}

export function editorExtension(ui: Ui): UiExtension {
  const { games, settings } = ui.hub;
  return {
    async route(request, parser) {
      const { game: id, options = {}, ownLevel = null } = request;
      const game = await games.load(id!);
      const load = parser.flag('edit', options.edit, false) ? game.levels?.editing : undefined;
      if (!game.levels?.editing && isOn(options.edit))
        parser.refuse('edit', options.edit, text('0 in this game', '0 dans ce jeu'));
      if (!load) return request;
      const { default: editing } = await load();
      const setup: Setup = { ...parseSetup(game, options, parser, settings.choice(id!)), autoplay: false };
      const create = (): Scene =>
        new EditorScene(new Editor(ui, id!, game, editing, memoryOf(ui, id!, game, editing.blank), setup), ownLevel);
      return { ...request, create };
    },
  };
}
