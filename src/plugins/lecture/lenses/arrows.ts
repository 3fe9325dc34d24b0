import {
  ConeGeometry,
  CylinderGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Matrix3,
  Matrix4,
  Mesh,
  ShaderMaterial,
  Sphere,
  Vector3,
  type BufferAttribute,
} from 'three';
import type { Part } from '../../../stage/part';
import { merge } from '../../../stage/shapes';
import type { Stage } from '../../../stage/stage';
import { isBlended } from '../../../stage/surface';
import { upload } from '../../../stage/upload';
import { TURN_NORMAL } from './normal-shader';
import { spreadVertices, type Spread } from './spread';

export const MOST_ARROWS = 6000;
const MOST_ON_A_COPY = 500;
/** Of the play area's diagonal, or of the camera's distance where that is less. */
const LENGTH = 0.025;
/** In lengths: arrows any closer together would read as fur. */
const LEAST_GAP = 0.5;

// An arrow is built in the world, so that it keeps its shape when the world is squashed.
const VERTEX = /* glsl */ `
  ${TURN_NORMAL}
  attribute vec3 foot;
  attribute vec3 heading;
  uniform float arrowLength;
  varying vec3 vColor;
  void main() {
    vec3 along = turnNormal(mat3(modelMatrix), heading);
    vec3 across = normalize(cross(along, abs(along.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    vec3 place = (modelMatrix * vec4(foot, 1.0)).xyz + mat3(across, along, cross(across, along)) * position * arrowLength;
    vColor = pow(0.6 + 0.4 * (mat3(viewMatrix) * along), vec3(2.2)) * (0.85 + 0.45 * position.y);
    gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);
  }
`;

const FRAGMENT = 'varying vec3 vColor; void main() { gl_FragColor = vec4(vColor, 1.0); }';

function perArrow(): InstancedBufferAttribute {
  return new InstancedBufferAttribute(new Float32Array(MOST_ARROWS * 3), 3).setUsage(DynamicDrawUsage);
}

/** Halos and beams are left out: their vertices lie where nothing is seen, and no light reads their normals. */
function hasArrows({ surface, count }: Part): boolean {
  return count > 0 && !surface.scenery && !(surface.unlit && isBlended(surface));
}

/** The vertex normals of everything in play, in one draw call. */
export class Arrows {
  private readonly stage: Stage;
  private readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly feet = perArrow();
  private readonly headings = perArrow();
  private readonly arrowLength = { value: 1 };
  private readonly spreads = new WeakMap<BufferAttribute, Spread & { version: number }>();
  private readonly matrix = new Matrix4();
  private readonly normalMatrix = new Matrix3();
  private readonly scratch = new Vector3();
  private count = 0;

  constructor(stage: Stage) {
    this.stage = stage;
    const model = merge([
      new CylinderGeometry(0.05, 0.05, 0.7, 3, 1, true).translate(0, 0.35, 0),
      new ConeGeometry(0.16, 0.32, 4).translate(0, 0.84, 0),
    ]);
    const geometry = new InstancedBufferGeometry();
    geometry.attributes = { position: model.getAttribute('position'), foot: this.feet, heading: this.headings };
    geometry.boundingSphere = new Sphere();
    const uniforms = { arrowLength: this.arrowLength };
    this.mesh = new Mesh(geometry, new ShaderMaterial({ vertexShader: VERTEX, fragmentShader: FRAGMENT, uniforms }));
    this.mesh.name = 'normal arrows';
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = 900;
    stage.world.add(this.mesh);
  }

  update(): void {
    const { parts, bounds, rig } = this.stage;
    this.arrowLength.value = LENGTH * Math.min(bounds.getSize(this.scratch).length(), rig.distance);
    this.count = 0;
    let waiting = 0;
    for (const part of parts) if (hasArrows(part)) waiting++;
    for (const part of parts) if (hasArrows(part)) this.cover(part, Math.floor((MOST_ARROWS - this.count) / waiting--));
    this.mesh.geometry.instanceCount = this.count;
    for (const attribute of [this.feet, this.headings]) upload(attribute, 0, this.count);
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  private cover(part: Part, allowed: number): void {
    // Finishes the copy placed last.
    part.pose();
    const { geometry } = part.mesh;
    const position = geometry.getAttribute('position') as BufferAttribute;
    const drawn = Math.min(position.count, geometry.drawRange.count);
    const copyStep = Math.ceil(part.count / allowed);
    const each = Math.min(Math.floor(allowed / Math.ceil(part.count / copyStep)), MOST_ON_A_COPY);
    const spread = position.usage === DynamicDrawUsage ? null : this.spreadOf(position, drawn);
    for (let copy = 0; copy < part.count; copy += copyStep) {
      part.mesh.getMatrixAt(copy, this.matrix);
      const scale = this.matrix.getMaxScaleOnAxis();
      // Views hide a copy by shrinking it.
      if (scale < 0.01 || this.matrix.determinant() === 0) continue;
      this.normalMatrix.getNormalMatrix(this.matrix);
      if (spread) {
        const leastGap = (LEAST_GAP * this.arrowLength.value) / scale;
        for (let at = 0; at < each && spread.gaps[at]! >= leastGap; at++) this.add(part, spread.vertices[at]!);
      } else {
        // A live shape's step changes only when its size doubles, or its arrows would flicker.
        const step = 2 ** Math.ceil(Math.log2(Math.max(drawn / each, 16))) + 1;
        for (let vertex = 0; vertex < drawn; vertex += step) this.add(part, vertex);
      }
    }
  }

  private spreadOf(position: BufferAttribute, drawn: number): Spread {
    let spread = this.spreads.get(position);
    if (spread?.version !== position.version) {
      spread = { ...spreadVertices(position, drawn, MOST_ON_A_COPY), version: position.version };
      this.spreads.set(position, spread);
    }
    return spread;
  }

  private add({ mesh: { geometry } }: Part, vertex: number): void {
    const { scratch } = this;
    scratch.fromBufferAttribute(geometry.getAttribute('position'), vertex).applyMatrix4(this.matrix);
    this.feet.setXYZ(this.count, scratch.x, scratch.y, scratch.z);
    scratch.fromBufferAttribute(geometry.getAttribute('normal'), vertex).applyNormalMatrix(this.normalMatrix);
    this.headings.setXYZ(this.count++, scratch.x, scratch.y, scratch.z);
  }
}
