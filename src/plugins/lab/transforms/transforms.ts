import { render } from 'lit-html';
import type { StageScene, Tool } from '../../../hub/scenes/stage-scene';
import type { Ui, UiExtension } from '../../../ui/ui';
import { LABELS } from './labels';
import { sheet } from './sheet';
import './transforms.css';
import { TREES, type Tree } from './tree';

/** The sheet of a scene whose exhibit has a tree. */
export class Transforms implements UiExtension {
  readonly labels = LABELS;
  private readonly ui: Ui;
  private readonly root = Object.assign(document.createElement('aside'), {
    className: 'sheet transforms',
    tabIndex: 0,
  });

  constructor(ui: Ui) {
    this.ui = ui;
    ui.hub.changed.listen(() => this.paint());
  }

  private get shownTree(): Tree | undefined {
    const { scene } = this.ui.hub;
    return scene?.view.tree ? TREES.get(scene) : undefined;
  }

  attach(scene: StageScene): Tool {
    return {
      // Time moves the steps without changing the view.
      drawn: () => void (scene.view.orbit && this.paint()),
      dispose() {},
    };
  }

  sheet(): HTMLElement | null {
    return this.shownTree ? this.root : null;
  }

  private paint(): void {
    const tree = this.shownTree;
    if (tree) render(sheet(this.ui, tree), this.root);
  }
}
