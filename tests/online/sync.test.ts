import { expect, test } from 'vitest';
import { IDLE, press } from '../../src/core/command';
import { Rollback } from '../../src/plugins/online/match/rollback';
import { LOADED, masher, MODES, startRun } from '../support/runs';
import { playRoughMatch } from './support/rough-match';
import { ONLINE_MODES } from './support/page';

const TICKS = 420;
const AHEAD = 5;

test.each(MODES)('%s, %s: rolled back on every tick, it goes as it does when played straight', (id, mode) => {
  const start = () => startRun(LOADED[id], { mode, difficulty: 'easy' }, 11, (seat) => masher(seat + 3));
  const straight = start();
  const [commands, hashes] = [[], [straight.hash()]];
  while (straight.tick < TICKS && !straight.isOver) {
    straight.step();
    commands.push(straight.commands);
    hashes.push(straight.hash());
  }

  let isWrong = false;
  const wrong = (command) => (command === IDLE ? press('action') : IDLE);
  const source = {
    settled: 0,
    commandsAt: (tick) => (isWrong && tick >= source.settled ? commands[tick].map(wrong) : commands[tick]),
    prepare() {},
  };
  const rollback = new Rollback({}, start, source, { shown() {}, confirmed() {} });
  for (; source.settled + AHEAD < commands.length; source.settled++) {
    for (isWrong of [true, false]) rollback.advance(source.settled + AHEAD);
    const { confirmed, shown } = rollback;
    expect([confirmed.tick, confirmed.hash(), shown.tick, shown.hash()]).toEqual([
      source.settled,
      hashes[source.settled],
      source.settled + AHEAD,
      hashes[source.settled + AHEAD],
    ]);
  }
  expect(new Set(hashes).size).toBeGreaterThan(5);
});

test.each(ONLINE_MODES.map(([id], seed) => [id, seed]))('%s ends alike for all over bad lines', (_, seed) => {
  expect(playRoughMatch(seed).troubles).toBeGreaterThan(0);
});
