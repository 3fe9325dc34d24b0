import {
  ConeGeometry,
  CylinderGeometry,
  OctahedronGeometry,
  Shape,
  SphereGeometry,
  TorusGeometry,
  Vector2,
} from 'three';
import type { BufferGeometry } from 'three';
import { extrude, merge, paint, type Paint } from '../../../sdk';
import type { Habit } from '../state';
import { EMBER, GOLD, HABIT_COLORS } from './palette';
import { TURN } from './pen';

// Every model has a radius of about 1 and faces +z.

/** Six gores and two caps, so that a roll about any axis shows. */
export function playerModel(): BufferGeometry {
  const gores = Array.from({ length: 6 }, (_, gore) =>
    paint(
      new SphereGeometry(1, 4, 10, (gore * TURN) / 6, TURN / 6, 0.4, Math.PI - 0.8),
      gore % 2 ? { color: 0x0090e0, glow: 0.12 } : { color: 0xf2fdff, glow: 0.2 },
    ),
  );
  const caps = [0, Math.PI - 0.4].map((from) => paint(new SphereGeometry(1, 24, 2, 0, TURN, from, 0.4), 0xffffff));
  return merge([...gores, ...caps]);
}

/** The eyes sit high, where a camera above can see them. */
function enemy(habit: Habit, trim: BufferGeometry[]): BufferGeometry {
  const eyes = [-0.42, 0.42].map((yaw) =>
    merge([
      paint(new SphereGeometry(0.34, 8, 5).translate(0, 0, 0.78), { color: 0xffffff, glow: 0.2, tinted: 0 }),
      paint(new SphereGeometry(0.19, 6, 4).translate(0, -0.05, 1), 0x080814),
    ])
      .rotateY(yaw)
      .rotateX(-0.75),
  );
  const skin: Paint = { color: HABIT_COLORS[habit], glow: 0.1 };
  const trimmings = trim.map((piece) => paint(piece, { ...skin, glow: 0.22 }));
  return merge([paint(new SphereGeometry(1, 14, 9), skin), ...eyes, ...trimmings]);
}

function spikes(): BufferGeometry[] {
  const spike = (tilt: number, yaw: number): BufferGeometry =>
    new ConeGeometry(0.28, 0.7, 5, 1, true).translate(0, 1.2, 0).rotateX(tilt).rotateY(yaw);
  const belt = Array.from({ length: 8 }, (_, at) => spike(1.35, ((at + 0.5) * TURN) / 8));
  return [...belt, spike(-0.15, 0), spike(0.75, 2.4), spike(0.75, -2.4)];
}

function wings(): BufferGeometry[] {
  const corners = [new Vector2(0, -1.7), new Vector2(1.55, 1.5), new Vector2(0, 0.6), new Vector2(-1.55, 1.5)];
  return [extrude(new Shape(corners), { height: 0.3, bevel: 0.08, bevelSegments: 1 })];
}

function battlements(): BufferGeometry[] {
  const ring = new TorusGeometry(1.3, 0.2, 4, 4).rotateX(Math.PI / 2).rotateY(TURN / 8);
  const towers = [1, 3, 5, 7].map((eighth) =>
    new CylinderGeometry(0.28, 0.32, 0.8, 6).translate(1.25, 0.1, 0).rotateY((eighth * TURN) / 8),
  );
  return [ring, ...towers];
}

export function enemyModels(): Record<Habit, BufferGeometry> {
  return {
    chase: enemy('chase', spikes()),
    cutoff: enemy('cutoff', wings()),
    guard: enemy('guard', battlements()),
  };
}

/** Facets in two shades, which twinkle as it turns. */
export function bonusModel(): BufferGeometry {
  const gem = paint(new OctahedronGeometry(1).scale(1, 1.5, 1), { color: GOLD, glow: 0.3 });
  const color = gem.getAttribute('color');
  for (let vertex = 0; vertex < color.count; vertex++) {
    if (Math.floor(vertex / 3) % 2) color.setXYZ(vertex, 0.8, 0.36, 0.01);
  }
  return gem;
}

export function bombModel(): BufferGeometry {
  const hot: Paint = { color: EMBER, glow: 0.5 };
  return merge([
    paint(new SphereGeometry(1, 16, 10), { color: 0x1a1c28, polish: 0.5, tinted: 0 }),
    paint(new TorusGeometry(0.9, 0.13, 5, 16).rotateX(Math.PI / 2).translate(0, 0.35, 0), hot),
    paint(new CylinderGeometry(0.32, 0.36, 0.4, 8).translate(0, 1.05, 0), { color: 0xc8ccd8, tinted: 0 }),
    paint(new OctahedronGeometry(0.3).translate(0, 1.5, 0), { color: 0xffe2a0, glow: 1 }),
  ]);
}
