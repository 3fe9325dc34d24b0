import type { Raycaster } from 'three';
import type { Hub } from '../../../hub/hub';
import type { StageScene, Tool } from '../../../hub/scenes/stage-scene';
import type { Lens } from '../../../stage/lens';
import { SOLID } from '../../../stage/solid-lens';
import { NAME } from './parameters';
import type { Session } from './session';

const POLL_MILLISECONDS = 20;

/** The ray tracer on one scene. Its code and its memory are taken only while the view asks for rays. */
export class RayTool implements Tool {
  readonly scene: StageScene;
  session: Session | null = null;
  private readonly hub: Hub;
  private readonly onProgress: () => void;
  private readonly traced: Lens = {
    ...SOLID,
    paint: (renderer, camera) =>
      this.session ? this.session.paint(camera) : renderer.render(this.scene.stage.scene, camera),
  };
  /** Null while no rays are wanted. */
  private starting: Promise<void> | null = null;
  private hadPath = false;

  constructor(hub: Hub, scene: StageScene, onProgress: () => void) {
    this.hub = hub;
    this.scene = scene;
    this.onProgress = onProgress;
  }

  get isTraced(): boolean {
    const { lens, wipe } = this.scene.view;
    return lens === 'traced' || wipe === 'traced';
  }

  lens(id: string): Lens | undefined {
    return id === 'traced' ? this.traced : undefined;
  }

  aim(): void {
    const { scene } = this;
    const { view } = scene;
    if (view.path && !this.hadPath && !this.isTraced) view.lens = 'traced';
    this.hadPath = Boolean(view.path);
    if (!this.isTraced && !view.boxes) return this.dispose();
    if (this.starting) return;
    if (scene.isRunning) scene.pause('tool');
    this.start();
  }

  drawn(): void {
    if (!this.session) return;
    this.session.drawn();
    this.onProgress();
  }

  async ready(): Promise<void> {
    const { hub, scene } = this;
    const { view } = scene;
    this.aim();
    if (!this.starting) return;
    const request = (): string => [view.lens, view.wipe, view.camera, view.samples, view.bounces, view.boxes].join();
    const asked = request();
    const hasMovedOn = (): boolean =>
      !this.session || scene.signal.aborted || scene.isRunning || hub.picture.isLost || request() !== asked;
    const isDone = (): boolean => this.session!.has(Number(view.samples) || 1);
    await this.starting;
    // Drawing is what finds out that the samples so far are of another picture. Marks show a frame later.
    while (!hasMovedOn()) {
      hub.drawNow();
      if (isDone()) return view.boxes || view.path ? hub.drawNow() : undefined;
      do await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
      while (!hasMovedOn() && !isDone());
    }
  }

  click(raycaster: Raycaster): boolean {
    const { view, isRunning } = this.scene;
    if (!view.path || !this.isTraced || isRunning) return false;
    this.session?.pick(raycaster);
    if ('observer' in view) void this.hub.setView({ observer: true });
    return true;
  }

  dispose(): void {
    this.session?.dispose();
    this.session = this.starting = null;
  }

  /** The samples and the tracer's textures go with a lost context. */
  restart(): void {
    if (!this.starting) return;
    this.dispose();
    this.start();
  }

  private start(): void {
    const { hub } = this;
    const starting: Promise<void> = import('./session').then(
      ({ Session }) => {
        if (this.starting !== starting) return;
        this.session = new Session(hub, this.scene);
        hub.picture.isStale = true;
      },
      (error: unknown) => hub.messages.addFailure(NAME, error),
    );
    this.starting = starting;
  }
}
