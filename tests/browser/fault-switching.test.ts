import { expect, test } from 'vitest';
import { useSite } from '../support/site';
import { visitHeld } from './support/probes';

const visit = useSite();
// `ROUNDS=25` makes it a soak test.
const ROUNDS = Number(process.env.ROUNDS ?? 2);

/** Twenty switches, through every kind of scene, each with a moment of play. */
async function round() {
  let switches = 0;
  const go = async (opening) => {
    await opening;
    switches++;
    key('keydown', 'Space');
    key('keyup', 'Space');
    run(2, 30);
  };
  await go(hub.open(null));
  for (const id of hub.games) {
    await go(hub.open(id, { seed: 1, autoplay: true, lens: id === 'snake' ? 'wireframe' : 'solid' }));
    hub.step(90);
    await go(hub.follow(await hub.replay()));
  }
  for (const id of ['bomberman', 'snake', 'maze']) await go(hub.open(id, { edit: true }));
  while (switches < 18) await go(hub.open('maze', { seed: switches, level: 1 + (switches % 3) }));
  while (switches < 20) {
    // Left while the computer thinks.
    await go(hub.open('connect4', { seed: 1, mode: 'second', difficulty: 'hard' }));
    hub.step(5);
  }
  return switches;
}

/** The bytes of objects, arrays and strings. The whole heap would also count compiled code, which goes on growing. */
async function dataBytes(tools) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  tools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await tools.send('HeapProfiler.takeHeapSnapshot');
  tools.off('HeapProfiler.addHeapSnapshotChunk', keep);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  let bytes = (await tools.send('Runtime.getHeapUsage')).backingStorageSize;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (/^(object|array|closure|number|.*string)$/.test(types[nodes[at]]))
      bytes += nodes[at + fields.indexOf('self_size')];
  return bytes;
}

test('rounds of switches leave the GL objects, scenes, heap, listeners, workers and audio nodes flat', async () => {
  const site = await visitHeld(visit, 'game=maze', { viewport: { width: 96, height: 64 } });
  const { page } = site;
  const tools = await page.context().newCDPSession(page);
  let workersStarted = 0;
  page.on('worker', () => workersStarted++);
  await page.evaluate(() => {
    const { connect } = AudioNode.prototype;
    let [nodes, made] = [[], 0];
    AudioNode.prototype.connect = function (...to) {
      made++;
      nodes.push(new WeakRef(this));
      return connect.apply(this, to);
    };
    window.audioNodes = { made: () => made, live: () => (nodes = nodes.filter((node) => node.deref())).length };
  });
  // A real key, to unlock the sound.
  await site.press('Enter');

  const collected = async (read) => {
    await tools.send('HeapProfiler.collectGarbage');
    return page.evaluate(read);
  };
  const census = async () => {
    await site.open('maze', { seed: 1 });
    await expect.poll(() => page.workers().length).toBe(0);
    // Notes that still sound have to end. The limiter, its headroom, two volumes and ten panners stay.
    await expect.poll(() => collected(() => audioNodes.live()), { interval: 300 }).toBe(14);
    const counts = await collected(() => ({ ...gl.live(), scenes: scenes().length }));
    const { jsEventListeners, nodes } = await tools.send('Memory.getDOMCounters');
    return { counts: { ...counts, jsEventListeners, nodes }, bytes: await dataBytes(tools) };
  };

  let switches = await page.evaluate(round);
  const first = await census();
  for (let done = 1; done < ROUNDS; done++) switches += await page.evaluate(round);
  const last = await census();
  expect(switches).toBe(20 * ROUNDS);
  expect(workersStarted).toBeGreaterThan(0);
  expect(await page.evaluate(() => audioNodes.made())).toBeGreaterThan(switches);
  expect(first.counts.Buffer).toBeGreaterThan(10);
  expect(last.counts).toEqual(first.counts);
  expect(last.bytes - first.bytes).toBeLessThan(200_000);
});
