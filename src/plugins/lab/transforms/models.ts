import { BoxGeometry, Color, CylinderGeometry, SphereGeometry, Vector3, type BufferGeometry } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { merge, paint, type Paint } from '../../../stage/shapes';

const DARK: Paint = { color: '#39415a', polish: 0.2 };
const STEEL: Paint = { color: '#d5dbe8', metal: 0.7, polish: 0.4 };

const block = (width: number, height: number, depth: number, y: number, how: Paint | string): BufferGeometry =>
  paint(new RoundedBoxGeometry(width, height, depth, 2, Math.min(width, height, depth) / 4).translate(0, y, 0), how);
const drum = (radius: number, height: number, y: number, how: Paint | string): BufferGeometry =>
  paint(new CylinderGeometry(radius, radius, height, 32).translate(0, y, 0), how);

/** Round the origin, along z. */
function hinge(radius: number, depth: number, color: string): BufferGeometry {
  const pieces = [
    drum(radius, depth, 0, DARK),
    drum(radius * 0.7, depth + 0.04, 0, color),
    drum(radius * 0.3, depth + 0.1, 0, STEEL),
  ];
  return merge(pieces).rotateX(Math.PI / 2);
}

/** From its hinge at the origin up to the next. */
function limb(length: number, width: number, color: string): BufferGeometry {
  return merge([
    hinge(width * 0.8, width * 1.5, color),
    block(width, length * 0.72, width, length * 0.4, color),
    block(width * 1.1, 0.12, width * 1.1, length * 0.62, DARK),
    drum(width * 0.3, length * 0.3, length * 0.85, STEEL),
  ]);
}

/** `side` is the way along x in which its tip bends. */
function claw(side: number): BufferGeometry {
  const tip = block(0.08, 0.3, 0.14, 0.12, STEEL)
    .rotateZ(-side * 0.8)
    .translate(0, 0.33, 0);
  return merge([hinge(0.075, 0.24, '#ffd24d'), block(0.09, 0.36, 0.17, 0.18, '#ffd24d'), tip]);
}

export function armModels(): Record<string, BufferGeometry> {
  const bolts = Array.from({ length: 8 }, (_, at) =>
    drum(0.05, 0.06, 0.14, STEEL)
      .translate(0.7, 0, 0)
      .rotateY((at * Math.PI) / 4),
  );
  return {
    base: merge([
      drum(0.82, 0.12, 0.06, DARK),
      drum(0.56, 0.2, 0.22, '#e9edf6'),
      block(0.62, 0.5, 0.5, 0.45, '#e9edf6'),
      ...bolts,
    ]),
    shoulder: limb(1.5, 0.42, '#ff8a3d'),
    elbow: limb(1.2, 0.33, '#2fc4b2'),
    wrist: merge([hinge(0.2, 0.4, '#b08cff'), drum(0.11, 0.2, 0.22, STEEL), block(0.52, 0.16, 0.3, 0.34, '#b08cff')]),
    finger: claw(-1),
    thumb: claw(1),
  };
}

/** A line for each unit, and the world's x and z axes in the gizmo's colours. */
export function floorModel(reach: number): BufferGeometry {
  const line = (at: number, color: string): BufferGeometry =>
    paint(
      new BoxGeometry(2 * reach, at === 0 ? 0.012 : 0.006, at === 0 ? 0.035 : 0.02).translate(0, 0, at),
      at === 0 ? color : '#566085',
    );
  const places = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
  return merge([
    paint(new BoxGeometry(2 * reach, 0.01, 2 * reach).translate(0, -0.005, 0), '#303854'),
    ...places.flatMap((at) => [line(at, '#d95555'), line(at, '#5592d9').rotateY(Math.PI / 2)]),
  ]);
}

/** A ball with patches, without which it could not be seen to turn. */
function globe(radius: number, low: string, high: string, poles = high): BufferGeometry {
  const geometry = paint(new SphereGeometry(radius, 48, 32), 'white');
  const [normals, colors] = [geometry.getAttribute('normal'), geometry.getAttribute('color')];
  const [noise, normal] = [new ImprovedNoise(), new Vector3()];
  const [sea, land, ice] = [new Color(low), new Color(high), new Color(poles)];
  for (let at = 0; at < normals.count; at++) {
    const { x, y, z } = normal.fromBufferAttribute(normals, at);
    const height = noise.noise(x * 1.8 + 3, y * 1.8, z * 1.8) + 0.4 * noise.noise(x * 5, y * 5, z * 5);
    const { r, g, b } = Math.abs(y) + height * 0.1 > 0.92 ? ice : height > 0.08 ? land : sea;
    colors.setXYZ(at, r, g, b);
  }
  return geometry;
}

export function planetModels(): Record<string, BufferGeometry> {
  return {
    sun: globe(0.85, '#ff9a26', '#ffb640'),
    earth: globe(0.48, '#2a6fe0', '#55b85a', 'white'),
    moon: globe(0.48, '#d8d8dc', '#92939e'),
    mars: globe(0.48, '#d9683a', '#96452c', '#f5e6dc'),
  };
}
