import { BoxGeometry, MeshBasicMaterial } from 'three';
import { expect, test } from 'vitest';
import { Part } from '../../src/stage/part';

test('the glow of an earlier copy is uploaded when it changes, also back to what it was, and nothing else is', () => {
  const part = new Part('box', new BoxGeometry(), {}).place().place();
  const glows = part.mesh.geometry.getAttribute('copyGlow');
  const uploadsAfter = (glow) => {
    part.glowAt(0, glow).prepare({ material: () => new MeshBasicMaterial() }, null);
    return [glows.version, part.mesh.instanceMatrix.version, ...glows.array.subarray(0, 2)];
  };
  expect([0, 0.5, 0.5, 0].map(uploadsAfter)).toEqual([
    [1, 1, 0, 0],
    [2, 1, 0.5, 0],
    [2, 1, 0.5, 0],
    [3, 1, 0, 0],
  ]);
});
