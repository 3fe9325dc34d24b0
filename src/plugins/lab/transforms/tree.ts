import { Matrix4, Mesh, type Raycaster } from 'three';
import { excerpt, text } from '../../../core/text';
import type { ViewState } from '../../../hub/links/view';
import type { Messages } from '../../../hub/messages';
import type { StageScene } from '../../../hub/scenes/stage-scene';
import type { Part } from '../../../stage/part';
import { NODE_IDS, SHOWCASE_DEGREES, type TreeNode } from './nodes';
import { readPose, writePose, writeSteps, type Pose } from './pose';
import { product, rotate, type Step } from './steps';

export interface TreeView extends ViewState {
  tree: boolean;
  node: string;
  swap: boolean;
  angle: number;
  orbit: boolean;
  pose: string;
}

/** The tree of each scene whose exhibit has one. */
export const TREES = new WeakMap<StageScene, Tree>();

const isRotation = (step: Step): step is Extract<Step, { kind: 'rotate' }> => step.kind === 'rotate';
const kinds = (steps: readonly Step[]): string => steps.map(({ kind }) => kind).join();

/** Adds to the first rotation. */
function turned(steps: readonly Step[], degrees: number): Step[] {
  const first = steps.find(isRotation);
  return steps.map((step) => (step === first ? rotate(first.axis, first.degrees + degrees) : step));
}

/** An exhibit's nodes. Their steps are read from the view and written to it, so the link holds every edit. */
export class Tree {
  readonly nodes: readonly TreeNode[];
  readonly view: TreeView;
  /** What draws each node, by its id. */
  readonly parts = new Map<string, Part>();
  private readonly messages: Messages;
  private read: { code: string; pose: Pose } = { code: '', pose: new Map() };
  private chosen: { node: TreeNode; index: number } | null = null;
  private seconds = 0;

  constructor(nodes: readonly TreeNode[], view: ViewState, messages: Messages) {
    this.nodes = nodes;
    this.view = view as TreeView;
    this.messages = messages;
  }

  get showcase(): TreeNode {
    return this.nodes.find(({ isShowcase }) => isShowcase)!;
  }

  get selected(): TreeNode {
    return this.nodes.find(({ id }) => id === this.view.node) ?? this.showcase;
  }

  /** Of the selected node's step that has the gizmo: at first its rotation. -1 if it has no steps. */
  get stepIndex(): number {
    const steps = this.steps(this.selected);
    const index = this.chosen?.node === this.selected ? this.chosen.index : Math.max(0, steps.findIndex(isRotation));
    return Math.min(index, steps.length - 1);
  }

  set stepIndex(index: number) {
    this.chosen = { node: this.selected, index };
  }

  parentOf({ parent }: TreeNode): TreeNode | undefined {
    return this.nodes.find(({ id }) => id === parent);
  }

  steps(node: TreeNode): Step[] {
    const { angle, swap, orbit } = this.view;
    const byAngle = node.isShowcase ? angle - SHOWCASE_DEGREES : 0;
    const byTime = orbit ? this.seconds * (node.rate ?? 0) : 0;
    const steps = turned(this.pose.get(node.id) ?? node.steps, byAngle + byTime);
    return node.isShowcase && swap ? steps.toReversed() : steps;
  }

  /** The identity, for the parent of the root. */
  world(node: TreeNode | undefined): Matrix4 {
    return node ? this.world(this.parentOf(node)).multiply(product(this.steps(node))) : new Matrix4();
  }

  /** Replaces `count` steps of the selected node, as an array's `splice` does. */
  splice(index: number, count: number, ...added: Step[]): void {
    this.hold();
    this.write(this.selected, this.steps(this.selected).toSpliced(index, count, ...added));
    if (added.length > 0) this.stepIndex = index;
  }

  move(from: number, to: number): void {
    this.hold();
    const steps = this.steps(this.selected);
    if (!steps[to]) return;
    this.write(this.selected, steps.toSpliced(from, 1).toSpliced(to, 0, steps[from]!));
    this.stepIndex = to;
  }

  /** Stops the motion where it has got to. */
  hold(): void {
    if (!this.view.orbit) return;
    for (const node of this.nodes) this.write(node, this.steps(node));
    this.view.orbit = false;
    this.seconds = 0;
  }

  /** The other exhibit keeps its edits. */
  reset(): void {
    Object.assign(this.view, { orbit: false, swap: false, angle: SHOWCASE_DEGREES });
    for (const node of this.nodes) this.write(node, node.steps);
    this.chosen = null;
  }

  /** Puts each node's part in its place, `seconds` later. */
  place(seconds: number): void {
    const { view } = this;
    this.seconds = view.orbit ? this.seconds + seconds : 0;
    if (view.node && !NODE_IDS.includes(view.node)) {
      const id = excerpt(view.node);
      this.messages.add(text(`There is no node "${id}".`, `Il n’y a pas de nœud « ${id} ».`));
      view.node = '';
    }
    for (const node of this.nodes) this.parts.get(node.id)?.clear().place().within(this.world(node)).pose();
  }

  /** The nearest node that a ray meets. */
  pick(raycaster: Raycaster): TreeNode | undefined {
    const meshes = this.nodes.map((node) => {
      const { geometry, material } = this.parts.get(node.id)!.mesh;
      return Object.assign(new Mesh(geometry, material), { name: node.id, matrixWorld: this.world(node) });
    });
    const [hit] = raycaster.intersectObjects(meshes);
    return this.nodes.find(({ id }) => id === hit?.object.name);
  }

  /** A wrong one is refused, and the last good one stays. */
  private get pose(): Pose {
    const code = this.view.pose;
    if (code === this.read.code) return this.read.pose;
    try {
      this.read = { code, pose: readPose(code, NODE_IDS) };
    } catch (error) {
      this.view.pose = this.read.code;
      this.messages.addRefusal(text('The pose was not applied.', 'La pose n’a pas été appliquée.'), error);
    }
    return this.read.pose;
  }

  /** What `swap` and `angle` can say goes there and not in `pose`, so that a lesson's controls follow a drag. */
  private write(node: TreeNode, steps: readonly Step[]): void {
    const { view } = this;
    if (node.isShowcase) {
      view.swap = kinds(steps.toReversed()) === kinds(node.steps);
      if (view.swap) steps = steps.toReversed();
      view.angle = steps.find(isRotation)?.degrees ?? SHOWCASE_DEGREES;
      steps = turned(steps, SHOWCASE_DEGREES - view.angle);
    }
    const pose = new Map(this.pose).set(node.id, steps);
    if (writeSteps(steps).join() === writeSteps(node.steps).join()) pose.delete(node.id);
    view.pose = writePose(pose);
  }
}
