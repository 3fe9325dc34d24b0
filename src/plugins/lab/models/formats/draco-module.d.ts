/** Made in vite.config.ts from the decoder that comes with three. */
declare module 'virtual:draco' {
  interface Mesh {
    num_faces(): number;
    num_points(): number;
  }
  interface Attribute {
    num_components(): number;
  }
  interface Decoder {
    DecodeArrayToMesh(bytes: Int8Array, length: number, mesh: Mesh): { ok(): boolean; error_msg(): string };
    GetAttributeByUniqueId(mesh: Mesh, id: number): Attribute;
    GetAttributeDataArrayForAllPoints(mesh: Mesh, of: Attribute, type: number, bytes: number, at: number): void;
    GetTrianglesUInt32Array(mesh: Mesh, bytes: number, at: number): void;
  }
  interface Draco {
    [dataType: `DT_${string}`]: number;
    Decoder: new () => Decoder;
    Mesh: new () => Mesh;
    HEAPF32: Float32Array<ArrayBuffer>;
    _malloc(bytes: number): number;
    _free(at: number): void;
    destroy(object: object): void;
  }
  export default function start(): Promise<Draco>;
}
