import type { BufferAttribute } from 'three';

/** Sends the start of a buffer to the GPU without allocating, which `addUpdateRange` would do on every frame. */
export class Upload {
  private readonly attribute: BufferAttribute;
  private readonly range = { start: 0, count: 0 };

  constructor(attribute: BufferAttribute) {
    this.attribute = attribute;
  }

  first(items: number): void {
    if (items === 0) return;
    this.range.count = items * this.attribute.itemSize;
    this.attribute.updateRanges[0] = this.range;
    this.attribute.needsUpdate = true;
  }
}
