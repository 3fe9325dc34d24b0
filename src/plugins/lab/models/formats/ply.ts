import { SRGBColorSpace, Texture } from 'three';
import { PLYLoader } from 'three/addons/loaders/PLYLoader.js';
import { cutShort, noTriangles, notA } from '../causes';
import { checkTriangles } from '../limits';
import { bareMesh, decodeText, withSmoothNormals, type Parse } from './format';

const MAX_HEADER_BYTES = 65_536;

export const parse: Parse = async (bytes, sides) => {
  const header = /^ply\s[^]*?end_header/.exec(decodeText(bytes.slice(0, MAX_HEADER_BYTES)))?.[0];
  if (!header) throw notA('PLY');
  const count = (element: string): number =>
    Number(new RegExp(`element\\s+${element}\\s+(\\d+)`).exec(header)?.[1] ?? 0);
  const faces = count('face');
  checkTriangles(faces);
  if (faces === 0) throw noTriangles();
  if (count('vertex') + faces > bytes.byteLength) throw cutShort();

  const geometry = new PLYLoader().parse(/format\s+ascii/.test(header) ? decodeText(bytes) : bytes);
  const corners = (geometry.index ?? geometry.getAttribute('position'))?.count ?? 0;
  if (corners < 3 * faces) throw cutShort();
  checkTriangles(corners / 3);
  const mesh = bareMesh(geometry.hasAttribute('normal') ? geometry : withSmoothNormals(geometry));

  const path = /comment\s+TextureFile\s+(.+)/i.exec(header)?.[1];
  const file = path && sides.need(path);
  const image = file && (await sides.decode(file, path, 'flipY'));
  if (image) {
    const map = Object.assign(new Texture(image), { colorSpace: SRGBColorSpace, flipY: false });
    mesh.material.setValues({ map, color: 0xffffff });
  }
  return { scene: mesh };
};
