import { LIMITS } from '../../src/cli/relay/limits';
import { memoryLogs } from '../../src/cli/relay/logs';
import { Relay } from '../../src/cli/relay/relay';
import { PROTOCOL } from '../../src/rooms/protocol';
import { applyEntry } from '../../src/rooms/room';

export const SETUP = { game: 'snake', rules: 1, options: {}, seed: 1, level: null, most: 2, seats: 2, rotates: false };

let tokens = 0;
export const greeting = (fields) => ({
  type: 'code' in fields ? 'join' : 'create',
  protocol: PROTOCOL,
  token: (++tokens).toString(16).padStart(24, '0'),
  name: 'Ada',
  ...fields,
});

/** Keeps what a page would of the relay's messages. */
export function hear(page, json) {
  const message = JSON.parse(json);
  page.heard.push(message);
  if (message.type === 'welcome') Object.assign(page, JSON.parse(json));
  for (const entry of JSON.parse(json).entries ?? []) applyEntry(page.room, entry);
}

/** A relay without sockets, on a clock that the test moves. */
export function createRelay(limits = {}) {
  let now = 0;
  const relay = new Relay(
    memoryLogs(() => now),
    { ...LIMITS, ...limits },
  );

  function connect(address = 'school', { isDeaf = false } = {}) {
    const page = { heard: [], closed: null, backlog: 0 };
    const closeAs = (why) => void (page.closed ??= why);
    const client = relay.connect(
      {
        backlog: () => (page.closed ? 0 : page.backlog),
        send: (json) => isDeaf || hear(page, json),
        close: (_, reason) => closeAs(reason || 'retry'),
        terminate: () => closeAs('terminated'),
      },
      address,
    );
    page.send = (message) => {
      const json = typeof message === 'string' ? message : JSON.stringify(message);
      if (client) relay.receive(client, Buffer.from(json));
      return page;
    };
    page.cut = () => relay.disconnect(client);
    return page;
  }

  const enter = (fields, ...from) => connect(...from).send(greeting(fields));

  function wait(milliseconds, step = milliseconds) {
    for (let left = milliseconds; left > 0; left -= step) {
      now += step;
      relay.tick();
    }
  }

  function startMatch(address) {
    const host = enter({ setup: SETUP }, address);
    const guest = enter({ code: host.code }, address);
    host.send({ type: 'start' });
    return [host, guest];
  }

  return { connect, enter, wait, sleep: (milliseconds) => (now += milliseconds), startMatch };
}

export const input = (seat, tick, ...commands) => ({ type: 'input', match: 1, runs: [[seat, tick, commands]] });
