import {
  FloatType,
  NearestFilter,
  WebGLRenderTarget,
  type Camera,
  type IUniform,
  type Light,
  type Vector3,
} from 'three';
import type { Stage } from '../../../stage/stage';

export function floatTarget(width: number, height: number): WebGLRenderTarget {
  const filters = { minFilter: NearestFilter, magFilter: NearestFilter };
  return new WebGLRenderTarget(width, height, { type: FloatType, depthBuffer: false, ...filters });
}

/** The camera and the lights as they are at this moment, by the names of the tracer's uniforms. */
export function settingOf(stage: Stage, camera: Camera, bounces: number): Record<string, IUniform['value']> {
  const { key, rim, accent, ambient } = stage.lighting;
  const lightOf = ({ color, intensity }: Light): number[] => color.clone().multiplyScalar(intensity).toArray();
  const towards = ({ position, target }: typeof key): Vector3 => position.clone().sub(target.position).normalize();
  return {
    bounces,
    clipToView: camera.projectionMatrixInverse.toArray(),
    viewToWorld: camera.matrixWorld.toArray(),
    lampCount: 3,
    lampLight: [key, rim, accent].flatMap(lightOf),
    lampPlace: [towards(key), towards(rim), accent.position].flatMap((place) => place.toArray()),
    skyColor: lightOf(ambient),
    groundColor: ambient.groundColor.clone().multiplyScalar(ambient.intensity).toArray(),
    skyUp: ambient.position.clone().normalize().toArray(),
    backdrop: stage.uniforms.backdrop.value.toArray(),
    reflections: stage.uniforms.reflections.value,
    sceneCentre: stage.uniforms.sceneCentre.value.toArray(),
    sceneSize: stage.bounds.min.distanceTo(stage.bounds.max),
  };
}

/** One picture as it gathers samples, a band of rows at a time. */
export class Exposure {
  readonly setting: ReturnType<typeof settingOf>;
  readonly mean: WebGLRenderTarget;
  /** A shader cannot read the texture that it writes. */
  readonly next: WebGLRenderTarget;
  /** Every pixel has this many, and those in the first `rows` rows one more. */
  samples = 0;
  rows = 0;

  constructor(setting: Exposure['setting'], width: number, height: number) {
    this.setting = setting;
    // three gives them memory only when they are first used, so a camera in motion costs none.
    this.mean = floatTarget(width, height);
    this.next = floatTarget(width, height);
  }

  dispose(): void {
    this.mean.dispose();
    this.next.dispose();
  }
}
