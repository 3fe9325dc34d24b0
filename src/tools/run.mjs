// Bundles a script for Node, and runs it with the arguments that follow its path.
import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { build } from 'vite';

const [script, ...args] = process.argv.slice(2);
const name = basename(script, '.ts');
const outDir = `node_modules/.cache/scripts/${name}`;
await build({ configFile: false, logLevel: 'error', build: { ssr: script, outDir } });
process.exitCode = spawnSync(process.execPath, [`${outDir}/${name}.js`, ...args], { stdio: 'inherit' }).status ?? 1;
