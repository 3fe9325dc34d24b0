import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { REFUSED } from '../../src/rooms/protocol';
import { greeting, hear } from './support';

export const COMMAND = 'dist/cli/facet-arcade.js';

/** Runs a program until the test ends. Resolves once it has printed `ready`. */
export async function start(program, args, ready) {
  const child = spawn(program, args);
  const closed = once(child, 'close');
  const running = { printed: '', stop: (signal = 'SIGKILL') => (child.kill(signal), closed) };
  onTestFinished(() => running.stop());
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (running.printed += chunk));
  await expect.poll(() => running.printed).toMatch(ready);
  return running;
}

/** The built command. A later `--port` wins over the first. */
export async function startCommand(...args) {
  const running = await start(process.execPath, [COMMAND, '--no-open', '--port', '0', ...args], /is at http\S+ /);
  return Object.assign(running, { url: running.printed.match(/http\S+/)[0] });
}

/** A connection to the relay of the site at `url`, which keeps what it hears. */
export async function connect(url, options = {}) {
  const socket = new WebSocket(`${url}relay`, options);
  const page = { socket, heard: [], closed: null, send: (message) => socket.send(JSON.stringify(message)) };
  socket.on('message', (json) => hear(page, json));
  socket.on('close', (code, reason) => (page.closed = code === REFUSED ? String(reason) : 'retry'));
  socket.on('error', () => {});
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  return page;
}

/** Resolves once it is welcomed or refused. */
export async function enter(url, fields, options) {
  const page = await connect(url, options);
  page.send(greeting(fields));
  await Promise.race([once(page.socket, 'message'), once(page.socket, 'close')]);
  return page;
}
