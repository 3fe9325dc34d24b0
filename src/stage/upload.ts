import type { BufferAttribute, InterleavedBuffer } from 'three';

/** Has the next draw send only the items from `from` up to `to` to the GPU. */
export function upload(attribute: BufferAttribute | InterleavedBuffer, from: number, to: number): void {
  if (to <= from) return;
  const size = 'stride' in attribute ? attribute.stride : attribute.itemSize;
  attribute.clearUpdateRanges();
  attribute.addUpdateRange(from * size, (to - from) * size);
  attribute.needsUpdate = true;
}

const sent = new WeakMap<BufferAttribute, Float32Array>();

/** Sends the first `count` items, unless the GPU has them. Comparing costs far less than a call to WebGL. */
export function uploadChanged(attribute: BufferAttribute, count: number): void {
  const { array, itemSize } = attribute;
  const last = sent.get(attribute) ?? new Float32Array(array.length).fill(NaN);
  let end = count * itemSize;
  while (end > 0 && last[end - 1] === array[end - 1]) end--;
  if (end === 0) return;
  last.set(array.subarray(0, end));
  sent.set(attribute, last);
  // A part may be prepared twice before it is drawn.
  const pending = attribute.updateRanges[0]?.count ?? 0;
  upload(attribute, 0, Math.ceil(Math.max(end, pending) / itemSize));
}
