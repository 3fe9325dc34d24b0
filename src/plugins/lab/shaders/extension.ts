import * as v from 'valibot';
import { Vector4 } from 'three';
import { text, type Text } from '../../../core/text';
import type { StageScene, Tool } from '../../../hub/scenes/stage-scene';
import type { Rows } from '../../../ui/panel-rows';
import type { Ui, UiExtension } from '../../../ui/ui';
import { SOURCE, type ShaderSource } from './code';
import './shaders.css';
import type { ShaderSheet } from './sheet';
import { STARTERS } from './starters';
import { ShaderTool } from './tool';
import { Workspace } from './workspace';

const TITLE = text('Shader editor', 'Éditeur de shaders');

export class ShaderExtension implements UiExtension {
  readonly labels: Readonly<Record<string, Text>> = {
    code: TITLE,
    starter: text('Starter', 'Point de départ'),
    shaderTime: text('Shader’s time', 'Temps du shader'),
    ...Object.fromEntries(Object.entries(STARTERS).map(([id, { label }]) => [id, label])),
  };
  private readonly ui: Ui;
  private readonly workspace: Workspace;
  private readonly root = Object.assign(document.createElement('aside'), { className: 'sheet shader-sheet' });
  /** Shadertoy's `iMouse`. */
  private readonly mouse = new Vector4(0, 0, 0, 0);
  private editor: ShaderSheet | 'loading' | null = null;

  constructor(ui: Ui) {
    const canvas = ui.hub.picture.display.renderer.domElement;
    this.ui = ui;
    this.workspace = new Workspace(ui.hub);
    ui.hub.changed.listen(() => this.update());
    canvas.addEventListener('webglcontextlost', () => this.workspace.halt());
    canvas.addEventListener('webglcontextrestored', () => this.workspace.recompile());
    addEventListener('pagehide', () => this.workspace.halts.leave());
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      canvas.addEventListener(type, (event) => this.point(event, canvas));
    }
  }

  attach(scene: StageScene): Tool {
    return new ShaderTool(this.ui.hub, scene, this.workspace, this.mouse);
  }

  sheet(): HTMLElement | null {
    return this.ui.hub.scene?.view.code ? this.root : null;
  }

  addToPanel(rows: Rows): void {
    const { hub, say } = this.ui;
    rows.folder('Shaders').toggle(
      say(TITLE),
      () => Boolean(hub.scene?.view.code),
      (code) => void hub.setView(code ? { code, lens: 'custom' } : { code }),
    );
  }

  /** `hub.lab.shade`. */
  async shade(given: ShaderSource): Promise<{ errors: { line: number; message: string }[] }> {
    const { hub, say } = this.ui;
    const source = v.safeParse(SOURCE, given);
    if (!source.success) throw new TypeError('shade takes { vertex, fragment }, each a string of GLSL');
    if (!hub.scene) throw new Error('shade needs an open game or the lab');
    const errors = this.workspace.run(source.output);
    await this.workspace.settled;
    hub.drawNow();
    return {
      errors: errors.map(({ stage, line, message }) => ({
        line,
        message: stage === 'vertex' ? `vertex: ${say(message)}` : say(message),
      })),
    };
  }

  private update(): void {
    this.workspace.follow();
    if (!this.sheet() || this.editor === 'loading') return;
    if (this.editor) this.editor.paint();
    else void this.loadEditor();
  }

  private async loadEditor(): Promise<void> {
    const { hub } = this.ui;
    this.editor = 'loading';
    try {
      this.editor = new (await import('./sheet')).ShaderSheet(this.ui, this.workspace, this.root, TITLE);
      hub.changed.notify();
    } catch (error) {
      this.editor = null;
      if (hub.scene) hub.scene.view.code = false;
      hub.messages.addFailure(text('The shader editor', 'L’éditeur de shaders'), error);
    }
  }

  private point({ type, buttons, clientX, clientY }: PointerEvent, canvas: HTMLCanvasElement): void {
    const { mouse, ui } = this;
    if (!this.workspace.program?.isFilter || (type === 'pointermove' && buttons === 0)) return;
    const { x, y } = ui.hub.picture.toClip(clientX, clientY);
    [mouse.x, mouse.y] = [((x + 1) / 2) * canvas.width, ((y + 1) / 2) * canvas.height];
    // z is negative once the button is up, and w once the press is past.
    if (type === 'pointerdown') [mouse.z, mouse.w] = [mouse.x, mouse.y];
    else [mouse.z, mouse.w] = [type === 'pointerup' ? -Math.abs(mouse.z) : mouse.z, -Math.abs(mouse.w)];
    ui.hub.picture.isStale = true;
  }
}
