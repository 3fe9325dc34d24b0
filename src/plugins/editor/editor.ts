import type { LevelText, Problem } from '../../core/level';
import type { Game, Levels } from '../../sdk/game';
import type { LevelEditing, Sketch } from '../../sdk/editing/contract';
import { OptionParser, type OpenOptions } from '../../hub/links/option-parser';
import { Signal } from '../../hub/signal';
import type { Sound } from '../../stage/sound';
import type { Ui } from '../../ui/ui';
import { Draft } from './draft';
import type { Drafts, Version } from './drafts';
import { Painter } from './painter';
import { selectLine, showChangeFrom } from './ui/text-area';
import { Viewport } from './viewport';
import { parseSetup, playOptions, withChanges, type Setup } from '../../hub/links/setup';
import type { StageScene } from '../../hub/scenes/stage-scene';
import type { Memory } from './memory';

export type Tab = 'text' | 'details' | 'levels' | 'keys';

/** A field being typed in. Each key is applied to the text as it was before the first, so that the line keeps its place. */
interface Typing {
  field: string;
  words: string;
  before: string;
  tags: Sketch['tags'];
  after: string;
}

const DAB: Sound = [{ wave: 'triangle', from: 420, to: 620, seconds: 0.06, volume: 0.16 }];
const RUB: Sound = [{ wave: 'noise', from: 1400, to: 500, seconds: 0.08, volume: 0.14 }];

/** The state of the editor, which its screen, its picture and its input share. */
export class Editor {
  /** Watches the fields of the editor and its parts, so that assigning one redraws the screen and the picture. */
  readonly changed = new Signal();
  readonly ui: Ui;
  readonly id: string;
  readonly game: Game;
  readonly levels: Levels<unknown>;
  readonly editing: LevelEditing;
  readonly memory: Memory;
  readonly drafts: Drafts;
  readonly draft: Draft;
  readonly painter: Painter;
  readonly viewport: Viewport;
  scene: StageScene | null = null;
  /** The choices that the level will be played with. */
  setup: Setup;
  tab: Tab = 'text';
  /** Whether the keys moved the cursor last, so that a screen reader should follow it. */
  isKeyed = false;
  typing: Typing | null = null;

  constructor(ui: Ui, id: string, game: Game, editing: LevelEditing, memory: Memory, setup: Setup) {
    this.setup = setup;
    this.ui = ui;
    this.id = id;
    this.game = game;
    this.levels = game.levels!;
    this.editing = editing;
    this.memory = memory;
    this.drafts = memory.drafts;
    const draft = (this.draft = new Draft(editing, this.levels.format, memory.history, {
      store: (text) => this.drafts.store(text),
      leave: (text) => this.drafts.leave(text),
    }));
    this.painter = new Painter(editing, {
      get source() {
        return draft.source;
      },
      get sketch() {
        return draft.sketch;
      },
      write: (source, gesture) => {
        const before = draft.source;
        if (source === before) return;
        ui.hub.speaker.play(this.painter.activeBrush === editing.eraser ? RUB : DAB);
        draft.write(source, gesture);
        if (!draft.isLong) this.showChange(before);
      },
    });
    this.viewport = new Viewport(editing, draft);

    const { changed, painter, viewport } = this;
    changed.watch<Editor>(this, ['setup', 'tab', 'isKeyed', 'typing']);
    changed.watch(draft, ['sketch', 'verdict']);
    changed.watch(painter);
    changed.watch(viewport);
    changed.listen(() => {
      // The board may have shrunk from under it.
      if (painter.cursor && !painter.stroke && !viewport.holds(painter.cursor)) painter.cursor = null;
      ui.hub.changed.notify();
    });
  }

  /** What the level is played and shared with. One that has a theme of its own is seen in that. */
  get options(): OpenOptions {
    const hasTheme = this.editing.fields.some(({ tag }) => tag === 'theme');
    return { ...playOptions(this.setup.options), ...(hasTheme && { theme: undefined }) };
  }

  choose(changes: OpenOptions): void {
    this.setup = parseSetup(this.game, withChanges(this.setup.options, changes), new OptionParser());
  }

  /** Turns to another draft, and leaves this one stored. */
  open(version: Version): void {
    if (version.slot === this.draft.text.slot) return;
    this.painter.end();
    this.viewport.zoom(Infinity);
    this.draft.replace(version);
  }

  /** For any edit but a stroke: one that is under way would otherwise paint its old text back. */
  edit(change: Partial<LevelText>, gesture?: object): void {
    this.painter.end();
    this.draft.replace({ ...this.draft.text, ...change }, gesture);
  }

  travel(way: 'undo' | 'redo'): void {
    const isGivingUp = way === 'undo' && this.painter.isStretching;
    if (isGivingUp) this.painter.cancel();
    this.painter.end();
    if (isGivingUp) return;
    const before = this.draft.source;
    this.draft.travel(way);
    this.showChange(before);
  }

  /** Selects a problem's line in the text, and brings its spot into view. */
  showProblem(problem: Problem): void {
    const spot = this.editing.locate(this.draft.sketch, problem);
    if (spot) this.viewport.reveal(spot);
    this.tab = 'text';
    this.updateScreen();
    selectLine(problem.line);
  }

  /** The level, if the parser takes the text as it is now. If not, the first problem is shown. */
  levelOrComplain(): { level: unknown } | null {
    this.draft.settle();
    const { verdict } = this.draft;
    if (verdict.ok) return verdict;
    this.showProblem(verdict.problems[0]!);
    return null;
  }

  async play(): Promise<void> {
    const { hub } = this.ui;
    const { name, source } = this.draft.text;
    const parsed = this.levelOrComplain();
    if (!parsed) return;
    // A mode for several waits on its start screen, where the seats are chosen.
    const startsAtOnce = !this.game.modes[this.setup.options.mode]!.party;
    await hub.scenes.enter({
      game: this.id,
      options: this.options,
      ownLevel: { name, source, level: parsed.level },
      startsAtOnce,
    });
  }

  private showChange(before: string): void {
    this.updateScreen();
    showChangeFrom(before);
  }

  /** At once, for code that goes on to read the page. */
  private updateScreen(): void {
    this.changed.flush();
    this.ui.hub.changed.flush();
  }
}
