import { describe, expect, test } from 'vitest';
import { IDLE, isPressed, press } from '../../src/core/command';
import { Refusal } from '../../src/core/refusal';
import { OptionParser } from '../../src/hub/links/option-parser';
import { parseRoomSetup, planMatch } from '../../src/plugins/online/match/match-plan';
import { occupants } from '../../src/plugins/online/match/occupants';
import { ownEnding } from '../../src/plugins/online/match/own-ending';
import { text } from '../../src/sdk';
import { LOADED } from '../support/runs';
import { tinyGame } from '../support/tiny-game';
import { createNetwork } from './support/network';
import { setupFor } from './support/page';

const GOAL = 40;

/** Somebody else's game, with no word of a network in it: the first to press so often wins. */
function race({ step = () => {}, version = 1 } = {}) {
  const isWon = ({ counts }) => counts.some((count) => count >= GOAL);
  return tinyGame({
    modes: {
      race: { name: text('Race'), party: { fewest: 2, colors: ['#f00', '#0f0', '#00f'], players: 2, bots: 0 } },
    },
    rules: {
      version,
      start: (_levels, { players, bots }) => ({ ticks: 0, counts: Array(players + bots).fill(0) }),
      step(state, commands, emit) {
        if (isWon(state)) return;
        state.ticks++;
        commands.forEach(
          (command, seat) => isPressed(command, 'action') && emit({ seat, count: ++state.counts[seat] }),
        );
        if (state.ticks % 7 === 0) emit({ type: 'bell', ticks: state.ticks });
        if (isWon(state)) emit({ type: 'won' });
        step(state);
      },
      status: (state) => ({ score: 0, lives: 1, outcome: isWon(state) ? 'won' : 'playing' }),
      results: ({ counts }) => counts.map((score) => ({ score, outcome: score >= GOAL ? 'won' : 'lost' })),
    },
    bot: () => (state) => (state.ticks % 30 === 0 ? press('action') : IDLE),
  });
}

/** Each page has `tap`, for a press of the action. */
function startRace(lines, asked = {}) {
  const network = createNetwork(5);
  const person = (page) => () => (page.taps-- > 0 ? press('action') : ((page.taps = 0), IDLE));
  const withRace = (line) => ({ games: { race: race() }, person, ...line });
  const pages = network.start(setupFor('race', asked, race()), lines.map(withRace));
  network.run(2000);
  const tapFor = (milliseconds, ...tappers) => {
    for (let passed = 0; passed < milliseconds; passed += 230) {
      for (const page of tappers) page.taps = 1;
      network.run(230);
    }
  };
  return { network, pages, tapFor, withRace };
}

const FAR = { roundTrip: 150, jitter: 10 };
const countsOf = ({ player }) => player.confirmed.state.counts;

describe('prediction', () => {
  test('shows your own press within 3 ticks at a round trip of 150 ms', () => {
    const { network, pages } = startRace([FAR, FAR]);
    for (let count = 1; count <= 20; count++) {
      const [page] = pages;
      const pressedAt = page.player.shown.tick;
      page.taps = 1;
      network.run(1000, () => page.player.shown.state.counts[0] === count);
      // The tick that shows it begins this many after the one that was on screen.
      expect(page.player.shown.tick - 1 - pressedAt).toBeLessThanOrEqual(3);
      network.run(100 + count * 7);
    }
  });

  test('goes 12 ticks past the other seat at most, and then waits visibly', () => {
    const { network, pages } = startRace([FAR, FAR]);
    const [{ player }, other] = pages;
    let [furthest, hasWaited] = [0, false];
    pages[0].onFrame = () => {
      furthest = Math.max(furthest, player.shown.tick - player.match.seats[1].next);
      hasWaited ||= player.isWaiting;
    };
    network.run(2000);
    expect(hasWaited).toBe(false);
    other.line.stalledUntil = network.now + 3000;
    network.run(8000);
    expect([furthest, hasWaited, player.isWaiting]).toEqual([12, true, false]);
  });

  test('keeps drifting clocks together without a jerk', () => {
    const { network, pages } = startRace([
      { ...FAR, drift: 0.003 },
      { roundTrip: 20, drift: -0.003 },
    ]);
    const steps = [];
    let last = null;
    pages[0].onFrame = () => {
      const at = pages[0].player.shown.tick + pages[0].player.alpha;
      if (last !== null) steps.push(at - last);
      last = at;
    };
    network.run(60_000);
    expect(Math.min(...steps)).toBeGreaterThan(0.8);
    expect(Math.max(...steps)).toBeLessThan(1.3);
    expect(Math.abs(pages[0].player.shown.tick - pages[1].player.shown.tick)).toBeLessThanOrEqual(3);
  });

  test('plays each event once, and gives each seat its own ending only when that is confirmed', () => {
    const { network, pages, tapFor } = startRace([FAR, { roundTrip: 60, jitter: 30 }]);
    const endings = () => pages.map(({ client, player }) => ownEnding(client.room, player)?.title.en);
    for (const page of pages) page.onFrame = () => expect(page.player.shown.isOver).toBe(page.player.confirmed.isOver);
    tapFor(500, pages[1]);
    tapFor(5000, ...pages);
    expect(endings()).toEqual([undefined, undefined]);
    tapFor(5000, ...pages);
    network.run(1000);
    const written = (events) => events.map((event) => JSON.stringify(event));
    for (const { played, confirmed } of pages) {
      expect(written(played)).toEqual([...new Set(written(played))]);
      expect(written(played)).toEqual(expect.arrayContaining(written(confirmed)));
    }
    expect(endings()).toEqual(['Player 2 wins', 'You win']);
  });
});

describe('states that differ', () => {
  test('are reported, and mended from the log', () => {
    const { network, pages, tapFor } = startRace([FAR, FAR]);
    tapFor(1000, ...pages);
    pages[1].player.confirmed.state.counts[1] += 9;
    network.run(3000);
    expect(pages.map(({ player }) => player.match.desyncs)).toEqual([1, 1]);
    expect(pages.map(countsOf)).toEqual([
      [5, 5],
      [5, 5],
    ]);
    tapFor(9000, pages[0]);
    expect(pages.map(({ player }) => player.match.end)).toEqual(['finished', 'finished']);
  });

  test('stop the match, with no result, if the rules themselves differ', () => {
    const games = { race: race({ step: (state) => (state.extra = 1) }) };
    const { network, pages } = startRace([FAR, { ...FAR, games }]);
    network.run(10_000);
    for (const { client, player } of pages) expect(ownEnding(client.room, player).title.en).toBe('Match stopped');
  });

  test.each([
    ['in mid-match', 1000, 3000],
    ['at its very end', 8800, 0],
  ])('are mended for a watcher alone, %s', (_, before, after) => {
    const { network, pages, tapFor, withRace } = startRace([FAR, FAR]);
    const watcher = network.open({ code: pages[0].client.code }, withRace(FAR));
    tapFor(before, pages[0]);
    const players = pages.map(({ player }) => player);
    watcher.player.confirmed.state.counts[1] += 9;
    tapFor(after || 230, pages[0]);
    network.run(5000);
    expect(countsOf(watcher)).toEqual(countsOf(pages[0]));
    expect(watcher.player.match.end).toBe(after ? null : 'finished');
    expect(pages.map(({ player }, seat) => player === players[seat])).toEqual([true, true]);
  });

  test('turn away a watcher whose rules differ, and the match goes on', () => {
    const { network, pages } = startRace([FAR, FAR]);
    const games = { race: race({ step: (state) => (state.extra = 1) }) };
    network.open({ code: pages[0].client.code }, { ...FAR, games });
    expect(() => network.run(20_000)).toThrow(/kept disagreeing/);
    expect(pages.map(({ player: { match } }) => [match.desyncs, match.end])).toEqual([
      [0, null],
      [0, null],
    ]);
  });

  test('cannot come of another version, a mode or an option that a page lacks', () => {
    const setup = setupFor('race', {}, race());
    const others = [{ rules: 2 }, { options: { mode: 'relay' } }, { options: { ...setup.options, wind: true } }];
    expect(planMatch(race(), setup, 2, 1).setup.options.players).toBe(2);
    for (const change of others)
      expect(() => planMatch(race(), { ...setup, ...change }, 2, 1)).toThrow(/another version/);
  });
});

describe('somebody who', () => {
  test.each([
    ['hides the tab', (page) => (page.isHidden = true)],
    ['freezes', (page) => (page.frozenUntil = Infinity)],
    ['has four frames a second', (page) => (page.hertz = 4)],
    ['is cut off', (page) => page.cut(20_000)],
  ])('%s does not hold the others up', (_, trouble) => {
    const { network, pages } = startRace([FAR, FAR], { bots: 1 });
    const before = pages[1].player.shown.tick;
    trouble(pages[0]);
    network.run(10_000);
    expect(pages[1].player.shown.tick - before).toBeGreaterThan(540);
    expect(countsOf(pages[1])[2]).toBeGreaterThan(18);
  });

  test.each([1, 2])('presses while %i of the pages freeze does not lose the press', (count) => {
    const { network, pages } = startRace([FAR, FAR]);
    const stalls = [300, 600, 900, 1200, 2000, 3500];
    for (const milliseconds of stalls) {
      for (const page of pages.slice(0, count)) page.frozenUntil = page.line.stalledUntil = network.now + milliseconds;
      pages[0].taps = 1;
      network.run(milliseconds + 3000);
    }
    expect(countsOf(pages[1])).toEqual([stalls.length, 0]);
  });

  test('is cut off between the greeting and the welcome tries again', () => {
    const { network, pages, withRace } = startRace([FAR, FAR]);
    const late = network.open({ code: pages[0].client.code }, withRace(FAR));
    network.run(1000, () => late.sent > 0);
    late.cut(100);
    network.run(8000);
    expect(late.client.isConnected).toBe(true);
  });

  test('reloads within the minute has the same seat', () => {
    const { network, pages, tapFor, withRace } = startRace([FAR, FAR]);
    tapFor(1000, ...pages);
    pages[0].close();
    network.run(55_000);
    const again = network.open({ code: pages[0].client.code }, withRace({ ...FAR, token: pages[0].token }));
    network.run(2000);
    tapFor(1000, again);
    network.run(1000);
    expect([again.player.seat, countsOf(again), countsOf(pages[1])]).toEqual([0, [10, 5], [10, 5]]);
  });

  test('stays away longer gives the seat to a bot, even the host, and then watches', () => {
    const { network, pages, withRace } = startRace([FAR, FAR]);
    pages[0].close();
    network.run(70_000);
    const late = network.open({ code: pages[0].client.code }, withRace({ token: pages[0].token }));
    network.run(25_000);
    expect(occupants(late.client.room).map(({ name }) => name.en)).toEqual(['Bot for Player 1', 'Player 2']);
    expect([late.player.seat, late.player.match.end, countsOf(late)]).toEqual([null, 'finished', [GOAL, 0]]);
    expect(late.player.replay('')).toEqual(pages[1].player.replay(''));
  });

  test('came late has a seat in the rematch, which waits for all', () => {
    const { network, pages, tapFor, withRace } = startRace([FAR, FAR]);
    pages.push(network.open({ code: pages[0].client.code }, withRace(FAR)));
    tapFor(10_000, pages[0], pages[2]);
    expect(countsOf(pages[2])).toEqual([GOAL, 0]);
    for (const { client, player } of pages) {
      expect(player.match.number).toBe(1);
      client.send({ type: 'ready' });
      network.run(500);
    }
    expect(pages.map(({ player }) => [player.match.number, player.seat])).toEqual([
      [2, 0],
      [2, 1],
      [2, 2],
    ]);
  });
});

test.each([
  ['connect4', { mode: 'classic' }, { mode: 'versus', players: 2, bots: 0 }],
  ['bomberman', { mode: 'campaign', level: 9, players: 1, bots: 0 }, { mode: 'battle', level: 1, players: 1, bots: 3 }],
  ['bomberman', { bots: 0 }, { players: 2, bots: 0 }],
  ['bomberman', { bots: 3 }, { players: 1, bots: 3 }],
  ['snake', { wrap: true }, { mode: 'duel', wrap: true }],
])('a room for %s with %o plays %o', (id, asked, options) => {
  const parser = new OptionParser();
  expect(parseRoomSetup(LOADED[id], asked, parser).options).toMatchObject(options);
  expect(parser.complaints).toEqual([]);
});

test('a game for one has no room', () => {
  expect(() => parseRoomSetup(LOADED.maze, {}, new OptionParser())).toThrow(Refusal);
});
