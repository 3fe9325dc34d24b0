import { BufferAttribute, BufferGeometry } from 'three';
import start from 'virtual:draco';

const ARRAYS = { Int8Array, Uint8Array, Int16Array, Uint16Array, Uint32Array, Float32Array };
type ArrayName = keyof typeof ARRAYS;

/** What `GLTFLoader` asks of three's `DRACOLoader`, which needs a `blob:` worker that the page's policy refuses. */
export async function createDracoDecoder(): Promise<object> {
  const draco = await start();

  function read(
    name: ArrayName,
    count: number,
    size: number,
    write: (bytes: number, at: number) => void,
  ): BufferAttribute {
    const bytes = count * size * ARRAYS[name].BYTES_PER_ELEMENT;
    const at = draco._malloc(bytes);
    write(bytes, at);
    const array = new ARRAYS[name](draco.HEAPF32.buffer.slice(at, at + bytes));
    draco._free(at);
    return new BufferAttribute(array, size);
  }

  function decode(buffer: ArrayBuffer, ids: Record<string, number>, types: Record<string, ArrayName>): BufferGeometry {
    const [decoder, mesh] = [new draco.Decoder(), new draco.Mesh()];
    try {
      const status = decoder.DecodeArrayToMesh(new Int8Array(buffer), buffer.byteLength, mesh);
      if (!status.ok()) throw new Error(`Draco: ${status.error_msg()}`);
      const geometry = new BufferGeometry().setIndex(
        read('Uint32Array', 3 * mesh.num_faces(), 1, (bytes, at) => decoder.GetTrianglesUInt32Array(mesh, bytes, at)),
      );
      for (const [name, type] of Object.entries(types)) {
        const attribute = decoder.GetAttributeByUniqueId(mesh, ids[name]!);
        const dataType = draco[`DT_${type.replace('Array', '').toUpperCase()}`]!;
        const write = (bytes: number, at: number): void =>
          decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, dataType, bytes, at);
        geometry.setAttribute(name, read(type, mesh.num_points(), attribute.num_components(), write));
      }
      return geometry;
    } finally {
      draco.destroy(mesh);
      draco.destroy(decoder);
    }
  }

  return {
    preload() {},
    // The loader calls it inside a promise, which a throw rejects.
    decodeDracoFile: (
      buffer: ArrayBuffer,
      done: (geometry: BufferGeometry) => void,
      ids: Record<string, number>,
      types: Record<string, ArrayName>,
    ) => done(decode(buffer, ids, types)),
  };
}
