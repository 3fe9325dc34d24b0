import { MeshBVH } from 'three-mesh-bvh';
import { buildHierarchy } from './hierarchy';

addEventListener('message', ({ data }: MessageEvent<Float32Array>) => {
  postMessage(MeshBVH.serialize(buildHierarchy(data), { cloneBuffers: false }));
});
