import FlatQueue from 'flatqueue';
import { memoryLogs } from '../../../src/cli/relay/logs';
import { Relay, TICK_MILLISECONDS } from '../../../src/cli/relay/relay';
import { createRandom, randomBetween } from '../../../src/core/random';
import { PING_MILLISECONDS } from '../../../src/plugins/online/client/room-client';
import { REFUSED } from '../../../src/rooms/protocol';
import { createPage, tokenOf } from './page';

/** The real relay and pages without screens, joined by lines of given delay, in simulated time. */
export function createNetwork(seed = 1) {
  const random = createRandom(seed);
  const due = new FlatQueue();
  let [now, order, tokens] = [0, 0, 0];
  const relay = new Relay(memoryLogs(() => now));
  const at = (time, act) => due.push(act, time + ++order * 1e-9);
  const every = (gap, act) => at(now + gap(), () => act() !== false && every(gap, act));
  every(
    () => TICK_MILLISECONDS,
    () => relay.tick(),
  );

  /**
   * `line.roundTrip` and `line.jitter` are in milliseconds, and `drift` is how much faster the page's clock runs.
   * Like TCP, a line keeps its messages in order, and `line.stalledUntil` holds them all.
   */
  function open(
    destination,
    { token = tokenOf(++tokens), roundTrip = 0, jitter = 0, hertz = 60, drift = 0, ...rest } = {},
  ) {
    const line = { roundTrip, jitter, stalledUntil: 0, isCut: false };
    const origin = randomBetween(random, 0, 1e6);
    let wire = null;
    const carry = (own, way, deliver) => {
      own[way] = Math.max(
        own[way],
        Math.max(now, line.stalledUntil) + line.roundTrip / 2 + randomBetween(random, 0, line.jitter),
      );
      at(own[way], () => own.isDead || deliver());
    };
    function hangUp(isNoticed = true) {
      const old = wire;
      if (!old) return;
      [wire, old.isDead] = [null, true];
      at(now + (isNoticed ? line.roundTrip / 2 : 10_000), () => relay.disconnect(old.client));
    }
    function connect() {
      hangUp();
      page.client.dropped();
      if (page.isClosed) return;
      if (line.isCut) return at(now + 500, connect);
      const own = (wire = { up: now + line.roundTrip, down: 0 });
      const end = (code, reason) =>
        carry(own, 'down', () => ((page.refusal = reason || undefined), (page.isClosed = code === REFUSED), connect()));
      const socket = {
        send: (json) => carry(own, 'down', () => page.client.receive(JSON.parse(json))),
        close: end,
        terminate: () => end(),
        backlog: () => 0,
      };
      own.client = relay.connect(socket, 'one address');
      // A socket that does not open is tried again after four seconds.
      at(own.up, () => (own.isDead ? at(now + 4000, () => wire || connect()) : page.client.opened()));
    }
    const transport = {
      send(message) {
        const own = wire;
        page.sent++;
        if (own) carry(own, 'up', () => relay.receive(own.client, Buffer.from(JSON.stringify(message))));
      },
      reconnect: connect,
      now: () => origin + now * (1 + drift),
    };
    const page = Object.assign(createPage(transport, token, destination, rest), {
      token,
      line,
      hertz,
      sent: 0,
      isClosed: false,
      frozenUntil: 0,
      onFrame() {},
      /** Neither end is told. */
      cut(milliseconds) {
        line.isCut = true;
        hangUp(false);
        at(now + milliseconds, () => (line.isCut = false));
      },
      close() {
        page.isClosed = true;
        hangUp();
      },
    });
    const frame = () => !page.isClosed && void (now < page.frozenUntil || (page.frame(), page.onFrame()));
    every(() => 1000 / page.hertz + randomBetween(random, -0.5, 0.5), frame);
    every(
      () => PING_MILLISECONDS,
      () => !page.isClosed && void page.client.ping(),
    );
    connect();
    return page;
  }

  const network = {
    random,
    open,
    get now() {
      return now;
    },
    /** Lets time pass, but no longer than until `isDone`. */
    run(milliseconds, isDone = () => false) {
      const end = now + milliseconds;
      while (due.peekValue() <= end && !isDone()) {
        now = Math.max(now, due.peekValue());
        due.pop()();
      }
      if (!isDone()) now = end;
    },
    /** One page for each of `lines`, in a match that is at its first tick. */
    start(setup, lines) {
      const pages = [];
      for (const line of lines) {
        pages.push(open(pages.length === 0 ? { setup } : { code: pages[0].client.code }, line));
        network.run(5000, () => pages.at(-1).client.isConnected);
      }
      pages[0].client.send({ type: 'start' });
      network.run(20_000, () => pages.every(({ player }) => player?.clock >= 0));
      return pages;
    },
  };
  return network;
}
