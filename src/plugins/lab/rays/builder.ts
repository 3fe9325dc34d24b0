import { MeshBVH, type SerializedBVH } from 'three-mesh-bvh';
import { geometryOf } from './hierarchy';

/** Builds hierarchies in a worker, since a large one takes seconds. */
export class Builder {
  private worker?: Worker;

  /** One at a time. */
  build(positions: Float32Array): Promise<MeshBVH> {
    const worker = (this.worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<SerializedBVH>) =>
        resolve(MeshBVH.deserialize(data, geometryOf(positions)));
      worker.onerror = ({ message }) => reject(new Error(message ?? 'worker.js could not be loaded'));
      worker.postMessage(positions);
    });
  }

  dispose(): void {
    this.worker?.terminate();
  }
}
