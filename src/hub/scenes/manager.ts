import { text, verbatim } from '../../core/text';
import type { Inventory } from '../../stage/stage';
import { dailySeed } from '../links/daily';
import { levelFragment } from '../links/fragments';
import { isOn, OptionParser, type OpenOptions } from '../links/option-parser';
import { parseSetup, SETUP_NAMES } from '../links/setup';
import { PluginMissing, type PluginRegistry } from '../plugins';
import { DemoScene } from './demo-scene';
import { GameScene } from './game-scene';
import { MenuScene } from './menu-scene';
import { PlayScene } from './play-scene';
import type { Request, Scene, Scenes, Services } from './scene';
import { StageScene } from './stage-scene';

const NOT_OFFERED = text('left out in this game', 'l’omettre dans ce jeu');

/** Shows one scene at a time, and builds each new one whole before it lets go of the old. */
export class SceneManager implements Scenes {
  current: Scene | null = null;
  loading: string | null = null;
  /** What the last change of scene disposed of and created. */
  lastChange: Record<'disposed' | 'created', Inventory[]> = { disposed: [], created: [] };
  /** Settles once the current scene has all that comes after its first frame, such as the menu's miniatures. */
  complete: Promise<unknown> = Promise.resolve();
  private readonly hub: Services;
  private readonly plugins: PluginRegistry;
  private switching = new AbortController();

  constructor(hub: Services, plugins: PluginRegistry) {
    this.hub = hub;
    this.plugins = plugins;
    hub.changed.watch<SceneManager>(this, ['current', 'loading']);
  }

  /** Of all the options that a scene may put in the address. */
  get optionNames(): string[] {
    const { games, viewSchema } = this.hub;
    return ['game', 'beat', ...SETUP_NAMES, ...games.optionNames, ...viewSchema.names, ...this.plugins.openingNames];
  }

  /** Resolves once the first frame is drawn, or a later switch has taken over. If the scene fails, it says so and rejects. */
  async open(asked: Request): Promise<void> {
    const { games, messages } = this.hub;
    this.switching.abort();
    const { signal } = (this.switching = new AbortController());
    if (this.current) messages.dismiss();
    const parser = new OptionParser();
    const game = (this.loading = parser.word('game', asked.game, games.ids, null));
    try {
      const opener = asked.create ? undefined : this.plugins.openerOf(game, asked.options ?? {});
      const request = opener ? await this.plugins.route(opener, { ...asked, game }, parser) : { ...asked, game };
      signal.throwIfAborted();
      this.loading = request.game;
      const isAtMenu = request.game === null && !request.create && this.current instanceof MenuScene;
      const scene = isAtMenu ? null : await this.build(request, parser, signal);
      messages.addAll(parser.complaints);
      if (scene) this.show(scene, request);
    } catch (error) {
      if (signal.aborted) return;
      const id = this.loading ?? '';
      this.loading = null;
      if (!(error instanceof PluginMissing)) messages.addFailure(games.loaded.get(id)?.title ?? verbatim(id), error);
      if (!this.current) await this.open({ game: null });
      throw error;
    }
  }

  /** Opens a scene for a player, who has already been told of any failure. */
  enter(request: Request): Promise<void> {
    return this.open(request).catch(() => {});
  }

  private async create({ game: id, options = {}, ownLevel = null }: Request, parser: OptionParser): Promise<Scene> {
    const { hub } = this;
    if (id === null) return new MenuScene(hub);
    const game = await hub.games.load(id);
    const setup = parseSetup(game, options, parser, hub.settings.choice(id));
    const seed = setup.daily ? dailySeed(setup.daily) : (setup.seed ?? hub.seed);
    // In the address, a player's own level survives a reload.
    const fragment = ownLevel ? await levelFragment(id, ownLevel) : '';
    return new (setup.autoplay ? DemoScene : PlayScene)(hub, { id, game, setup, seed, ownLevel, fragment });
  }

  /** Throws, leaving nothing behind, if the scene fails or `signal` aborts while it loads. */
  private async build(request: Request, parser: OptionParser, signal: AbortSignal): Promise<Scene> {
    const scene = await (request.create?.(parser) ?? this.create(request, parser));
    try {
      signal.throwIfAborted();
      if (scene instanceof StageScene) {
        const { camera, ...options } = request.options ?? {};
        // One of the game's that is merely not on offer here gives way in silence.
        const cameras = this.hub.games.loaded.get(scene.gameId ?? '')?.cameras ?? {};
        const isWithheld = Object.hasOwn(cameras, String(camera)) && !scene.cameras.includes(String(camera));
        scene.setView({ ...options, camera: isWithheld ? undefined : camera }, parser);
        await this.plugins.loadFor(scene.view);
      }
      await scene.load();
      signal.throwIfAborted();
      await this.hub.picture.warmUp(scene.stages, signal);
      signal.throwIfAborted();
      await this.plugins.warmUp(scene);
      signal.throwIfAborted();
      return scene;
    } catch (error) {
      scene.dispose();
      throw error;
    }
  }

  private show(scene: Scene, request: Request): void {
    const { changed, picture } = this.hub;
    const previous = this.current;
    const inventory = (of: Scene | null): Inventory[] => of?.stages.map((stage) => stage.inventory()) ?? [];
    this.lastChange = { disposed: inventory(previous), created: inventory(scene) };
    [this.current, this.loading] = [scene, null];
    previous?.leave?.(request);
    const filling = scene.enter(previous, request);
    this.plugins.attach(scene, request.transition === 'keep' ? previous : null);
    previous?.dispose();
    this.complete = filling ?? this.refuseStrayOptions(scene, request.options ?? {});
    changed.flush();
    scene.advance(0);
    picture.draw();
  }

  /** Another game's option gets a message. Any other unknown name is the page's own business. */
  private async refuseStrayOptions(scene: Scene, options: OpenOptions): Promise<void> {
    const { games, messages, viewSchema } = this.hub;
    if (!(scene instanceof GameScene)) return;
    const known = [
      ...SETUP_NAMES,
      ...viewSchema.names,
      ...Object.keys(scene.setup.options),
      'paused',
      'quality',
      'lang',
      'embed',
      'controls',
    ];
    const strays = Object.keys(options).filter((name) => !known.includes(name) && isOn(options[name]));
    if (strays.length > 0) await games.loadAll();
    const parser = new OptionParser();
    for (const name of strays) if (games.optionNames.includes(name)) parser.refuse(name, options[name], NOT_OFFERED);
    if (this.current === scene) messages.addAll(parser.complaints);
  }
}
