import type { BufferAttribute, InterleavedBuffer } from 'three';

/** Sends a stretch of a buffer to the GPU without allocating, which `addUpdateRange` would do on every frame. */
export class Upload {
  private readonly attribute: BufferAttribute | InterleavedBuffer;
  private readonly range = { start: 0, count: 0 };

  constructor(attribute: BufferAttribute | InterleavedBuffer) {
    this.attribute = attribute;
    // Emptied after each upload, the list would have to be grown again for the next.
    attribute.clearUpdateRanges = () => {};
  }

  first(items: number): void {
    this.between(0, items);
  }

  between(from: number, to: number): void {
    const { attribute, range } = this;
    if (to <= from) return;
    const size = 'stride' in attribute ? attribute.stride : attribute.itemSize;
    range.start = from * size;
    range.count = (to - from) * size;
    attribute.updateRanges[0] = range;
    attribute.needsUpdate = true;
  }
}
