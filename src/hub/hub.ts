import type { Display } from '../stage/display';
import { Speaker } from '../stage/sound';
import { GameRegistry, type GameSource } from './games';
import { InputRouter } from './input/router';
import { OptionParser, type OpenOptions } from './links/option-parser';
import type { ViewSchema } from './links/view';
import { Messages } from './messages';
import { Picture } from './picture';
import { PluginRegistry, viewSchemaOf, type PluginSource } from './plugins';
import { MAX_FRAME_SECONDS } from './scenes/clock';
import { randomSeed } from './scenes/game-scene';
import { SceneManager } from './scenes/manager';
import type { LeftRun, Services } from './scenes/scene';
import { StageScene } from './scenes/stage-scene';
import { Signal } from './signal';
import type { Storage } from './storage';

export interface HubParts {
  display: Display;
  games: Readonly<Record<string, GameSource>>;
  plugins: readonly PluginSource[];
  openStorage(messages: Messages, changed: Signal): Storage;
  /** Whether the system asks for reduced motion. */
  isCalm(): boolean;
}

/** Puts the hub's services together, and runs its frames. It knows nothing of the page around the canvas. */
export class Hub implements Services {
  readonly changed = new Signal();
  readonly played = new Signal();
  readonly messages = new Messages(this.changed);
  readonly speaker = new Speaker();
  readonly leftRuns = new Map<string, LeftRun>();
  readonly store: Storage['store'];
  readonly settings: Storage['settings'];
  readonly scores: Storage['scores'];
  readonly savedGames: Storage['savedGames'];
  readonly levels: Storage['levels'];
  readonly progress: Storage['progress'];
  readonly medals: Storage['medals'];
  readonly documents: Storage['documents'];
  readonly games: GameRegistry;
  readonly plugins: PluginRegistry;
  readonly viewSchema: ViewSchema;
  readonly scenes: SceneManager;
  readonly picture: Picture;
  readonly input: InputRouter;
  seed = randomSeed();
  private readonly isCalm: () => boolean;

  constructor({ display, games, plugins, openStorage, isCalm }: HubParts) {
    const { changed } = this;
    ({
      store: this.store,
      settings: this.settings,
      scores: this.scores,
      savedGames: this.savedGames,
      levels: this.levels,
      progress: this.progress,
      medals: this.medals,
      documents: this.documents,
    } = openStorage(this.messages, changed));
    this.isCalm = isCalm;
    this.games = new GameRegistry(games, changed);
    this.plugins = new PluginRegistry(this, plugins);
    this.viewSchema = viewSchemaOf(plugins);
    this.scenes = new SceneManager(this, this.plugins);
    this.picture = new Picture(display, this.settings, () => this.scenes.current);
    this.input = new InputRouter(this.settings, () => this.scene);
    changed.watch<Picture>(this.picture, ['isLost']);
    changed.listen(() => {
      const { muted, effects, music } = this.settings.values;
      this.speaker.setVolumes(muted ? { effects: 0, music: 0 } : { effects, music });
      this.picture.isStale = true;
    });
  }

  get calm(): boolean {
    const { motion } = this.settings.values;
    return motion === 'system' ? this.isCalm() : motion === 'reduced';
  }

  /** The current scene, unless that is the menu. */
  get scene(): StageScene | null {
    const { current } = this.scenes;
    return current instanceof StageScene ? current : null;
  }

  /** Changes the view at once, and resolves when the plugins that it needs have loaded. */
  async setView(options: OpenOptions): Promise<void> {
    const { scene } = this;
    if (!scene) return;
    const parser = new OptionParser();
    scene.setView(options, parser);
    this.messages.addAll(parser.complaints);
    this.picture.isStale = true;
    await this.plugins.loadFor(scene.view);
  }

  /** One animation frame. */
  advance(realSeconds: number): void {
    const { picture } = this;
    const { current } = this.scenes;
    if (!current || picture.isLost) return;
    if (current.isRunning) picture.time(realSeconds);
    if (current.advance(Math.min(realSeconds, MAX_FRAME_SECONDS))) picture.isStale = true;
    this.changed.flush();
    this.played.flush();
    picture.refresh();
  }

  /** Draws at once, with the interface up to date and the camera arrived. */
  drawNow(): void {
    this.changed.flush();
    this.played.flush();
    this.scenes.current?.settle();
    this.picture.draw();
  }

  /** The WebGL context is gone. Nothing is played until it is back. */
  losePicture(): void {
    this.picture.isLost = true;
    this.scene?.wait();
  }

  restorePicture(): void {
    this.picture.restore();
    this.scene?.comeBack();
  }
}
