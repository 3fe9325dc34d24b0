import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { LOADED, MODES, startRun } from '../support/runs';

test.each(MODES)('%s %s: a session that is wound back plays on as one that was not', (id, mode) => {
  const [straight, wound] = [0, 1].map(() => startRun(LOADED[id], { mode }, 5));
  const hashes = new Set();
  for (let tick = 1; tick <= 600; tick++) {
    const events = straight.step();
    if (tick % 20 === 0) {
      const snapshot = wound.snapshot();
      for (let wrong = 0; wrong < 8; wrong++) wound.step(straight.commands.map(() => 0x1111));
      wound.restore(snapshot);
      hashes.add(wound.hash());
    }
    assert.deepEqual(wound.step(straight.commands), events);
    assert(events.every((each) => each.tick === tick));
  }
  expect([wound.hash(), wound.tick, wound.results]).toEqual([straight.hash(), 600, straight.results]);
  expect([hashes.size > 1, wound.results.length]).toEqual([true, wound.players.length]);
});
