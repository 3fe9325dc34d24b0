import { DoubleSide, LoadingManager, Texture, type Loader, type Mesh, type MeshPhongMaterial } from 'three';
import { MTLLoader } from 'three/addons/loaders/MTLLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { text } from '../../../../core/text';
import { noTriangles, notA, quoting } from '../causes';
import { checkTriangles } from '../limits';
import type { SideFiles } from '../side-files';
import { CLAY, decodeText, withSmoothNormals, type Parse } from './format';

/** One loose edge would have the loader take a whole object for lines, and it logs each line that it does not know. */
const UNUSED = /^(?![ \t]*(?:v[nt]?|f|o|g|s|usemtl|mtllib)[ \t]).+|[ \t]#.*/gm;
const MAP_OPTIONS = /^(?:-[a-z]+(?: (?:on|off|[rgbmlz]|-?[\d.]+))+ )+/i;

function countTriangles(source: string): number {
  let triangles = 0;
  for (const { 0: face } of source.matchAll(/^[ \t]*f[ \t].*/gm)) {
    let words = 0;
    for (let at = 0; at < face.length; at++) if (face.charCodeAt(at) > 32 && !(face.charCodeAt(at - 1) > 32)) words++;
    triangles += Math.max(0, words - 3);
  }
  return triangles;
}

/** A line may name one file with spaces in its name, or several files. */
function librariesOf(source: string, sides: SideFiles): File[] {
  const lines = new Set([...source.matchAll(/^[ \t]*mtllib[ \t]+(.*\S)/gm)].map((match) => match[1]!));
  const paths = [...lines].flatMap((line) => line.replaceAll('"', '').split(/(?<=\.mtl)\s+/i));
  return paths.flatMap((path) => sides.need(path) ?? []);
}

export const parse: Parse = async (bytes, sides) => {
  const source = decodeText(bytes).replace(/\r\n?/g, '\n').replaceAll('\\\n', ' ');
  if (!/^[ \t]*v[ \t]/m.test(source)) throw notA('OBJ');
  const used = source.replace(UNUSED, '');
  const triangles = countTriangles(used);
  checkTriangles(triangles);
  if (triangles === 0) throw noTriangles();

  const images: Promise<unknown>[] = [];
  const load = (given: string): Texture => {
    const texture = Object.assign(new Texture(), { flipY: false });
    const path = given.replace(MAP_OPTIONS, '').replaceAll('"', '');
    const file = sides.need(path);
    if (file) images.push(sides.decode(file, path, 'flipY').then((image) => (texture.image = image)));
    return texture;
  };
  const manager = new LoadingManager().addHandler(/^/, { load } as unknown as Loader);
  const libraries = await Promise.all(
    librariesOf(used, sides).map(async (file) => decodeText(await file.arrayBuffer())),
  );
  const materials = new MTLLoader(manager).parse(libraries.join('\n').replaceAll('\r', '\n').replaceAll('\t', ' '), '');
  const scene = new OBJLoader().setMaterials(materials).parse(used);
  await Promise.all(images);

  const hasNormals = /^[ \t]*vn[ \t]/m.test(used);
  for (const mesh of scene.children as Mesh[]) {
    if (!hasNormals) mesh.geometry = withSmoothNormals(mesh.geometry);
    const vertexColors = mesh.geometry.hasAttribute('color');
    for (const material of [mesh.material].flat() as MeshPhongMaterial[]) {
      material.side = DoubleSide;
      material.vertexColors ||= vertexColors;
      // Some programs write a black Kd beside a map that is meant to replace it.
      if (material.map && material.color.getHex() === 0) material.color.set(0xffffff);
      if (Object.hasOwn(materials.materialsInfo, material.name)) continue;
      if (!vertexColors) material.color.set(CLAY);
      if (material.name === '') continue;
      sides.warn(
        quoting(material.name, (name) =>
          text(`The material "${name}" is missing.`, `Il manque le matériau « ${name} ».`),
        ),
      );
    }
  }
  return { scene };
};
