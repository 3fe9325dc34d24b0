import type { BufferAttribute, InterleavedBuffer } from 'three';

/** Has the next draw send only the items from `from` up to `to` to the GPU. */
export function upload(attribute: BufferAttribute | InterleavedBuffer, from: number, to: number): void {
  if (to <= from) return;
  const size = 'stride' in attribute ? attribute.stride : attribute.itemSize;
  attribute.clearUpdateRanges();
  attribute.addUpdateRange(from * size, (to - from) * size);
  attribute.needsUpdate = true;
}
