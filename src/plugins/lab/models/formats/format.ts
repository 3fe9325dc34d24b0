import { Mesh, MeshStandardMaterial, type AnimationClip, type BufferGeometry, type Object3D, DoubleSide } from 'three';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import type { SideFiles } from '../side-files';

export interface Parsed {
  scene: Object3D;
  animations?: AnimationClip[];
}

export type Parse = (bytes: ArrayBuffer, sides: SideFiles) => Promise<Parsed>;

/** For a surface that names no colour. */
export const CLAY = 0xd9c7b0;
const CREASE = Math.PI / 3;

export const decodeText = (bytes: ArrayBuffer): string => new TextDecoder().decode(bytes);

/** Returns separate triangles, with normals that are smooth except across sharp edges. */
export function withSmoothNormals(source: BufferGeometry): BufferGeometry {
  const coordinates = source.getAttribute('position').array as Float32Array;
  const reach = coordinates.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  return toCreasedNormals(source, CREASE, reach * 1e-6);
}

/** For formats with no materials. Their faces are often wound either way. */
export function bareMesh(geometry: BufferGeometry): Mesh<BufferGeometry, MeshStandardMaterial> {
  const vertexColors = geometry.hasAttribute('color');
  const color = vertexColors ? 0xffffff : CLAY;
  return new Mesh(geometry, new MeshStandardMaterial({ color, vertexColors, roughness: 0.55, side: DoubleSide }));
}
