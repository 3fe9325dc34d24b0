import type { Vector4 } from 'three';
import type { Hub } from '../../../hub/hub';
import type { StageScene, Tool } from '../../../hub/scenes/stage-scene';
import type { Lens } from '../../../stage/lens';
import { PLAIN, SOLID } from '../../../stage/solid-lens';
import type { Program } from './compile';
import { filterLens, surfaceLens, type ShaderLens } from './lens';
import { showsShader, type Workspace } from './workspace';

/** Shows the workspace's last good program on one scene. */
export class ShaderTool implements Tool {
  private readonly hub: Hub;
  private readonly scene: StageScene;
  private readonly workspace: Workspace;
  private readonly mouse: Vector4;
  /** By the lens that a filter draws through; null for the surfaces' own. */
  private readonly lenses = new Map<Lens | null, { lens: ShaderLens; program?: Program }>();

  constructor(hub: Hub, scene: StageScene, workspace: Workspace, mouse: Vector4) {
    this.hub = hub;
    this.scene = scene;
    this.workspace = workspace;
    this.mouse = mouse;
  }

  aim(): void {
    const { scene, workspace } = this;
    const isAnimated = workspace.program?.usesTime && !workspace.isHalted && Number(scene.view.shaderTime) < 0;
    if (isAnimated && scene.isRunning && showsShader(scene.view)) this.hub.picture.isStale = true;
  }

  lens(id: string): Lens | undefined {
    if (id !== 'custom') return undefined;
    const { hub, scene, workspace } = this;
    workspace.follow();
    const { program } = workspace;
    if (!program || workspace.isHalted) return SOLID;
    const base = !program.isFilter ? null : hub.settings.values.quality === 'low' ? PLAIN : SOLID;
    const made = this.lenses.get(base) ?? {
      lens: base ? filterLens(base, this.mouse) : surfaceLens(scene.stage, hub.picture.display),
    };
    this.lenses.set(base, made);
    if (made.program !== program) {
      made.lens.load((made.program = program));
      workspace.tryOut();
    }
    const fixedTime = Number(scene.view.shaderTime);
    made.lens.time = fixedTime < 0 ? scene.stage.time : fixedTime;
    made.lens.values = workspace.source.values;
    return made.lens;
  }

  async ready(): Promise<void> {
    const { hub, scene, workspace } = this;
    const { opened } = workspace;
    workspace.follow();
    await workspace.settled;
    if (opened !== workspace.opened && hub.scene === scene) hub.drawNow();
  }

  dispose(): void {
    for (const { lens } of this.lenses.values()) lens.dispose();
  }
}
