import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import { Refusal } from '../../../../core/refusal';
import { text } from '../../../../core/text';
import { cutShort } from '../causes';
import { bareMesh, decodeText, type Parse } from './format';

const [HEADER_BYTES, FACE_BYTES] = [84, 50];
const NOT_WHOLE = text(
  'It is not an STL file, or it is cut short: its size does not match its header.',
  'Ce n’est pas un fichier STL, ou il est tronqué : sa taille ne correspond pas à son en-tête.',
);

/** A binary file may start with "solid" too, and have bytes after its last face. */
function contentOf(bytes: ArrayBuffer): ArrayBuffer | string {
  const faces = bytes.byteLength < HEADER_BYTES ? Infinity : new DataView(bytes).getUint32(HEADER_BYTES - 4, true);
  const size = HEADER_BYTES + faces * FACE_BYTES;
  if (size <= bytes.byteLength) return bytes.slice(0, size);
  const source = decodeText(bytes).trimStart().toLowerCase();
  if (!source.startsWith('solid')) throw new Refusal(NOT_WHOLE);
  if (!source.includes('endsolid')) throw cutShort();
  return source.padEnd(HEADER_BYTES);
}

export const parse: Parse = async (bytes) => ({
  // Many programs write zeros for the normals, which the corners give anyway.
  scene: bareMesh(new STLLoader().parse(contentOf(bytes)).deleteAttribute('normal')),
});
