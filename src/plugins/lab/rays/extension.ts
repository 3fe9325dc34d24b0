import { nothing, render } from 'lit-html';
import type { Ui, UiExtension } from '../../../ui/ui';
import { PARAMETERS } from './parameters';
import { LABELS, sheet } from './sheet';
import { RayTool } from './tool';

export function raysExtension(ui: Ui): UiExtension {
  const { hub, say } = ui;
  const root = Object.assign(document.createElement('aside'), { className: 'sheet rays', tabIndex: 0 });
  const current = (): RayTool | undefined => hub.scene?.tools.find((tool) => tool instanceof RayTool);
  const paint = (): void => {
    const tool = current();
    render(tool?.scene.view.rays ? sheet(ui, tool) : nothing, root);
  };
  hub.changed.listen(paint);
  hub.picture.display.renderer.domElement.addEventListener('webglcontextlost', () => current()?.restart());
  return {
    labels: LABELS,
    attach: (scene) => new RayTool(hub, scene, paint),
    sheet: () => (hub.scene?.view.rays ? root : null),
    addToPanel(rows) {
      const { view } = hub.scene!;
      const folder = rows.folder(say(LABELS.rays));
      const toggle = (name: 'rays' | 'path', label: string): unknown =>
        folder.toggle(
          label,
          () => Boolean(view[name]),
          (on) => (view[name] = on),
        );
      folder.gui.close();
      toggle('rays', ui.t('Show the sheet', 'Afficher la fiche'));
      for (const name of ['bounces', 'samples', 'boxes'] as const) {
        const { low, high, step } = PARAMETERS[name];
        folder.slider(say(LABELS[name]), view as Record<string, number>, name, low, high, step);
      }
      toggle('path', say(LABELS.path));
    },
  };
}
