import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, cpSync, existsSync, mkdtempSync, openSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { enter } from '../relay/processes';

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

test('check shows no control character, in a message or in a level', () => {
  expect(check('bomberman', '0 0 2\n0 \x1b[2J 0\n').stderr).toContain('unknown value "\ufffd[2J"');
  expect(check('bomberman', '0 2\nname \x1b]0\x07\x9b\n').stdout).toBe('0 2\nname \ufffd]0\ufffd\ufffd\n');
});

test('check refuses an endless file at its limit', ({ skip }) => {
  skip(!existsSync('/dev/zero'), 'this system has no /dev/zero');
  expect(run('check', 'maze', '/dev/zero')).toMatchObject({ status: 1, stderr: expect.stringMatching(/limit of/) });
});

test('five million blank lines are refused within a small heap', () => {
  const file = join(scratch, 'blank.txt');
  writeFileSync(file, '\n'.repeat(4_999_999));
  const args = ['--max-old-space-size=48', COMMAND, 'check', 'maze', file];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/has no line/),
  });
});

const WRITERS = [['--help'], ['check', 'maze', 'assets/maze/03.txt'], ['move', '--ms', '1']];

test.for(WRITERS)('%s says in one line that the disk is full', (args, { skip }) => {
  skip(!existsSync('/dev/full'), 'this system has no /dev/full');
  const full = openSync('/dev/full', 'w');
  onTestFinished(() => closeSync(full));
  expect(
    spawnSync(process.execPath, [COMMAND, ...args], { input: '-\n', stdio: ['pipe', full], encoding: 'utf8' }),
  ).toMatchObject({ status: 1, stderr: expect.stringMatching(/^facet-arcade: .*no space left.*\n$/) });
});

test.for(WRITERS)('%s ends quietly when its reader has left', async (args) => {
  const child = spawn(process.execPath, [COMMAND, ...args]);
  let errors = '';
  child.stdout.destroy();
  child.stderr.on('data', (chunk) => (errors += chunk));
  child.stdin.on('error', () => {}).write('-\n-\n');
  const [status] = await once(child, 'close');
  expect([status, errors]).toEqual([0, '']);
});

const npm = (args, cwd) =>
  execFileSync('npm', args, {
    cwd,
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: 'pipe',
    shell: process.platform === 'win32',
  });

test('a global install from a git URL builds the package, and outlives its clone', () => {
  const [repository, prefix] = [join(scratch, 'repository'), join(scratch, 'global')];
  for (const name of readdirSync('.')) {
    if (!['.git', 'node_modules', 'dist'].includes(name)) {
      cpSync(name, join(repository, name), { recursive: true });
    }
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Copy']]) {
    execFileSync('git', args, { cwd: repository, stdio: 'pipe' });
  }
  npm(['install', '-g', '--prefix', prefix, '--prefer-offline', `git+${pathToFileURL(repository)}`], scratch);
  const isWindows = process.platform === 'win32';
  const command = join(prefix, isWindows ? 'facet-arcade.cmd' : 'bin/facet-arcade');
  const answer = execFileSync(command, ['move', '--ms', '50'], { input: '04152', encoding: 'utf8', shell: isWindows });
  expect(answer).toBe('3\n');
  execFileSync(command, ['new', 'game'], { cwd: scratch, shell: isWindows });
  expect(existsSync(join(scratch, 'game/vendor/facet-arcade/dist/lib/types/sdk/index.d.ts'))).toBe(true);
  expect(existsSync(join(prefix, isWindows ? '' : 'lib', 'node_modules/facet-arcade/dist/index.html'))).toBe(true);
});

test('the packed package installs elsewhere and serves the site and a relay', async () => {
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
  server.stderr.pipe(process.stderr);
  await once(server.stdout, 'readable');
  const [address] = String(server.stdout.read()).match(/http:\/\/127\.0\.0\.1:\d+\//);
  const answer = await fetch(address);
  const page = await answer.text();
  const policy = answer.headers.get('content-security-policy');
  // The model decoders are WebAssembly. No text may become script.
  expect(policy).toMatch(/^default-src 'none'(?!.*'unsafe-)/);
  expect(page).toContain(`"Content-Security-Policy" content="${policy}"`);
  const [, script] = page.match(/src="(.+?\.js)"/);
  expect((await fetch(new URL(script, address))).headers.get('content-type')).toMatch(/javascript/);
  expect((await enter(address, { setup: null })).room.members).toHaveLength(1);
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
  expect([parseFloat(lines[0]), lines[1], lines[2], parseFloat(lines[3])]).toEqual([2, 'none', 'error', 5]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/line 4/)]);
});
