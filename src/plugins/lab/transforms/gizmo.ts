import { MathUtils, Object3D, Plane, Scene, Vector3, type Camera, type WebGLRenderer } from 'three';
import { TransformControls } from 'three/addons/controls/TransformControls.js';
import type { Picture } from '../../../hub/picture';
import { matrixOf, product, rotate, unit, vectorStep, type Axis, type Step } from './steps';
import type { Tree } from './tree';

/** A ring seen more nearly edge-on than this cosine cannot be followed round. */
const EDGE_ON = 0.15;

/** The handles of the selected step, in the frame in which that step acts: its parent's, times the steps before it. */
export class Gizmo {
  private readonly tree: Tree;
  private readonly picture: Picture;
  private readonly controls: TransformControls;
  private readonly scene = new Scene();
  private readonly frame = new Object3D();
  private readonly handle = new Object3D();
  private drag: { pointerId: number; step: Step; from: Vector3 | null } | null = null;

  constructor(tree: Tree, picture: Picture, camera: Camera, signal: AbortSignal) {
    this.tree = tree;
    this.picture = picture;
    this.controls = Object.assign(new TransformControls(camera), { space: 'local', showE: false, showXYZE: false });
    this.controls.setColors('#ff5d5d', '#6fe07a', '#5db0ff', '#ffe14d');
    this.controls.addEventListener('axis-changed', () => (picture.isStale = true));
    this.frame.matrixAutoUpdate = false;
    this.scene.add(this.frame.add(this.handle), this.controls.getHelper());

    // Capturing, so that a press on a handle is marked as taken before the camera's listener sees it.
    const canvas = picture.display.renderer.domElement;
    canvas.addEventListener('pointerdown', (event) => this.press(event), { signal, capture: true });
    canvas.addEventListener('pointermove', (event) => this.move(event), { signal });
    canvas.addEventListener('lostpointercapture', (event) => this.release(event), { signal });
  }

  /** Over the finished picture, so that no lens shades, traces or counts it. */
  draw(renderer: WebGLRenderer, camera: Camera): void {
    const { controls, step } = this;
    if (!step) return void controls.detach();
    const { tree, frame, handle } = this;
    const before = tree.steps(tree.selected).slice(0, tree.stepIndex);
    frame.matrix.copy(tree.world(tree.parentOf(tree.selected))).multiply(product(before));
    frame.matrixWorldNeedsUpdate = true;
    matrixOf(step).decompose(handle.position, handle.quaternion, handle.scale);
    const shows = (axis: Axis): boolean => step.kind !== 'rotate' || step.axis === axis;
    const size = step.kind === 'rotate' ? 1.1 : 0.9;
    Object.assign(controls, { camera, size, mode: step.kind, showX: shows('x'), showY: shows('y'), showZ: shows('z') });
    controls.attach(handle);
    renderer.setRenderTarget(null);
    renderer.render(this.scene, camera);
  }

  dispose(): void {
    this.controls.getHelper().dispose();
  }

  private get step(): Step | undefined {
    const { tree } = this;
    return tree.view.tree ? tree.steps(tree.selected)[tree.stepIndex] : undefined;
  }

  /** The controls read only these three fields, whatever their types say. */
  private pointer({ clientX, clientY }: PointerEvent, button: number): PointerEvent {
    const { x, y } = this.picture.toClip(clientX, clientY);
    return { x, y, button } as PointerEvent;
  }

  private press(event: PointerEvent): void {
    const { controls } = this;
    if (this.drag) return event.preventDefault();
    if (event.button !== 0 || !this.step) return;
    controls.pointerHover(this.pointer(event, 0));
    if (!controls.axis) return;
    event.preventDefault();
    this.picture.display.renderer.domElement.setPointerCapture(event.pointerId);
    this.tree.hold();
    controls.pointerDown(this.pointer(event, 0));
    const { step } = this;
    this.drag = { pointerId: event.pointerId, step, from: step.kind === 'rotate' ? this.onRing(step.axis) : null };
  }

  private move(event: PointerEvent): void {
    const { controls, drag, tree, handle } = this;
    if (!drag) return event.buttons === 0 ? controls.pointerHover(this.pointer(event, -1)) : undefined;
    if (event.pointerId !== drag.pointerId) return;
    controls.pointerMove(this.pointer(event, -1));
    const { step, from } = drag;
    if (step.kind !== 'rotate') {
      const by = step.kind === 'scale' ? handle.scale : handle.position;
      return tree.splice(tree.stepIndex, 1, vectorStep(step.kind, by.toArray()));
    }
    // The controls turn by the length of a straight drag. Where the ring is open to view, it follows the pointer round.
    const to = from && this.onRing(step.axis);
    if (from && !to) return;
    const degrees = to
      ? step.degrees + MathUtils.radToDeg(Math.atan2(from.clone().cross(to)[step.axis], from.dot(to)))
      : MathUtils.radToDeg(2 * Math.atan2(handle.quaternion[step.axis], handle.quaternion.w));
    tree.splice(tree.stepIndex, 1, rotate(step.axis, Math.round(degrees)));
  }

  private release(event: PointerEvent): void {
    if (event.pointerId !== this.drag?.pointerId) return;
    this.controls.pointerUp(null);
    this.drag = null;
  }

  /** Where the pointer's ray meets the ring's plane, in the step's frame. */
  private onRing(axis: Axis): Vector3 | null {
    const ray = this.controls.getRaycaster().ray.clone().applyMatrix4(this.frame.matrix.clone().invert());
    return Math.abs(ray.direction[axis]) < EDGE_ON ? null : ray.intersectPlane(new Plane(unit(axis)), new Vector3());
  }
}
