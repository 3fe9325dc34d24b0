import { html, nothing, type TemplateResult } from 'lit-html';
import type { Matrix4 } from 'three';
import { text } from '../../../core/text';
import { iconButton } from '../../../ui/icons';
import type { Ui } from '../../../ui/ui';
import { LABELS, STEP_NAMES } from './labels';
import type { TreeNode } from './nodes';
import { matrixTable, stepList } from './step-list';
import { LETTERS, MOST_STEPS, product, rotate, scale, translate, type Step } from './steps';
import type { Tree } from './tree';

/** Each changes nothing until it is edited. */
const NEW_STEPS = [translate(0, 0, 0), rotate('y', 0), scale(1, 1, 1)];

function branches(ui: Ui, tree: Tree, parent?: TreeNode): TemplateResult | typeof nothing {
  const children = tree.nodes.filter((node) => node.parent === parent?.id);
  const branch = (node: TreeNode): TemplateResult => html`<li>
    <button aria-pressed=${node === tree.selected} @click=${() => (tree.view.node = node.id)}>${ui.say(node.label)}</button>
    ${branches(ui, tree, node)}
  </li>`;
  return children.length > 0 ? html`<ul>${children.map(branch)}</ul>` : nothing;
}

function reset({ hub }: Ui, tree: Tree): void {
  const { view } = tree;
  const { pose, swap, angle } = view;
  tree.reset();
  if (pose === view.pose) return;
  hub.messages.offer(text('The pose was reset.', 'La pose a été rétablie.'), text('Undo', 'Annuler'), () =>
    Object.assign(view, { pose, swap, angle }),
  );
}

export function sheet(ui: Ui, tree: Tree): TemplateResult {
  const { say, t } = ui;
  const { view, selected } = tree;
  const steps = tree.steps(selected);
  const parent = tree.parentOf(selected);
  const formula = steps.map(({ kind }) => LETTERS[kind]).join('·') || 'I';
  const add = (step: Step): TemplateResult =>
    html`<button ?disabled=${steps.length >= MOST_STEPS} @click=${() => tree.splice(steps.length, 0, step)}>+ ${say(STEP_NAMES[step.kind])}</button>`;
  const result = (name: string, factors: string, matrix: Matrix4): TemplateResult =>
    html`<div><p>${name} = <b>${factors}</b></p>${matrixTable(ui, name, matrix)}</div>`;
  return html`<header>
      <h2>${say(LABELS.tree)}</h2>
      ${iconButton('close', t('Close', 'Fermer'), () => (view.tree = false))}
    </header>
    <nav aria-label=${t('Scene tree', 'Arbre de scène')}>${branches(ui, tree)}</nav>
    ${stepList(ui, tree)}
    <div class="actions">${NEW_STEPS.map(add)}</div>
    <div class="results">
      ${result('Local', formula, product(steps))}
      ${result(t('World', 'Monde'), parent ? `${say(parent.label)}·Local` : 'Local', tree.world(selected))}
    </div>
    <p class="quiet">${t('The last step acts first. Drag one up or down.', 'La dernière étape agit d’abord. Faites-en glisser une.')}</p>
    <div class="actions">
      <button aria-pressed=${view.orbit} @click=${() => (view.orbit ? tree.hold() : (view.orbit = true))}>${say(LABELS.orbit)}</button>
      <button @click=${() => reset(ui, tree)}>${t('Reset', 'Rétablir')}</button>
    </div>`;
}
