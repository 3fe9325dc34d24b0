import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { printable } from './terminal';
import { UsageError } from './usage';

/** The project keeps its own copy of the library, so it needs neither a registry for it nor this installation. */
const VENDOR = 'vendor/facet-arcade';
const SCRIPTS = { start: 'vite', test: 'vitest run', build: 'tsc && vite build --base ./' };

const writeManifest = (folder: string, fields: object): Promise<void> =>
  writeFile(join(folder, 'package.json'), `${JSON.stringify({ private: true, type: 'module', ...fields }, null, 2)}\n`);

export async function createProject(args: string[]): Promise<number> {
  const [folder, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!folder || extra.length > 0) throw new UsageError('new takes one folder');
  await mkdir(folder, { recursive: true });
  if ((await readdir(folder)).length > 0) throw new Error(`"${folder}" is not empty: name a new or empty folder`);

  // The command is built into dist/cli.
  const root = fileURLToPath(new URL(/* @vite-ignore */ '../..', import.meta.url));
  const own = JSON.parse(await readFile(join(root, 'package.json'), 'utf8'));
  const { name, version, license, sideEffects, exports } = own;
  await cp(join(root, 'assets/template'), folder, { recursive: true });
  for (const path of ['dist/lib', 'docs/adding-a-game.md', 'LICENSE']) {
    await cp(join(root, path), join(folder, VENDOR, path), { recursive: true });
  }
  await writeManifest(join(folder, VENDOR), { name, version, license, sideEffects, exports });
  const tools = ['@types/three', 'typescript', 'vite', 'vitest'];
  await writeManifest(folder, {
    scripts: SCRIPTS,
    dependencies: { [name]: `file:${VENDOR}`, three: own.peerDependencies.three },
    devDependencies: Object.fromEntries(tools.map((tool) => [tool, own.devDependencies[tool]])),
  });
  // npm leaves any file of this name out of a package.
  await writeFile(join(folder, '.gitignore'), 'node_modules\n/dist\n');
  console.log(printable(`Your game is in ${folder}. There, run:\n  npm install\n  npm start`));
  return 0;
}
