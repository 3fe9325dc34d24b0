// Usage: npm run bench:relay -- [--matches 250,500] [--seconds 120] [--redis URL]
// Without --matches it runs 250, and then ever more for a quarter of the time each, until the relay no longer holds.
import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { availableParallelism, cpus } from 'node:os';
import { createHistogram, monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { WebSocket } from 'ws';
import { LIMITS } from '../../src/cli/relay/limits';
import { memoryLogs } from '../../src/cli/relay/logs';
import { redisLogs } from '../../src/cli/relay/redis-logs';
import { Relay } from '../../src/cli/relay/relay';
import { RelayServer } from '../../src/cli/relay/relay-server';
import { serveFolder } from '../../src/cli/site-server';
import { COUNTDOWN_MILLISECONDS, MILLISECONDS_A_TICK } from '../../src/rooms/match';
import { PROTOCOL } from '../../src/rooms/protocol';

const [MOST_MILLISECONDS, MOST_MEGABYTES] = [20, 200];
const TICKS_A_MESSAGE = 3;
const PERIOD = TICKS_A_MESSAGE * MILLISECONDS_A_TICK;
/** Each player changes command five times a second. */
const HELD_TICKS = 12;
/** Then there is a rematch. */
const MATCH_TICKS = 3600;
const SETUP = { game: 'snake', rules: 1, options: {}, seed: null, level: null, most: 2, seats: 2, rotates: false };

const text = { type: 'string' };
const { values } = parseArgs({ options: { matches: text, seconds: text, redis: text, serve: { type: 'boolean' } } });

/** The command's own server. Only the counts are lifted, to find what else stops it. */
async function serve() {
  const logs = values.redis ? await redisLogs(values.redis, console.error) : memoryLogs();
  const relay = new RelayServer(new Relay(logs, { ...LIMITS, connections: Infinity, rooms: Infinity }));
  const server = await serveFolder('dist', 0, relay);
  process.on('message', () => process.send({ rss: process.memoryUsage.rss(), ...process.cpuUsage() }));
  process.on('disconnect', () => process.exit());
  process.send(server.address().port);
}

class Player {
  match = 0;
  tick = 0;
  /** When each input was sent that the other player has not had yet. */
  unseen = [];

  constructor(port, number, run) {
    this.seat = number % 2;
    this.run = run;
    // As behind a proxy, with a class of 250 at each address.
    const headers = { 'x-forwarded-for': `192.0.2.${Math.floor(number / 250)}` };
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/relay`, { headers, perMessageDeflate: false });
    this.socket.on('close', () => run.closed++);
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  async greet(greeting) {
    if (this.socket.readyState !== WebSocket.OPEN) await once(this.socket, 'open');
    this.send({ protocol: PROTOCOL, token: randomBytes(12).toString('hex'), name: 'Player', ...greeting });
    const welcome = JSON.parse((await once(this.socket, 'message'))[0]);
    this.connection = welcome.room.members.at(-1).connection;
    this.socket.on('message', (data) => this.receive(performance.now(), JSON.parse(data).entries ?? []));
    return welcome.code;
  }

  receive(now, entries) {
    for (const [, connection, { type }] of entries) {
      if (type === 'input' && connection !== this.connection) this.run.record(now - this.other.unseen.shift());
      if (type === 'finished' && ++this.finished === 2) this.send({ type: 'ready' });
      if (type === 'start' || (type === 'ready' && ++this.ready === 2)) {
        Object.assign(this, { match: this.match + 1, tick: 0, finished: 0, ready: 0 });
        this.dueAt = now + COUNTDOWN_MILLISECONDS + Math.random() * PERIOD;
        this.send({ type: 'loaded', match: this.match });
      }
    }
  }

  advance(now) {
    while (now >= this.dueAt) {
      const { match, seat, tick } = this;
      const commands = Array.from({ length: TICKS_A_MESSAGE }, () => 1 << (Math.floor(tick / HELD_TICKS) % 4));
      const isSecond = tick % 60 === 0;
      if (isSecond) this.send({ type: 'ping', sent: now });
      this.unseen.push(performance.now());
      this.send({ type: 'input', match, runs: [[seat, tick, commands]], check: isSecond ? [0, tick, 7] : undefined });
      this.tick += TICKS_A_MESSAGE;
      this.dueAt += PERIOD;
      if (this.tick < this.length) continue;
      this.dueAt = Infinity;
      this.send({ type: 'finished', match });
    }
    if (this.dueAt === Infinity) this.length = MATCH_TICKS;
  }
}

/** Processor time, in milliseconds, that all but this process have used, the relay included. */
function timeElsewhere() {
  const { user, system } = process.cpuUsage();
  const idle = cpus().reduce((sum, { times }) => sum + times.idle, 0);
  return cpus().length * performance.now() - idle - (user + system) / 1000;
}

async function measure(matches, seconds) {
  const relay = fork(process.argv[1], ['--serve', ...(values.redis ? ['--redis', values.redis] : [])]);
  const [port] = await once(relay, 'message');
  const usage = async () => (relay.send(''), (await once(relay, 'message'))[0]);
  const delays = createHistogram();
  const run = { closed: 0, record: (milliseconds) => delays.record(Math.max(1, Math.round(milliseconds * 1000))) };
  const players = [];
  const playing = setInterval(() => {
    const now = performance.now();
    for (const player of players) player.advance(now);
  }, 1);
  for (let match = 0; match < matches; match++) {
    const [host, guest] = [0, 1].map((seat) => new Player(port, 2 * match + seat, run));
    // The first matches differ in length, so that the rematches do not all come at once.
    const length = Math.ceil((MATCH_TICKS * (match + 1)) / matches);
    Object.assign(host, { other: guest, length });
    Object.assign(guest, { other: host, length });
    await guest.greet({ type: 'join', code: await host.greet({ type: 'create', setup: SETUP }) });
    host.send({ type: 'start' });
    players.push(host, guest);
  }
  await sleep(COUNTDOWN_MILLISECONDS + 1000);

  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  delays.reset();
  const [startedAt, usedBefore, samples] = [performance.now(), timeElsewhere(), [await usage()]];
  while (samples.length <= 6) {
    await sleep((seconds * 1000) / 6);
    samples.push(await usage());
  }
  const spent = performance.now() - startedAt;
  const used = timeElsewhere() - usedBefore;
  const { closed } = run;
  clearInterval(playing);
  stalls.disable();
  for (const { socket } of players) socket.terminate();
  relay.disconnect();
  await once(relay, 'exit');

  const megabytes = samples.map(({ rss }) => Math.round(rss / 1e6));
  const [first, last] = [samples[0], samples.at(-1)].map(({ user, system }) => (user + system) / 1000);
  const [median, p99] = [50, 99].map((share) => delays.percentile(share) / 1000);
  const holds = delays.count > 0 && p99 < MOST_MILLISECONDS && Math.max(...megabytes) < MOST_MEGABYTES && closed === 0;
  const cells = [
    matches,
    seconds,
    Math.round((delays.count * 1000) / spent),
    median.toFixed(1),
    p99.toFixed(1),
    (stalls.percentile(99) / 1e6).toFixed(1),
    `${Math.round((100 * (last - first)) / spent)}%`,
    megabytes.join(' '),
    closed,
    `${Math.max(0, Math.round((100 * (used - (last - first))) / spent))}%`,
    holds ? 'yes' : 'no',
  ];
  console.log(`| ${cells.join(' | ')} |`);
  return holds;
}

async function main() {
  const seconds = Number(values.seconds ?? 180);
  console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}\n`);
  console.log(
    "| Matches | Seconds | Inputs a second | Median, ms | 99th, ms | Players' own stalls, 99th, ms | Relay's core | Resident MB over time | Cut | Other programs' core | Holds |",
  );
  console.log(`|${' --- |'.repeat(11)}`);
  if (values.matches) for (const matches of values.matches.split(',')) await measure(Number(matches), seconds);
  else for (let matches = 250; await measure(matches, matches === 250 ? seconds : seconds / 4);) matches += 250;
}

void (values.serve ? serve() : main());
