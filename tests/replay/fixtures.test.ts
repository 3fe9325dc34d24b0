import { existsSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packReplay, readReplay } from '../../src/hub/links/formats';
import { unpack } from '../../src/hub/links/packing';
import { REPLAY_FOLDER, replayFixtures } from '../support/replay-fixtures';
import { LOADED, MODES, playBack, record } from '../support/runs';
import { asReleased } from './released-state';

const FIXTURE_TICKS = 5400;

async function addFixture(id, mode, name) {
  const { replay, state } = record(
    id,
    { mode, level: Math.min(4, LOADED[id].modes[mode].lastLevel ?? 1) },
    11,
    FIXTURE_TICKS,
  );
  const { levels: _levels, layouts: _layouts, ...end } = state;
  writeFileSync(`${name}.replay`, Buffer.from(await (await packReplay(replay)).arrayBuffer()));
  writeFileSync(`${name}.json`, `${JSON.stringify(end)}\n`);
}

test.each(MODES)('%s %s has a fixture for today’s rules (ADD_FIXTURES=1 records a missing one)', async (id, mode) => {
  const name = `${REPLAY_FOLDER}/${id}-${mode}-v${LOADED[id].rules.version}`;
  if (process.env.ADD_FIXTURES && !existsSync(`${name}.replay`)) await addFixture(id, mode, name);
  expect(existsSync(`${name}.replay`)).toBe(true);
});

// If this fails, the rules or the built-in levels have changed: see "Changing the rules" in docs/replays.md.
test.each(replayFixtures())('$file ends as it did when it was recorded', async ({ bytes, end }) => {
  const replay = readReplay(await unpack(new Blob([bytes])));
  const { state, status } = playBack(replay);
  expect(status).toEqual(replay.end);
  expect(asReleased(state)).toMatchObject(end);
});
