import type { Text } from '../core/text';
import { isOn, type OpenOptions, type OptionParser } from './links/option-parser';
import { ViewSchema, type Parameter, type ViewState } from './links/view';
import type { Link, Request, Scene, Services } from './scenes/scene';
import { StageScene, type Tool } from './scenes/stage-scene';

/** What is known of a plugin before its code has arrived, so that a link can be checked without it. */
export interface PluginManifest {
  /** For the message if it does not load. */
  name: Text;
  /** A view that uses any of these lenses or parameters loads the plugin. */
  lenses?: Readonly<Record<string, Text>>;
  parameters?: Readonly<Record<string, Parameter>>;
  /** Dropped files go to the plugin if any of their names matches. */
  files?: RegExp;
  /** The option that has the plugin choose the scene, in links that name a game, in those that name none, or in both. */
  opens?: { option: string; withGame?: boolean };
  /** Whether it has work from before a reload, and so loads with the page. */
  resumes?(): boolean;
}

/** A plugin's code. */
export interface Extension {
  /** Answers a request that has the manifest's `opens` option with the request to follow instead. */
  route?(request: Request, parser: OptionParser): Request | Promise<Request>;
  /** Opens files that the manifest has asked for. It says itself what is wrong with them. */
  openFiles?(files: readonly File[]): Promise<void>;
  /** What the address says in place of the scene's link, if anything. */
  address?(): Link | null;
  /** Compiles what a stage scene's first frame will need of it, while the old scene goes on. */
  warmUp?(scene: StageScene): Promise<void>;
  /** Called for every stage scene. `previous` is the one whose view it has taken over, as on a restart. */
  attach?(scene: StageScene, previous: StageScene | null): Tool;
}

export interface PluginSource extends PluginManifest {
  load(): Promise<Extension>;
}

export function viewSchemaOf(plugins: readonly PluginManifest[]): ViewSchema {
  return new ViewSchema(
    Object.assign({}, ...plugins.map(({ lenses }) => lenses)),
    Object.assign({}, ...plugins.map(({ parameters }) => parameters)),
  );
}

/** Loads each plugin when it is first needed, and sets it to work on every scene from then on. */
export class PluginRegistry {
  readonly loaded: Extension[] = [];
  private readonly hub: Services;
  readonly sources: readonly PluginSource[];
  private readonly arrivals = new Map<PluginSource, Promise<Extension | null>>();

  constructor(hub: Services, sources: readonly PluginSource[]) {
    this.hub = hub;
    this.sources = sources;
  }

  get openingNames(): string[] {
    return this.sources.flatMap(({ opens }) => opens?.option ?? []);
  }

  openerOf(game: string | null, options: OpenOptions): PluginSource | undefined {
    return this.sources.find(({ opens }) => opens && opens.withGame !== (game === null) && isOn(options[opens.option]));
  }

  /** If the plugin does not come, the scene that is open goes on. */
  async route(opener: PluginSource, request: Request, parser: OptionParser): Promise<Request> {
    const extension = await this.load(opener);
    if (!extension) throw new PluginMissing();
    return extension.route!(request, parser);
  }

  /** Those that a view needs or, without one, all that add to views. */
  async loadFor(view?: ViewState): Promise<void> {
    const isNeeded = ({ lenses = {}, parameters = {} }: PluginSource): boolean =>
      Object.keys(lenses).some((lens) => !view || Object.values(view).includes(lens)) ||
      Object.entries(parameters).some(([name, { initial }]) => view?.[name] !== initial);
    await Promise.all(this.sources.filter(isNeeded).map((source) => this.load(source)));
  }

  async warmUp(scene: Scene): Promise<void> {
    if (scene instanceof StageScene) for (const extension of this.loaded) await extension.warmUp?.(scene);
  }

  attach(scene: Scene | null, previous: Scene | null, extensions: readonly Extension[] = this.loaded): void {
    if (!(scene instanceof StageScene)) return;
    for (const extension of extensions) {
      if (extension.attach) scene.tools.push(extension.attach(scene, previous instanceof StageScene ? previous : null));
    }
  }

  /** If it does not come, this says so and gives null, and the next call tries again. */
  load(source: PluginSource): Promise<Extension | null> {
    const { scenes, changed, messages } = this.hub;
    const arrive = (extension: Extension): Extension => {
      this.loaded.push(extension);
      this.attach(scenes.current, null, [extension]);
      changed.notify();
      return extension;
    };
    const fail = (error: unknown): null => {
      this.arrivals.delete(source);
      messages.addFailure(source.name, error);
      return null;
    };
    if (!this.arrivals.has(source)) this.arrivals.set(source, source.load().then(arrive, fail));
    return this.arrivals.get(source)!;
  }
}

/** The player has been told already. */
export class PluginMissing extends Error {}
