import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const COMMAND = resolve('dist/cli/facet-arcade.js');
const scratch = mkdtempSync(join(tmpdir(), 'facet-arcade-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });

function check(game, content) {
  writeFileSync(join(scratch, 'level.txt'), content);
  return run('check', game, join(scratch, 'level.txt'));
}

test('check prints a level in clean form', () => {
  expect(check('bomberman', '\ufeffMine\r\n0,0,2\r\n\r\n0,1,0')).toMatchObject({ status: 0, stdout: '0 0 2\n0 1 0\n' });
});

test('check names the line and cause of a problem, and exits 1', () => {
  expect(check('bomberman', '0 0 2\n0 9 0\n')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line 2: unknown number "9"/),
  });
  expect(run('check', 'snake', join(scratch, 'missing.txt'))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no such file/),
  });
});

test.each([['dance'], ['--port', 'x'], ['--colour'], ['check', 'connect4', 'file'], ['check']])(
  'a wrong call (%s) shows the usage',
  (...args) => {
    expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage:') });
  },
);

test('the packed package installs elsewhere and serves the site', async () => {
  const npm = (args, cwd) =>
    execFileSync('npm', args, {
      cwd,
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: 'pipe',
      shell: process.platform === 'win32',
    });
  npm(['pack', '--ignore-scripts', '--pack-destination', scratch]);
  npm(
    [
      'install',
      '--prefix',
      scratch,
      '--prefer-offline',
      '--no-audit',
      `./${readdirSync(scratch).find((name) => name.endsWith('.tgz'))}`,
    ],
    scratch,
  );
  const server = spawn(process.execPath, [
    join(scratch, 'node_modules/facet-arcade/dist/cli/facet-arcade.js'),
    '--port',
    '0',
    '--no-open',
  ]);
  onTestFinished(() => void server.kill());
  const [address] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:\d+\//);
  const answer = await fetch(address);
  const page = await answer.text();
  const policy = answer.headers.get('content-security-policy');
  expect(policy).toMatch(/^default-src 'none'(?!.*unsafe)/);
  expect(page).toContain(`"Content-Security-Policy" content="${policy}"`);
  const [, script] = page.match(/src="(.+?\.js)"/);
  expect((await fetch(new URL(script, address))).headers.get('content-type')).toMatch(/javascript/);
  expect(run('--port', new URL(address).port, '--no-open')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/in use/),
  });
});

test('route prints a length and corners, or none, and names a wrong line', () => {
  const file = join(scratch, 'room.map');
  writeFileSync(file, 'type octile\nheight 3\nwidth 5\nmap\n.@.@.\n.@.@.\n...@.\n');
  const input = '0 2 2 2\n\n0.5 0.5 4.5 0.5\n1 2 x 4\n1,0,2,0\n';
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, 'route', file], { input, encoding: 'utf8' });
  const lines = stdout.trim().split('\n');
  expect([parseFloat(lines[0]), lines[1], parseFloat(lines.at(-1))]).toEqual([2, 'none', 5]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/line 4/)]);
});
