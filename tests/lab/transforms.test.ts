import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Messages } from '../../src/hub/messages';
import { viewSchemaOf } from '../../src/hub/plugins';
import { Signal } from '../../src/hub/signal';
import { transforms } from '../../src/plugins/lab/transforms';
import { ARM, NODE_IDS, SOLAR_SYSTEM } from '../../src/plugins/lab/transforms/nodes';
import { readPose, writePose } from '../../src/plugins/lab/transforms/pose';
import { product, rotate, rounded, scale, translate } from '../../src/plugins/lab/transforms/steps';
import { Tree } from '../../src/plugins/lab/transforms/tree';

const schema = viewSchemaOf([transforms]);
const origin = (matrix) => new Vector3().applyMatrix4(matrix).toArray().map(rounded);

function open(nodes, given = {}) {
  const [view, messages] = [{ ...schema.initial(), ...given }, new Messages(new Signal())];
  const tree = new Tree(nodes, view, messages);
  return {
    tree,
    view,
    link: () => schema.changed(view),
    at: (id) => origin(tree.world(nodes.find((node) => node.id === id))),
    causes: () => messages.list.map(({ title, details }) => (details[0] ?? title).en),
  };
}

test('the last step acts first, so T·R is not R·T', () => {
  const [T, R] = [translate(2, 0, 0), rotate('z', 90)];
  expect(origin(product([T, R]))).toEqual([2, 0, 0]);
  expect(origin(product([R, T]))).toEqual([0, 2, 0]);
  expect(origin(product([scale(3, 1, 1), T]))).toEqual([6, 0, 0]);
});

test('a child follows its parent, and nothing else does', () => {
  const [before, after] = [open(SOLAR_SYSTEM, { angle: 0 }), open(SOLAR_SYSTEM, { angle: 180 })];
  expect([before.at('earth'), after.at('earth')]).toEqual([
    [2.7, 0, 0],
    [-2.7, 0, 0],
  ]);
  expect([before.at('moon'), after.at('moon')]).toEqual([
    [3.28, 0, 0.69],
    [-3.28, 0, -0.69],
  ]);
  expect(after.at('mars')).toEqual(before.at('mars'));
});

test('reordering and turning the showcase are `swap` and `angle`, which still work after other edits', () => {
  const { tree, view, link, at } = open(SOLAR_SYSTEM);
  tree.move(0, 1);
  tree.splice(1, 1, rotate('y', 90));
  expect([link(), at('earth')]).toEqual([{ swap: true, angle: 90 }, [2.7, 0, 0]]);
  tree.splice(0, 1, translate(2, 0, 0));
  view.swap = false;
  expect(at('earth')).toEqual([0, 0, -2]);
});

test('every edit shows as made and comes back from the link, and a reset leaves the other exhibit alone', () => {
  const { tree, view, link } = open(ARM, { pose: '1~moon:s2,2,2' });
  const added = [scale(2, 1, 0.5), rotate('x', -170), translate(-1, 0.25, 0), rotate('y', 22.5)];
  for (const node of ARM) {
    view.node = node.id;
    let wanted = [...node.steps];
    for (const step of added) {
      tree.splice(0, 0, step);
      tree.move(0, 1);
      wanted = wanted.toSpliced(1, 0, step);
      expect(open(ARM, link()).tree.steps(node)).toEqual(wanted);
    }
    while (wanted.shift()) {
      tree.splice(0, 1);
      expect(open(ARM, link()).tree.steps(node)).toEqual(wanted);
    }
  }
  tree.reset();
  expect(link()).toEqual({ node: 'thumb', pose: '1~moon:s2,2,2' });
});

test('the motion stops where it has got to, and the link holds that', () => {
  const { tree, at, link } = open(SOLAR_SYSTEM, { orbit: true });
  tree.place(2.25);
  const moon = at('moon');
  expect(at('earth')).toEqual([0, 0, -2.7]);
  tree.hold();
  expect(link().orbit).toBeUndefined();
  expect(open(SOLAR_SYSTEM, link()).at('moon')).toEqual(moon);
});

test('a pose of version 1 keeps its meaning', () => {
  const code = '1~wrist:t0,1.3,-0.5:rz-22.5~moon:s2,1,0.5~base';
  const pose = readPose(code, NODE_IDS);
  expect(Object.fromEntries(pose)).toEqual({
    wrist: [
      { kind: 'translate', by: [0, 1.3, -0.5] },
      { kind: 'rotate', axis: 'z', degrees: -22.5 },
    ],
    moon: [{ kind: 'scale', by: [2, 1, 0.5] }],
    base: [],
  });
  expect(writePose(pose)).toBe(code);
});

test.each([
  ['2~moon', /newer version/],
  ['moon:rx1', /begin with/],
  ['1~pluto:rx1', /no node "pluto"/],
  ['1~moon:t1,2', /"t1,2" is not a step/],
  ['1~moon:s0,1,1', /from 0.05 to 10/],
  [`1~moon${':rx1'.repeat(13)}`, /at most 12/],
  ['1'.repeat(10_001), /longer than/],
])('wrong pose %# gets its cause, and the last good one stays', (pose, cause) => {
  const { view, at, causes } = open(SOLAR_SYSTEM, { pose: '1~mars:t1,2,3' });
  at('mars');
  view.pose = pose;
  expect([at('mars'), view.pose, causes()]).toEqual([[1, 2, 3], '1~mars:t1,2,3', [expect.stringMatching(cause)]]);
});
