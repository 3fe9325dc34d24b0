import { Ray, Vector3 } from 'three';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { IDLE, pointAt, press, type Command } from '../../src/core/command';
import game from '../../src/games/connect4';
import { CELLS, columnOf } from '../../src/games/connect4/board';
import { readTypedPosition, squareOf } from '../../src/games/connect4/notation';
import type { State } from '../../src/games/connect4/rules';
import { BoardView } from '../../src/games/connect4/view';
import { Layout } from '../../src/games/connect4/view/layout';
import { SOLID } from '../../src/stage/solid-lens';
import { castsShadow } from '../../src/stage/surface';
import { Stage } from '../../src/stage/stage';
import { DRAWN_GAME, Table } from './table';

const FRAME = { width: 1280, height: 720, top: 60, right: 0, bottom: 40, left: 0 };

/** Stands in for the canvas that textures are painted on: every member and every call gives itself. */
const blank: () => unknown = new Proxy(function () {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : blank),
  set: () => true,
  apply: () => blank,
});

beforeAll(() => {
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => blank }) });
  vi.stubGlobal('Path2D', String);
});
afterAll(() => vi.unstubAllGlobals());

class Scene {
  readonly stage = new Stage(game.look);
  readonly state: State;
  readonly view: BoardView;
  readonly layout = new Layout();

  constructor(moves: string, camera = 'default') {
    this.state = new Table(moves).state;
    this.view = new BoardView(this.stage, this.state, { signal: AbortSignal.abort(), seat: null });
    this.stage.rig.show(game.cameras[camera]!);
    this.stage.aim(FRAME, Infinity);
    this.view.draw(this.state, 1, 0);
    this.stage.aim(FRAME, Infinity);
    this.layout.follow(this.stage.rig.pose, this.stage.rig.isUpright);
  }

  /** Returns whether the last frame was still moving. */
  run(ticks: number, first: Command = IDLE): boolean {
    let isMoving = false;
    for (let tick = 0; tick < ticks; tick++) {
      game.rules.step(this.state, [tick === 0 ? first : IDLE], (event) => this.view.react(event, this.state));
      isMoving = this.view.draw(this.state, 1, 1 / 60);
    }
    return isMoving;
  }

  pickAt(point: Vector3): number | null {
    const eye = this.stage.rig.camera.position;
    return this.view.pick(new Ray(eye, point.clone().sub(eye).normalize()), this.state);
  }

  /** One attribute of each copy of a part. */
  copies(name: string, attribute: 'copyGlow' | 'copyTint'): number[] {
    const { mesh, count } = this.stage.parts.find((part) => part.name === name)!;
    return Array.from({ length: count }, (_, copy) => mesh.geometry.getAttribute(attribute).getX(copy));
  }
}

describe.each(Object.keys(game.cameras))('from the %s camera', (camera) => {
  test.each([
    ['an empty', ''],
    ['a full', DRAWN_GAME],
  ])('every cell of %s board can be seen and pointed at', (_, moves) => {
    const scene = new Scene(moves, camera);
    for (let cell = 0; cell < CELLS; cell++) {
      const point = scene.layout.marbleCentre(cell);
      point.y += moves === '' ? -0.3 : 0.3;
      expect(scene.pickAt(point), `cell ${cell}`).toBe(columnOf(cell));
      const { x, y } = point.project(scene.stage.rig.camera);
      expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(1);
    }
  });

  test('pointing beside the board picks nothing', () => {
    const scene = new Scene('', camera);
    expect(scene.pickAt(new Vector3(-16, 0, 12))).toBeNull();
  });
});

test.each([
  ['a step of the cursor', '', press('left')],
  ['a drop', '', press('action')],
  ['a refusal', '9999', press('action')],
  ['an undo', '05af', press('undo')],
  ['a win', '010101', pointAt(0) + press('action')],
  ['the undo of a win', '0101010', press('undo')],
])('%s moves at once, and then the scene is still', (_, moves, command) => {
  const scene = new Scene(moves);
  expect(scene.run(1)).toBe(false);
  expect(scene.run(1, command)).toBe(true);
  expect(scene.run(150)).toBe(false);
});

test.each([
  ['a drop', '05a', pointAt(3) + press('action')],
  ['an undo', '05af', press('undo')],
  ['a win', '010101', pointAt(0) + press('action')],
  ['the undo of a win', '0101010', press('undo')],
])('after %s, what was kept between frames looks as in a new view', (_, moves, command) => {
  const scene = new Scene(moves);
  scene.run(1);
  scene.run(150, command);
  const fresh = new Stage(game.look);
  fresh.rig.show(game.cameras.default!);
  new BoardView(fresh, scene.state, { signal: AbortSignal.abort(), seat: null }).draw(scene.state, 1, 0);
  const looks = (stage: Stage): string[] => {
    stage.prepare(SOLID);
    return stage.parts.flatMap(({ name, count, mesh }) =>
      Array.from({ length: count }, (_, copy) => {
        const place = mesh.instanceMatrix.array.slice(16 * copy + 12, 16 * copy + 15);
        const tint = mesh.geometry.getAttribute('copyTint').array.slice(4 * copy, 4 * copy + 4);
        return `${name} ${[...place, ...tint].map((value) => Math.round(value * 100))}`;
      }),
    );
  };
  expect(looks(scene.stage).toSorted()).toEqual(looks(fresh).toSorted());
});

test('the winning line glows while the other marbles dim', () => {
  const scene = new Scene('0101010');
  expect(scene.copies('amber marbles', 'copyGlow').filter((glow) => glow > 0.1)).toHaveLength(4);
  expect(Math.max(...scene.copies('teal marbles', 'copyTint'))).toBeLessThan(0.3);
});

test('the tower takes half of the window’s width', () => {
  const { layout, stage } = new Scene('');
  const [left, right] = [-1, 1].map((side) => {
    return new Vector3(side * layout.reachX, 0, -side * layout.reachZ).project(stage.rig.camera).x;
  });
  expect((right! - left!) / 2).toBeGreaterThan(0.5);
});

test('from each side of the tower, no tray hides the middle of a marble', () => {
  const scene = new Scene('');
  for (let turn = 0; turn < 4; turn++) {
    scene.stage.rig.orbit(Math.PI / 2, 0);
    scene.stage.aim(FRAME, Infinity);
    scene.view.draw(scene.state, 1, 0);
    scene.stage.aim(FRAME, Infinity);
    const { layout } = scene;
    layout.follow(scene.stage.rig.pose, false);
    for (let cell = 0; cell < 48; cell++) {
      const centre = layout.marbleCentre(cell);
      const toEye = scene.stage.rig.camera.position.clone().sub(centre);
      const { x, z } = centre.addScaledVector(toEye, (layout.seat(cell + 16).y - centre.y) / toEye.y);
      expect(Math.max(Math.abs(x) - layout.reachX, Math.abs(z) - layout.reachZ), `cell ${cell}`).toBeGreaterThan(0.5);
    }
  }
});

test('the squares that the board and the coach name are those that a link reads', () => {
  const squares = Array.from({ length: 16 }, (_, column) => squareOf(column + 16));
  expect(squares.map((square) => readTypedPosition(`[${square}]`).moves).join('')).toBe('0123456789abcdef');
});

test('a marble gives its colour to its own tile', () => {
  const [empty, played] = ['', '3'].map((moves) => new Scene(moves).copies('tiles', 'copyTint'));
  expect(played![3]).toBeGreaterThan(3 * empty![3]!);
  expect(played![19]).toBe(empty![19]);
});

test('a ghost shows where a marble will land, unless the column is full', () => {
  expect(new Scene('999').copies('ghost', 'copyTint')).toHaveLength(1);
  expect(new Scene('9999').copies('ghost', 'copyTint')).toHaveLength(0);
});

test('the scene keeps to its share of the draw calls', () => {
  const { parts } = new Scene('').stage;
  // Of 30, particles and finishing take 9.
  expect(parts.length + parts.filter((part) => castsShadow(part.surface)).length).toBeLessThanOrEqual(21);
});
