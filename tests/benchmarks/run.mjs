// Bundles a script of this folder as the command is bundled, and runs it with the arguments that follow its name.
import { spawnSync } from 'node:child_process';
import { build } from 'vite';

const [name, ...args] = process.argv.slice(2);
const outDir = `node_modules/.cache/bench/${name}`;
await build({ logLevel: 'error', build: { ssr: `tests/benchmarks/${name}.ts`, outDir } });
process.exitCode =
  spawnSync(process.execPath, [`${outDir}/facet-arcade.js`, ...args], { stdio: 'inherit' }).status ?? 1;
