import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/core/refusal';
import { openReplay } from '../../src/hub/links/editions';
import { packReplay, readReplay } from '../../src/hub/links/formats';
import { unpack } from '../../src/hub/links/packing';
import { LOADED, MODES, playBack, record } from '../support/runs';
import { mutants } from './mutations';

async function textOf([id, mode]) {
  const { replay } = record(id, { mode }, 1, 200);
  const source = LOADED[id].levels?.sources[0];
  const packed = await packReplay({ ...replay, level: source ? { name: 'mine', source } : null });
  return JSON.stringify(JSON.parse(gunzipSync(await packed.arrayBuffer()).toString()), null, 1);
}

test('a replay of any mode, edited as text, is refused in words or plays', { timeout: 600_000 }, async () => {
  const outcomes = new Set();
  for (const source of mutants(await Promise.all(MODES.map(textOf)))) {
    try {
      const replay = readReplay(await unpack(new Blob([gzipSync(source)])));
      if (!Object.hasOwn(LOADED, replay.game)) continue;
      const game = LOADED[replay.game];
      game.readouts(playBack(replay, Math.min(replay.length, 200), openReplay(game, replay)).state);
      outcomes.add('played');
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw new Error(`on ${source}`, { cause });
      outcomes.add('refused');
    }
  }
  expect(outcomes.size).toBe(2);
});
