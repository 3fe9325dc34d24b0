import { BufferAttribute, Matrix4, SkinnedMesh, Vector3, type Mesh } from 'three';

export function isDeformed(mesh: Mesh): boolean {
  return mesh instanceof SkinnedMesh || mesh.morphTargetInfluences !== undefined;
}

/** glTF's targets are differences from the mesh at rest. */
function morphed({ geometry, morphTargetInfluences = [] }: Mesh, name: 'position' | 'normal'): BufferAttribute {
  const rest = geometry.getAttribute(name);
  const array = new Float32Array(3 * rest.count);
  [rest, ...(geometry.morphAttributes[name] ?? [])].forEach((target, at) => {
    const weight = at === 0 ? 1 : morphTargetInfluences[at - 1];
    if (!weight) return;
    for (let vertex = 0; vertex < rest.count; vertex++) {
      for (let axis = 0; axis < 3; axis++) array[3 * vertex + axis]! += weight * target.getComponent(vertex, axis);
    }
  });
  return new BufferAttribute(array, 3);
}

function skin(mesh: SkinnedMesh, position: BufferAttribute, normal?: BufferAttribute): void {
  const { skeleton, geometry, bindMatrix, bindMatrixInverse } = mesh;
  const bones = skeleton.bones.map(
    (bone, at) =>
      bindMatrixInverse.clone().multiply(bone.matrixWorld).multiply(skeleton.boneInverses[at]!).multiply(bindMatrix)
        .elements,
  );
  const [joints, weights] = [geometry.getAttribute('skinIndex'), geometry.getAttribute('skinWeight')];
  const [blend, vector] = [new Matrix4(), new Vector3()];
  for (let vertex = 0; vertex < position.count; vertex++) {
    blend.elements.fill(0);
    for (let slot = 0; slot < 4; slot++) {
      const weight = weights.getComponent(vertex, slot);
      const bone = bones[joints.getComponent(vertex, slot)];
      if (weight > 0 && bone) for (let at = 0; at < 16; at++) blend.elements[at]! += weight * bone[at]!;
    }
    vector
      .fromBufferAttribute(position, vertex)
      .applyMatrix4(blend)
      .toArray(position.array, 3 * vertex);
    if (normal)
      vector
        .fromBufferAttribute(normal, vertex)
        .transformDirection(blend)
        .toArray(normal.array, 3 * vertex);
  }
}

/** The mesh's vertices as they are posed now. It is done here and not in a shader, so that every tool sees the pose. */
export function deform(mesh: Mesh): { position: BufferAttribute; normal?: BufferAttribute } {
  const position = morphed(mesh, 'position');
  const normal = mesh.geometry.hasAttribute('normal') ? morphed(mesh, 'normal') : undefined;
  if (mesh instanceof SkinnedMesh) skin(mesh, position, normal);
  return { position, normal };
}
