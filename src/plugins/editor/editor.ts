import type { LevelText, Problem } from '../../core/level';
import type { Game, Levels } from '../../sdk/game';
import type { LevelEditing } from '../../sdk/editing/contract';
import { OptionParser } from '../../hub/links/option-parser';
import type { SavedLevel } from '../../hub/storage/levels';
import type { Run } from '../../hub/scenes/play-scene';
import { resolveSetup, type OpenOptions, type Setup } from '../../hub/links/setup';
import { playOptions } from '../../hub/workbench';
import type { Sound } from '../../stage/sound';
import type { Ui } from '../../ui/ui';
import { Draft } from './draft';
import type { Drafts, ListedDraft } from './drafts';
import type { History, Version } from './history';
import { Painter } from './painter';
import { selectLine, showChangeFrom } from './ui/text-area';
import { Viewport } from './viewport';

export type Tab = 'text' | 'details' | 'levels' | 'keys';

/** What outlives a trip to the game and back. */
export interface Memory {
  history: History;
  drafts: Drafts;
  /** What can still be brought back. */
  deleted: { drafts: ListedDraft[]; levels: SavedLevel[] };
}

const DAB: Sound = [{ wave: 'triangle', from: 420, to: 620, seconds: 0.06, volume: 0.16 }];
const RUB: Sound = [{ wave: 'noise', from: 1400, to: 500, seconds: 0.08, volume: 0.14 }];

/** The state of the editor, which its screen, its picture and its input share. */
export class Editor {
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
  run: Run | null = null;
  tab: Tab = 'text';
  /** Whether the keys moved the cursor last, so that a screen reader should follow it. */
  isKeyed = false;
  /** Goes up with every change that may show. */
  revision = 0;

  constructor(ui: Ui, id: string, game: Game, editing: LevelEditing, memory: Memory) {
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
      changed: () => this.changed(),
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
        if (!draft.isLong) showChangeFrom(before);
      },
    });
    this.viewport = new Viewport(editing);
    this.viewport.setSize(draft.sketch);
  }

  /** Kept by the editor's run, so that the address has it. */
  get setup(): Setup {
    return this.run!.visit.plan.setup;
  }

  /** What the level is played and shared with. One that has a theme of its own is seen in that. */
  get options(): OpenOptions {
    const hasTheme = this.editing.fields.some(({ tag }) => tag === 'theme');
    return { ...playOptions(this.setup), ...(hasTheme && { theme: undefined }) };
  }

  choose(changes: Pick<OpenOptions, 'mode' | 'wrap'>): void {
    const { setup } = this;
    const isNewMode = (changes.mode ?? setup.mode) !== setup.mode;
    const asked = { ...playOptions(setup), ...(isNewMode && { players: undefined, bots: undefined }), ...changes };
    Object.assign(setup, playOptions(resolveSetup(this.game, asked, undefined, new OptionParser())));
    this.changed();
  }

  /** Turns to another draft, and leaves this one stored. */
  open(version: Version): void {
    if (version.slot === this.draft.text.slot) return;
    this.painter.end();
    this.viewport.zoom(Infinity);
    this.draft.replace(version);
  }

  changed(): void {
    const { run, painter, viewport } = this;
    this.revision++;
    viewport.setSize(this.draft.sketch);
    if (painter.cursor && !painter.stroke && !viewport.holds(painter.cursor)) painter.cursor = null;
    // A running view is drawn on the next frame anyway, however many changes come before it.
    if (run && !run.isRunning) run.visit.redraw();
    this.ui.hub.changed();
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
    if (isGivingUp) return this.changed();
    const before = this.draft.source;
    this.draft.travel(way);
    showChangeFrom(before);
  }

  /** Selects a problem's line in the text, and brings its spot into view. */
  showProblem(problem: Problem): void {
    const spot = this.editing.locate(this.draft.sketch, problem);
    if (spot) this.viewport.reveal(spot);
    this.tab = 'text';
    this.changed();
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
    const { mode } = this.setup;
    const { name, source } = this.draft.text;
    const parsed = this.levelOrComplain();
    if (!parsed) return;
    await hub.enter(this.id, this.options, { ownLevel: { name, source, level: parsed.level } });
    // A mode for several waits on its start screen, where the seats are chosen.
    if (hub.run?.visit.plan.ownLevel?.level === parsed.level && !this.game.parties?.[mode]) hub.begin();
  }
}
