import { MathUtils, OrthographicCamera, PerspectiveCamera, Vector3, type Sphere } from 'three';
import { PARAMETERS, type LectureView } from './parameters';
import type { Frame } from '../../stage/camera-rig';
import type { Rect } from '../../stage/display';
import { lerp } from '../../stage/easing';
import type { Stage } from '../../stage/stage';
import type { Rods } from './rods';

const OBSERVER_FOV = 40;
const OBSERVER_PITCH = MathUtils.degToRad(24);
/** Of the shorter side of what the interface leaves free. */
const CLOSE_UP_SHARE = 0.9;
const FRUSTUM_COLOR = 0xffd24d;

/** The game's camera as the parameters shape it, and the observer who looks at it from outside. */
export class Cameras {
  game: PerspectiveCamera | OrthographicCamera;
  /** The size of a pixel at the middle of the scene, in world units. */
  pixelSize = 0;
  /** The frustum's edges would pass for some of its rays. */
  private showsPath = false;
  private readonly stage: Stage;
  private readonly frame: Frame;
  private readonly close = new PerspectiveCamera();
  private readonly orthographic = new OrthographicCamera();
  private readonly observer = new PerspectiveCamera(OBSERVER_FOV);

  constructor(stage: Stage, frame: Frame) {
    this.frame = frame;
    this.stage = stage;
    this.game = stage.rig.camera;
  }

  /** The radius of the game's sky, if it has one. */
  private get skyRadius(): number {
    const sky = this.stage.parts.find(({ surface }) => surface.side === 'back' && surface.unlit)?.mesh.geometry;
    if (sky && !sky.boundingSphere) sky.computeBoundingSphere();
    return sky?.boundingSphere?.radius ?? 0;
  }

  /** How far the camera's interest goes. One that rides along is close to its mount, but looks across the play area. */
  private get reach(): number {
    const { rig, bounds } = this.stage;
    return lerp(rig.distance, Math.max(rig.distance, 0.5 * bounds.min.distanceTo(bounds.max)), rig.riding);
  }

  /** `subject` is a ball to fill the view with. */
  update(view: LectureView, window: Rect, subject: Sphere | null): void {
    const { stage } = this;
    const camera = subject ? this.closeOn(subject) : stage.rig.camera;
    const distance = subject?.center.distanceTo(camera.position) ?? stage.rig.distance;
    const halfHeight = distance * Math.tan(MathUtils.degToRad(camera.fov) / 2);
    this.game = view.projection === 'orthographic' ? this.flatten(camera, halfHeight) : camera;
    if (view.near !== PARAMETERS.near.initial) this.game.near = view.near * distance;
    if (view.far !== PARAMETERS.far.initial) this.game.far = Math.max(view.far * distance, this.game.near * 1.01);
    this.game.updateProjectionMatrix();
    this.game.updateMatrixWorld();
    this.showsPath = Boolean(view.path);
    this.pixelSize = (2 * halfHeight) / window.height;
    stage.camera = view.observer ? this.stepOutside(view, window) : this.game;
  }

  drawFrustum(rods: Rods): void {
    const { game } = this;
    if (!this.showsPath) rods.onTop.box((corner) => corner.unproject(game), FRUSTUM_COLOR);
    const size = this.pixelSize * 7;
    rods.onTop.box((corner) => game.localToWorld(corner.multiplyScalar(size)), 0xffffff);
    if (this.observer.position.length() > this.skyRadius && this.skyRadius > 0)
      rods.inScene.globe(this.skyRadius * 1.003, 0x5a78c8);
  }

  /** From the side that the game's camera is on, at any size of window. */
  private closeOn({ center, radius }: Sphere): PerspectiveCamera {
    const { camera, pose } = this.stage.rig;
    const { width, height, top, right, bottom, left } = this.frame;
    const close = this.close.copy(camera);
    const side = Math.max(Math.min(width - left - right, height - top - bottom), height / 4);
    const away = Math.max(center.distanceTo(camera.position), 3 * radius);
    const halfTangent = (Math.tan(Math.asin(radius / away)) * height * pose.zoom) / (side * CLOSE_UP_SHARE);
    close.fov = MathUtils.radToDeg(2 * Math.atan(halfTangent));
    close.position.set(0, 0, away).applyQuaternion(close.quaternion).add(center);
    return close;
  }

  /** The same view at the middle of the scene, with parallel rays. */
  private flatten(camera: PerspectiveCamera, halfHeight: number): OrthographicCamera {
    const { orthographic } = this;
    const halfWidth = halfHeight * camera.aspect;
    Object.assign(orthographic, { left: -halfWidth, right: halfWidth, top: halfHeight, bottom: -halfHeight });
    Object.assign(orthographic, { near: camera.near, far: camera.far, view: camera.view });
    orthographic.position.copy(camera.position);
    orthographic.quaternion.copy(camera.quaternion);
    return orthographic;
  }

  private stepOutside(view: LectureView, window: Rect): PerspectiveCamera {
    const { observer, stage } = this;
    const { camera, pose, riding } = stage.rig;
    // A traced path winds through the scene, which then matters more than the camera.
    const closest = this.reach * lerp(view.path ? 1.9 : 2.8, 4.2, riding);
    const away = closest * (Math.max(this.skyRadius * 4, closest * 4) / closest) ** view.observerDistance;
    const target = stage.bounds
      .getCenter(new Vector3())
      .lerp(camera.position, lerp(view.path ? 0.35 : 0.2, 0, view.observerDistance));
    // Clear of the inset.
    if (view.path) target.y += away * 0.12;
    const yaw = pose.yaw + MathUtils.degToRad(view.observerAngle);
    observer.position.setFromSphericalCoords(away, Math.PI / 2 - OBSERVER_PITCH, yaw).add(target);
    observer.lookAt(target);
    Object.assign(observer, { near: away / 10, far: away * 20 + camera.far * 2, view: camera.view });
    observer.aspect = window.width / window.height;
    observer.updateProjectionMatrix();
    observer.updateMatrixWorld();
    this.pixelSize = (2 * away * Math.tan(MathUtils.degToRad(OBSERVER_FOV) / 2)) / window.height;
    return observer;
  }
}
