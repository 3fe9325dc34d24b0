import { BufferAttribute, Triangle, Vector3, type BufferGeometry } from 'three';

const COPLANAR = Math.cos((1.5 * Math.PI) / 180);

/** The same number for vertices at the same place and of the same colour. */
function vertexIdentities(geometry: BufferGeometry): Uint32Array {
  const position = geometry.getAttribute('position');
  const color = geometry.getAttribute('color');
  const known = new Map<string, number>();
  const rounded = (value: number): number => Math.round(value * 1e4);
  return Uint32Array.from({ length: position.count }, (_, vertex) => {
    const shade = rounded(color.getX(vertex) + 3 * color.getY(vertex) + 9 * color.getZ(vertex));
    const key = `${rounded(position.getX(vertex))} ${rounded(position.getY(vertex))} ${rounded(position.getZ(vertex))} ${shade}`;
    if (!known.has(key)) known.set(key, known.size);
    return known.get(key)!;
  });
}

/**
 * Finds the edges that only cut a flat face into triangles, so that a wireframe shows the shape and not its
 * triangulation. For each vertex, bit n hides the edge opposite corner n of its triangle.
 */
export function findHiddenEdges(geometry: BufferGeometry): BufferAttribute {
  const position = geometry.getAttribute('position');
  const identities = vertexIdentities(geometry);
  const hidden = new Float32Array(position.count);
  const hide = (corner: number): void => {
    const first = corner - (corner % 3);
    hidden.fill(hidden[first]! | (1 << (corner % 3)), first, first + 3);
  };

  const triangle = new Triangle();
  const waiting = new Map<number, { corner: number; normal: Vector3 }>();
  for (let first = 0; first < position.count; first += 3) {
    const normal = triangle.setFromAttributeAndIndices(position, first, first + 1, first + 2).getNormal(new Vector3());
    for (let corner = 0; corner < 3; corner++) {
      const from = identities[first + ((corner + 1) % 3)]!;
      const to = identities[first + ((corner + 2) % 3)]!;
      const twin = waiting.get(to * position.count + from);
      if (twin && twin.normal.dot(normal) > COPLANAR) {
        hide(twin.corner);
        hide(first + corner);
      } else waiting.set(from * position.count + to, { corner: first + corner, normal });
    }
  }
  return new BufferAttribute(hidden, 1);
}
