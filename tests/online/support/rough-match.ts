import assert from 'node:assert/strict';
import { randomBetween, randomInt, randomItem } from '../../../src/core/random';
import { LOADED, masher, playBack } from '../../support/runs';
import { createNetwork } from './network';
import { ONLINE_MODES, setupFor } from './page';

const LONGEST_MINUTES = 20;

/**
 * Plays a match to its end over bad lines: delay, jitter, drifting clocks, stalls, cuts, hidden tabs, slow frames and
 * reloads. Throws unless every page, a watcher's too, ends in one state, which the replay reaches too.
 */
export function playRoughMatch(seed) {
  const network = createNetwork(seed);
  const { random } = network;
  const [id, mode] = ONLINE_MODES[seed % ONLINE_MODES.length];
  const setup = setupFor(id, { mode, difficulty: id === 'invaders' ? 'hard' : undefined });
  const lineOf = (number) => ({
    roundTrip: randomBetween(random, 0, 300),
    jitter: randomBetween(random, 0, 40),
    drift: randomBetween(random, -0.002, 0.002),
    hertz: randomItem(random, [60, 60, 60, 144, 30, 12]),
    person: () => masher(seed * 8 + number),
  });
  const lines = Array.from({ length: 2 + randomInt(random, setup.most - 1) }, (_, number) => lineOf(number));
  const pages = network.start(setup, lines);
  const watcher = network.open({ code: pages[0].client.code }, { roundTrip: 120, jitter: 30 });
  watcher.onFrame = () => assert.ok(!watcher.player?.hasDiverged, `seed ${seed}, ${id}, the watcher`);
  const isOver = () => pages.every(({ player }) => player?.isOver);
  const troubles = {
    stall: (page) => (page.line.stalledUntil = network.now + randomBetween(random, 100, 2500)),
    freeze: (page) => (page.frozenUntil = network.now + randomBetween(random, 100, 1500)),
    cut: (page) => page.cut(randomBetween(random, 200, 8000)),
    hide: (page) => (page.isHidden = true),
    reload(page, at) {
      page.close();
      pages[at] = network.open({ code: page.client.code }, { ...lines[at], token: page.token });
    },
  };
  let count = 0;
  for (; !isOver() && network.now < LONGEST_MINUTES * 60_000; count++) {
    network.run(randomBetween(random, 1000, 8000));
    for (const page of pages) page.isHidden = false;
    const at = randomInt(random, pages.length);
    if (!isOver() && pages[at].client.code) randomItem(random, Object.values(troubles))(pages[at], at);
  }
  for (const page of pages) page.isHidden = false;
  network.run(20_000, () => pages.every(({ player }) => player?.match.end));

  const replay = pages[0].player.replay('');
  const replayed = playBack(replay);
  for (const [seat, { player, refusal }] of pages.entries()) {
    const what = `seed ${seed}, ${id}, seat ${seat}`;
    assert.deepEqual(
      [refusal, player.seat, player.match.desyncs, player.match.end],
      [undefined, seat, 0, 'finished'],
      what,
    );
    assert.ok(player.confirmed.isOver, what);
    assert.deepEqual(
      [player.confirmed.tick, player.confirmed.hash(), player.shown.hash()],
      [replay.length, replayed.hash(), replayed.hash()],
      what,
    );
  }
  network.run(5000, () => watcher.player.isOver);
  assert.equal(watcher.player.confirmed.hash(), replayed.hash(), `seed ${seed}, ${id}, the watcher`);
  return { game: LOADED[id].title.en, ticks: replay.length, troubles: count };
}
