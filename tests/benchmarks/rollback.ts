// What the longest rollback costs in each online mode: `npm run bench:rollback`.
import { IDLE, press } from '../../src/core/command';
import { Rollback } from '../../src/plugins/online/match/rollback';
import { MAX_PREDICTION_TICKS } from '../../src/plugins/online/match/seats';
import { ONLINE_MODES } from '../online/support/page';
import { LOADED, record, startRun } from '../support/runs';

const TICKS = 3600;

const table = {};
for (const [id, mode] of ONLINE_MODES) {
  const times = [];
  for (let seed = 1; times.length < TICKS; seed++) {
    const { tapes, length } = record(id, { mode }, seed, TICKS).replay;
    // Every guess of the first seat's is wrong in another way on each tick, so each one is played again from its start.
    const guess = () => [press('left'), press('action'), IDLE][source.settled % 3];
    const source = {
      settled: 0,
      commandsAt: (tick) => tapes.map((tape, seat) => (seat === 0 && tick >= source.settled ? guess() : tape.at(tick))),
      prepare() {},
    };
    const start = () => startRun(LOADED[id], { mode }, seed);
    const rollback = new Rollback(LOADED[id], start, source, { shown() {}, confirmed() {} });
    for (; source.settled < length; source.settled++) {
      const began = performance.now();
      rollback.advance(source.settled + MAX_PREDICTION_TICKS);
      // One that stops early, before a crash or the end, would flatter the figure.
      if (rollback.shown.tick === source.settled + MAX_PREDICTION_TICKS) times.push(performance.now() - began);
    }
  }
  times.sort((a, b) => a - b);
  const at = (share) => Number(times[Math.floor(times.length * share)].toFixed(2));
  table[`${id} ${mode}`] = { rollbacks: times.length, 'median ms': at(0.5), '99th percentile ms': at(0.99) };
}
console.table(table);
