import type {
  BufferGeometry,
  InstancedBufferGeometry,
  InstancedMesh,
  Object3D,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { readCall, type CallDetails } from './call-details';

export interface DrawCall {
  pass: 'shadow' | 'scene' | 'finish';
  /** The part's name, or for a finishing pass its material's. */
  name: string;
  triangles: number;
  target: WebGLRenderTarget | null;
  /** Only where it may be the last call drawn, since each answer from WebGL waits for the GPU. */
  details?: CallDetails;
}

function trianglesOf(geometry: BufferGeometry, object: Object3D): number {
  const vertices = Math.min(
    geometry.drawRange.count,
    (geometry.index ?? geometry.attributes.position)?.count ?? Infinity,
  );
  return (
    Math.floor(vertices / 3) *
    ((geometry as InstancedBufferGeometry).instanceCount ?? (object as InstancedMesh).count ?? 1)
  );
}

/** Lists the draw calls that `draw` makes, and lets only the first `limit` through to the GPU. */
export function recordCalls(renderer: WebGLRenderer, limit: number, draw: () => void): DrawCall[] {
  const calls: DrawCall[] = [];
  // oxlint-disable-next-line typescript/unbound-method -- it is put back on the same renderer
  const original = renderer.renderBufferDirect;
  renderer.renderBufferDirect = (camera, scene, geometry, material, object, group) => {
    const triangles = trianglesOf(geometry, object);
    if (triangles === 0) return;
    const pass = material === object.customDepthMaterial ? 'shadow' : object.parent ? 'scene' : 'finish';
    const target = renderer.getRenderTarget() as WebGLRenderTarget | null;
    const call: DrawCall = { pass, name: object.name || material.name, triangles, target };
    if (calls.push(call) > limit) return;
    original.call(renderer, camera, scene, geometry, material, object, group);
    if (calls.length === limit || target === null)
      call.details = readCall(renderer.getContext() as WebGL2RenderingContext);
  };
  try {
    draw();
  } finally {
    renderer.renderBufferDirect = original;
  }
  return calls;
}
