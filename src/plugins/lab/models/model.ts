import {
  AnimationMixer,
  Box3,
  InstancedMesh,
  LoopOnce,
  Matrix4,
  Mesh,
  Vector3,
  type AnimationClip,
  type Material,
  type Object3D,
  type Texture,
} from 'three';
import type { Text } from '../../../core/text';
import { badVertex, noTriangles } from './causes';
import { isDeformed } from './deform';
import { checkTriangles } from './limits';
import { finishOf, type Finish } from './materials';
import { Piece } from './piece';

const MIRROR = new Matrix4().makeScale(-1, 1, 1);
/** The poses of the first clip that a model's box holds. */
const MEASURED_POSES = [0.75, 0.5, 0.25, 0];

function copiesOf(mesh: Mesh): Matrix4[] {
  if (!(mesh instanceof InstancedMesh)) return [new Matrix4()];
  return Array.from({ length: mesh.count }, (_, at) => new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * at));
}

/** The whole triangles of each of a mesh's materials. */
function rangesOf({ geometry, material }: Mesh): { start: number; count: number; material: Material }[] {
  const corners = (geometry.index ?? geometry.attributes.position)?.count ?? 0;
  const groups = Array.isArray(material) ? geometry.groups : [{ start: 0, count: corners, materialIndex: 0 }];
  return groups
    .map(({ start, count, materialIndex = 0 }) => ({
      start,
      count: 3 * Math.floor(Math.min(count, corners - start) / 3),
      material: [material].flat()[materialIndex]!,
    }))
    .filter(({ count }) => count > 0);
}

/** A loader's scene as pieces that a stage can show, in any pose of its clips. It outlasts the scenes that show it. */
export class Model {
  readonly name: string;
  readonly clips: readonly AnimationClip[];
  /** What it was opened without. */
  readonly warnings: readonly Text[];
  readonly pieces: readonly Piece[];
  /** Those that bones or morph targets move. */
  readonly bending = new Set<Piece>();
  readonly triangles: number;
  readonly box = new Box3();
  /** Counts the changes of pose. */
  version = 0;
  private readonly root: Object3D;
  private readonly finishes = new Map<Material, Finish>();
  private readonly mixer: AnimationMixer;
  private posed: { clip?: AnimationClip; at: number } = { at: NaN };

  constructor(name: string, root: Object3D, clips: readonly AnimationClip[] = [], warnings: readonly Text[] = []) {
    this.name = name;
    this.root = root;
    this.clips = clips;
    this.warnings = warnings;
    this.mixer = new AnimationMixer(root);
    root.updateMatrixWorld(true);
    this.pieces = this.findPieces();
    this.triangles = this.pieces.reduce((sum, { triangles }) => sum + triangles, 0);
    if (this.triangles === 0) throw noTriangles();
    checkTriangles(this.triangles);
    for (const at of clips.length > 0 ? MEASURED_POSES : [0]) {
      this.pose(clips[0], at);
      this.measure();
    }
    if (!Number.isFinite(this.box.min.distanceTo(this.box.max))) throw badVertex();
  }

  get textures(): Texture[] {
    return [...this.finishes.values()].flatMap(({ textures }) => textures);
  }

  /** `at` goes from 0, the clip's start, to 1, its end. */
  pose(clip: AnimationClip | undefined, at: number): void {
    if (clip === this.posed.clip && at === this.posed.at) return;
    if (clip !== this.posed.clip) this.mixer.stopAllAction();
    this.posed = { clip, at };
    if (clip) {
      const action = this.mixer.clipAction(clip).setLoop(LoopOnce, 1).reset().play();
      action.time = at * clip.duration;
      this.mixer.update(0);
    }
    this.root.updateMatrixWorld(true);
    for (const piece of this.bending) piece.bend();
    this.version++;
  }

  private findPieces(): Piece[] {
    const pieces = new Map<string, Piece>();
    this.root.traverse((mesh) => {
      if (!(mesh instanceof Mesh)) return;
      const bends = isDeformed(mesh);
      for (const { material, ...range } of rangesOf(mesh)) {
        if (!this.finishes.has(material)) this.finishes.set(material, finishOf(material));
        const source = {
          name: mesh.name || material.name || this.name,
          mesh,
          range,
          finish: this.finishes.get(material)!,
          hasColors: material.vertexColors,
        };
        for (const local of copiesOf(mesh)) {
          const isMirrored = mesh.matrixWorld.determinant() * local.determinant() < 0;
          const key = [bends ? mesh.uuid : mesh.geometry.uuid, range.start, material.uuid, isMirrored].join();
          if (!pieces.has(key)) pieces.set(key, new Piece({ ...source, isMirrored }));
          const piece = pieces.get(key)!;
          piece.placements.push({ mesh, local: isMirrored ? local.multiply(MIRROR) : local });
          if (bends) this.bending.add(piece);
        }
      }
    });
    return [...pieces.values()];
  }

  private measure(): void {
    const [matrix, point] = [new Matrix4(), new Vector3()];
    for (const { position, placements } of this.pieces) {
      for (const { mesh, local } of placements) {
        matrix.multiplyMatrices(mesh.matrixWorld, local);
        for (let at = 0; at < position.length; at += 3) {
          this.box.expandByPoint(point.fromArray(position, at).applyMatrix4(matrix));
        }
      }
    }
  }
}
