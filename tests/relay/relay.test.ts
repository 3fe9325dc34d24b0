import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/cli/relay/limits';
import { COUNTDOWN_MILLISECONDS, MAX_MATCH_COMMANDS } from '../../src/rooms/match';
import { MAX_LEVEL_CHARACTERS, PROTOCOL } from '../../src/rooms/protocol';
import { MAX_CLASS_MEMBERS, MAX_MATCH_MEMBERS, PRESENCE_MILLISECONDS, RETURN_MILLISECONDS } from '../../src/rooms/room';
import { createRelay, greeting, input, SETUP } from './support';

const TOKEN = 'c0ffee'.repeat(4);
const PING = { type: 'ping', sent: 1 };
const LARGE = { ...SETUP, level: { name: 'Large', source: '#'.repeat(MAX_LEVEL_CHARACTERS) } };
const STEERING = [{ type: 'show', view: { lens: 'depth' } }, { type: 'dismiss' }];
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const welcomes = (page) => page.heard.filter(({ type }) => type === 'welcome').length;

function expectPlaying([host, guest]) {
  const { next } = guest.room.match.seats[0];
  host.send(input(0, next, 1));
  expect([host.closed, guest.closed, guest.room.match.seats[0].next]).toEqual([null, null, next + 1]);
}

describe('a room', () => {
  test('is the same for its members and for one who comes late', () => {
    const { startMatch, enter, wait } = createRelay();
    const [host, guest] = startMatch();
    host.send(input(0, 0, 1, 1, 2));
    guest.send(input(1, 0, 4));
    const late = enter({ code: host.code });
    wait(PRESENCE_MILLISECONDS);
    expect(late.room.match.seats.map(({ next }) => next)).toEqual([3, 1]);
    expect([host.room, guest.room]).toEqual([late.room, late.room]);
  });

  test("sends a member's own input with the next message, or within 50 ms", () => {
    const { startMatch, wait } = createRelay();
    const [host, guest] = startMatch();
    host.heard = [];
    host.send(input(0, 0, 1));
    guest.send(input(1, 0, 1));
    expect(host.heard.map(({ entries }) => entries.length)).toEqual([2]);
    wait(50, 10);
    expect(guest.room).toEqual(host.room);
  });

  test('keeps a seat for its token, and shows the token to nobody', () => {
    const { enter } = createRelay();
    const first = enter({ setup: SETUP, token: TOKEN });
    const guest = enter({ code: first.code });
    first.send({ type: 'start' });
    const second = enter({ code: first.code, token: TOKEN });
    first.send(input(0, 0, 8, 8)).cut();
    expect([first.closed, guest.room.match.seats[0].next]).toEqual(['replaced', 0]);
    expectPlaying([second, guest]);
    expect(JSON.stringify(guest.heard)).not.toContain(TOKEN);
  });

  test('keeps those who are silent, and gives up one who is cut for a minute', () => {
    const { enter, wait } = createRelay();
    const host = enter({ setup: SETUP });
    enter({ code: host.code }).cut();
    wait(RETURN_MILLISECONDS - 1000, 1000);
    expect(host.room.members.map(({ connection }) => connection)).toEqual([expect.any(String), null]);
    wait(2 * PRESENCE_MILLISECONDS, 1000);
    expect([host.closed, host.room.members.length]).toEqual([null, 1]);
  });

  test('has a member connect again who was given up while the relay slept', () => {
    const { enter, wait, sleep } = createRelay();
    const host = enter({ setup: SETUP });
    const guest = enter({ code: host.code });
    sleep(2 * RETURN_MILLISECONDS);
    host.send({ type: 'name', name: 'Awake' });
    wait(100);
    expect([host.closed, guest.closed]).toEqual([null, 'retry']);
  });

  test('tells one who has left nothing more', () => {
    const { startMatch, wait } = createRelay();
    const [host, guest] = startMatch();
    guest.send({ type: 'leave' }).heard = [];
    host.send(input(0, 0, 1));
    wait(LIMITS.greetingTime + 1);
    expect([guest.heard, guest.closed]).toEqual([[], 'expired']);
  });

  test('expires when it is idle or deserted', () => {
    const { enter, wait } = createRelay();
    const [idle, deserted] = times(2, () => enter({ setup: SETUP }));
    deserted.cut();
    wait(LIMITS.desertedTime + 30_000, 30_000);
    expect([idle.closed, enter({ code: deserted.code }).closed]).toEqual([null, 'unknown']);
    wait(LIMITS.idleTime - LIMITS.desertedTime, 30_000);
    expect([idle.closed, enter({ code: idle.code }).closed]).toEqual(['expired', 'unknown']);
  });
});

describe('the limits', () => {
  test.each([
    ['protocol', { protocol: PROTOCOL + 1, type: 'hello', token: 5 }],
    ['unknown', greeting({ code: TOKEN })],
    ['invalid', greeting({ code: 'short' })],
    ['invalid', PING],
    ['invalid', 'null'],
    ['invalid', '{'],
    ['invalid', greeting({ setup: null, padding: ' '.repeat(LIMITS.messageBytes) })],
  ])('refuse a first message as %s (%#)', (reason, message) => {
    const { connect, startMatch } = createRelay();
    const match = startMatch();
    expect(connect().send(message).closed).toBe(reason);
    expectPlaying(match);
  });

  test('take the largest level, whatever its characters', () => {
    const level = { name: 'Large', source: '\x01'.repeat(MAX_LEVEL_CHARACTERS) };
    expect(createRelay().enter({ setup: { ...SETUP, level } }).room.setup.level).toEqual(level);
  });

  test('take a class of 250 behind one address, which then pairs off', () => {
    const { enter, startMatch } = createRelay();
    const { code } = enter({ setup: null });
    const students = times(MAX_CLASS_MEMBERS - 1, () => enter({ code }, 'school', { isDeaf: true }));
    expect(enter({ code }).closed).toBe('full');
    times(125, () => startMatch()).forEach(expectPlaying);
    expect(students.filter(({ closed }) => closed)).toEqual([]);
  });

  test('refuse one watcher too many', () => {
    const { enter, startMatch } = createRelay();
    const match = startMatch();
    const watchers = times(MAX_MATCH_MEMBERS - 1, () => enter({ code: match[0].code }));
    expect(watchers.slice(-2).map(({ closed }) => closed)).toEqual([null, 'full']);
    expectPlaying(match);
  });

  test('take 65 messages a second, also when five seconds of them come at once, and refuse a flood', () => {
    const { startMatch, enter, wait } = createRelay();
    const match = startMatch();
    for (let burst = 0; burst < 4; burst++) {
      times(5 * 65, () => match[0].send(PING));
      wait(5000);
    }
    const flooder = enter({ code: match[0].code });
    times(LIMITS.messages.burst, () => flooder.send(PING));
    expect([match[0].closed, flooder.closed]).toEqual([null, 'rate']);
  });

  test('take 200 kB a second, and refuse many at once', () => {
    const { enter, wait } = createRelay();
    const page = enter({ setup: null });
    const large = JSON.stringify(PING).padEnd(200_000);
    times(20, () => (page.send(large), wait(1000)));
    expect(page.closed).toBe(null);
    times(11, () => page.send(large));
    expect(page.closed).toBe('rate');
  });

  test('make a resync past its rate wait', () => {
    const { enter, wait } = createRelay();
    const page = enter({ setup: SETUP });
    times(50, () => page.send({ type: 'resync' }));
    expect(welcomes(page)).toBe(1 + LIMITS.resyncs.burst);
    wait(30_000, 1000);
    expect([page.closed, welcomes(page)]).toEqual([null, 2 + LIMITS.resyncs.burst]);
  });

  test.each([
    ['connections', 'busy'],
    ['connectionsPerAddress', null],
  ])('hold %s', (limit, elsewhere) => {
    const { connect, startMatch } = createRelay({ [limit]: 3 });
    const [match, third] = [startMatch(), connect()];
    expect([third.closed, connect().closed, connect('home').closed]).toEqual([null, 'busy', elsewhere]);
    third.cut();
    expect(connect().closed).toBe(null);
    expectPlaying(match);
  });

  test('hold the rate at which an address connects', () => {
    const { connect, wait } = createRelay();
    times(LIMITS.arrivals.burst, () => connect().cut());
    expect([connect().closed, connect('home').closed]).toEqual(['busy', null]);
    wait(1000);
    expect(connect().closed).toBe(null);
  });

  test.each([
    [{ rooms: 2 }, 'busy'],
    [{ roomsPerAddress: 2 }, null],
    [{ roomBytes: 300_000 }, 'busy'],
    [{ roomBytesPerAddress: 300_000 }, null],
  ])('hold %o, and let an abandoned room give way', (limits, elsewhere) => {
    const { enter, startMatch, wait } = createRelay(limits);
    const [match, second] = [startMatch(), enter({ setup: LARGE })];
    second.cut();
    expect([enter({ setup: LARGE }).closed, enter({ setup: LARGE }, 'home').closed]).toEqual(['busy', elsewhere]);
    wait(RETURN_MILLISECONDS + 1000, 1000);
    expect([enter({ setup: LARGE }).closed, enter({ code: second.code }).closed]).toEqual([null, 'unknown']);
    expect(match.map(({ closed }) => closed)).toEqual([null, null]);
  });

  test('close the largest room when the rooms outgrow their memory', () => {
    const { enter, startMatch, wait } = createRelay({ roomBytes: 100_000 });
    const [match, greedy] = [startMatch(), enter({ setup: SETUP })];
    greedy.send({ type: 'setup', setup: LARGE });
    wait(PRESENCE_MILLISECONDS);
    expect(greedy.closed).toBe('busy');
    expectPlaying(match);
  });

  test("spare a large room when it is another address's many that fill the memory", () => {
    const { enter, wait } = createRelay({ roomBytes: 500_000 });
    const large = enter({ setup: LARGE });
    const many = times(4, () => enter({ setup: SETUP }, 'home'));
    const setup = { ...SETUP, level: { name: 'Middling', source: '#'.repeat(40_000) } };
    for (const page of many) page.send({ type: 'setup', setup });
    wait(2 * PRESENCE_MILLISECONDS, 100);
    expect([large, ...many].map(({ closed }) => closed)).toEqual([null, 'busy', null, null, null]);
  });

  test('end a match whose log is full, and no other', () => {
    const { startMatch, wait } = createRelay();
    const [match, greedy] = [startMatch(), startMatch()];
    const changes = times(60, (tick) => tick % 2);
    for (const page of greedy) page.send({ type: 'loaded', match: 1 });
    wait(COUNTDOWN_MILLISECONDS);
    for (let tick = 0; tick < MAX_MATCH_COMMANDS && !greedy[0].room.match.end; tick += 60) {
      greedy.forEach((page, seat) => page.send(input(seat, tick, ...changes)));
      wait(1000);
    }
    const { end, seats } = greedy[0].room.match;
    expect(end).toBe('length');
    expect(seats[0].ticks.length + seats[1].ticks.length - MAX_MATCH_COMMANDS).toBeLessThanOrEqual(60);
    expectPlaying(match);
  });

  test('cut a slow reader, and the slowest when all hold too much', () => {
    const { enter, startMatch, wait } = createRelay({ totalBacklogBytes: 5000 });
    const match = startMatch();
    const watchers = times(3, () => enter({ code: match[0].code }));
    [LIMITS.backlogBytes + 1, 4000, 3000].forEach((backlog, at) => (watchers[at].backlog = backlog));
    expectPlaying(match);
    expect(watchers.map(({ closed }) => closed)).toEqual(['terminated', null, null]);
    wait(100);
    expect(watchers.map(({ closed }) => closed)).toEqual(['terminated', 'terminated', null]);
  });

  test('close a connection that does not greet', () => {
    const { connect, wait } = createRelay();
    const page = connect();
    wait(LIMITS.greetingTime);
    expect(page.closed).toBe(null);
    wait(100);
    expect(page.closed).toBe('retry');
  });
});

describe('whatever a member sends', () => {
  const small = fc.nat(3);
  const runs = fc.array(fc.tuple(small, small, fc.array(fc.nat(255), { minLength: 1, maxLength: 4 })), {
    maxLength: 3,
  });
  const plausible = fc.oneof(
    { weight: 4, arbitrary: fc.record({ type: fc.constant('input'), match: fc.constant(1), runs }) },
    fc.record({ type: fc.constantFrom('loaded', 'away', 'finished', 'start', 'ready', 'resync'), match: small }),
    fc.constantFrom(PING, { type: 'setup', setup: SETUP }, { type: 'name', name: '<b>' }),
    fc.constantFrom(...STEERING),
  );
  const forged = fc.constantFrom({ type: 'cut' }, { type: 'present', connections: [] }, { type: 'joined', key: 'k' });
  const damaged = fc
    .tuple(plausible, fc.constantFrom('type', 'match', 'runs', 'check', 'setup', '__proto__'), fc.jsonValue())
    .map(([message, field, value]) => ({ ...message, [field]: value }));
  const junk = fc.oneof(forged, damaged, fc.json(), fc.string());
  const messages = fc.tuple(fc.array(plausible), fc.array(junk, { maxLength: 2 })).map((both) => both.flat());
  const always = (holds) => fc.assert(fc.property(messages, holds), { seed: 15, numRuns: 150 });

  test("it plays nobody else's seat", () => {
    let played = 0;
    always((sent) => {
      const { startMatch, enter, wait } = createRelay();
      const [host, guest] = startMatch();
      const watcher = enter({ code: host.code });
      const before = structuredClone(host.room.match.seats);
      for (const message of sent) watcher.send(message);
      expect(host.room.match.seats).toEqual(before);
      for (const message of sent) guest.send(message);
      wait(100);
      expect([host.closed, host.room.match.seats[0]]).toEqual([null, before[0]]);
      expect(enter({ code: host.code }).room).toEqual(host.room);
      played += host.room.match.seats[1].next;
    });
    expect(played).toBeGreaterThan(0);
  });

  test("it steers nobody else's class", () => {
    always((sent) => {
      const { enter } = createRelay();
      const lecturer = enter({ setup: null });
      const student = enter({ code: lecturer.code });
      const before = structuredClone(lecturer.room.lecture);
      lecturer.heard = [];
      for (const message of sent) student.send(message);
      expect(lecturer.heard).toEqual([]);
      lecturer.send(STEERING[0]);
      expect(lecturer.room.lecture).not.toEqual(before);
    });
  });
});
