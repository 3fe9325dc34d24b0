import { DoubleSide, FrontSide, Mesh, MeshStandardMaterial, SphereGeometry, TorusKnotGeometry } from 'three';
import { TeapotGeometry } from 'three/addons/geometries/TeapotGeometry.js';
import { Model } from './model';

const SAMPLES = {
  // The gap round its lid shows its inside.
  teapot: { build: () => new TeapotGeometry(0.5, 10), color: 0xe8764a, roughness: 0.28, side: DoubleSide },
  knot: { build: () => new TorusKnotGeometry(0.6, 0.2, 160, 20), color: 0x3fb8af, roughness: 0.3, side: FrontSide },
  sphere: { build: () => new SphereGeometry(1, 64, 32), color: 0x6f8ff0, roughness: 0.35, side: FrontSide },
};

export type SampleName = keyof typeof SAMPLES;

export function createSample(name: SampleName): Model {
  const { build, ...material } = SAMPLES[name];
  const model = new Model(name, new Mesh(build(), new MeshStandardMaterial(material)));
  if (name === 'sphere') model.pieces[0]!.surface.ballRadius = 1;
  return model;
}
