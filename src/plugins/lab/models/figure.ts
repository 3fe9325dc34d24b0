import { Matrix4 } from 'three';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import type { Model } from './model';

const matrix = new Matrix4();

/** A model on a stage: one part for each of its pieces. */
export class Figure {
  readonly model: Model;
  readonly parts: readonly Part[];
  private readonly stage: Stage;
  private version: number;

  constructor(stage: Stage, model: Model) {
    this.stage = stage;
    this.model = model;
    this.version = model.version;
    this.parts = model.pieces.map((piece) => stage.add(piece.name, piece.createGeometry(), piece.surface));
    stage.textures.push(...model.textures);
  }

  /** Removes its copies, and takes up the model's pose. */
  clear(): void {
    const { model } = this;
    this.parts.forEach((part, at) => {
      part.clear();
      if (this.version === model.version || !model.bending.has(model.pieces[at]!)) return;
      const { position, normal } = part.mesh.geometry.attributes;
      position!.needsUpdate = normal!.needsUpdate = true;
    });
    this.version = model.version;
  }

  /** Adds a copy of the whole model. `finish` may tint each part's. */
  place(frame: Matrix4, finish?: (part: Part) => void): void {
    this.parts.forEach((part, at) => {
      for (const { mesh, local } of this.model.pieces[at]!.placements) {
        part.place().within(matrix.multiplyMatrices(frame, mesh.matrixWorld).multiply(local));
        finish?.(part);
      }
      part.pose();
    });
  }

  remove(): void {
    const { parts, textures } = this.stage;
    for (const part of this.parts) {
      parts.splice(parts.indexOf(part), 1);
      part.mesh.removeFromParent();
      part.dispose();
    }
    for (const texture of this.model.textures) textures.splice(textures.indexOf(texture), 1)[0]!.dispose();
  }
}
