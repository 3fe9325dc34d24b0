import { Color, PlaneGeometry, SphereGeometry, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { LensKit } from '../../src/plugins/lecture/lenses';
import { MOST_ARROWS } from '../../src/plugins/lecture/lenses/arrows';
import { LiveShape } from '../../src/stage/live-shape';
import { paint } from '../../src/stage/shapes';
import { Stage } from '../../src/stage/stage';

const BEAM = { color: 0xffffff, intensity: 3, from: [1, 1, 1] };
const LOOK = { backdrop: 0, key: BEAM, rim: BEAM, ambient: { sky: 0, ground: 0, intensity: 1 }, environment: 0.5 };
const PLAIN = { ambient: true, diffuse: true, specular: true, arrows: false, segments: 0 };

function setUp() {
  const stage = new Stage(LOOK);
  const kit = new LensKit(stage);
  return { stage, kit, show: (settings = {}) => kit.update({ ...PLAIN, ...settings }) };
}

function vectors(attribute, count = attribute.count) {
  return Array.from({ length: count }, (_, at) => new Vector3().fromBufferAttribute(attribute, at));
}

function arrowsOf(stage) {
  const { attributes, instanceCount } = stage.world.getObjectByName('normal arrows').geometry;
  const headings = vectors(attributes.heading, instanceCount);
  return vectors(attributes.foot, instanceCount).map((foot, at) => ({ foot, heading: headings[at] }));
}

test('a lens is made once, and an unknown one is refused by name', () => {
  const { kit } = setUp();
  expect(kit.lens('phong')).toBe(kit.lens('phong'));
  expect(() => kit.lens('toon')).toThrow('toon');
});

describe('tessellation', () => {
  test('rebuilds a ball at its own size and colour, and gives the model back', () => {
    const { stage, show } = setUp();
    const { geometry } = stage.add('ball', paint(new SphereGeometry(2, 20, 10), 0xff0000), { ballRadius: 2 }).mesh;
    const original = geometry.attributes.position;
    show({ segments: 12 });
    show({ segments: 4 });
    expect(stage.parts).toHaveLength(1);
    expect(geometry.attributes.position.count / 3).toBe(8);
    for (const corner of vectors(geometry.attributes.position)) expect(corner.length()).toBeCloseTo(2);
    for (const color of vectors(geometry.attributes.color)) expect(color.toArray()).toEqual([1, 0, 0]);
    show();
    expect(geometry.attributes.position).toBe(original);
  });

  test('lends one specimen to a game with no ball, round in a squashed world, and takes it back', () => {
    const { stage, show } = setUp();
    stage.world.scale.y = 0.1;
    show({ segments: 6 });
    show({ segments: 8 });
    expect(stage.parts.map(({ name }) => name)).toEqual(['specimen marble']);
    const size = new Vector3().setFromMatrixScale(stage.parts[0].pose()).multiply(stage.world.scale);
    expect(size.y).toBeCloseTo(size.x);
    show();
    expect(stage.parts).toEqual([]);
    expect(stage.world.getObjectByName('specimen marble')).toBeUndefined();
  });
});

describe('arrows', () => {
  test('stand on each copy and turn with it, leave scenery bare, and go when switched off', () => {
    const { stage, show } = setUp();
    stage.add('ground', new PlaneGeometry(), { scenery: true }).place();
    const cards = stage.add('cards', new PlaneGeometry());
    cards.place(0, 0, 5).place(9, 0, 0);
    cards.turn(Math.PI / 2);
    show({ arrows: true });
    const arrows = arrowsOf(stage);
    expect(arrows).toHaveLength(8);
    for (const { foot, heading } of arrows.slice(0, 4)) expect([foot.z, heading.z]).toEqual([5, 1]);
    for (const { foot, heading } of arrows.slice(4)) expect([foot.x, heading.x]).toEqual([9, 1]);
    show();
    expect(stage.world.getObjectByName('normal arrows')).toBeUndefined();
  });

  test('follow a live shape', () => {
    const { stage, show } = setUp();
    const shape = new LiveShape(100);
    stage.add('body', shape.geometry).place();
    for (const x of [1, 2]) {
      shape.begin();
      for (let corner = 0; corner < 60; corner++) shape.vertex(x, corner, 0, 0, 0, 1, new Color());
      shape.end();
      show({ arrows: true });
      expect(new Set(arrowsOf(stage).map(({ foot }) => foot.x))).toEqual(new Set([x]));
    }
  });

  test('are thinned over a crowd, and still reach its far end', () => {
    const { stage, show } = setUp();
    const crowd = stage.add('crowd', new SphereGeometry(0.4));
    for (let x = 0; x < 20_000; x++) crowd.place(x);
    show({ arrows: true });
    const arrows = arrowsOf(stage);
    expect(arrows.length).toBeLessThanOrEqual(MOST_ARROWS);
    expect(arrows.at(-1).foot.x).toBeGreaterThan(19_990);
  });
});
