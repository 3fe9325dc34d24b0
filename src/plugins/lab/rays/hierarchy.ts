import { Box3, BufferAttribute, BufferGeometry } from 'three';
import { CENTER, MeshBVH, SAH } from 'three-mesh-bvh';

/** The surface area heuristic makes a better tree, but takes several times as long. */
const MOST_FOR_SAH = 200_000;
/** The shader's stack of boxes still to visit is as deep. */
export const MOST_DEPTH = 30;

export function geometryOf(positions: Float32Array): BufferGeometry {
  return new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
}

export function buildHierarchy(positions: Float32Array): MeshBVH {
  const strategy = positions.length / 9 > MOST_FOR_SAH ? CENTER : SAH;
  return new MeshBVH(geometryOf(positions), { strategy, targetLeafSize: 4, maxDepth: MOST_DEPTH, verbose: false });
}

/** Level 1 is the root. A branch that ends sooner gives its leaf, so that every level holds all the triangles. */
export function boxesAt(hierarchy: MeshBVH, level: number): Box3[] {
  const boxes: Box3[] = [];
  hierarchy.traverse((depth, isLeaf, bounds) => {
    const isLast = isLeaf || depth === level - 1;
    if (isLast) boxes.push(new Box3().setFromArray(bounds));
    return isLast;
  });
  return boxes;
}
