// Bundles a script as the command is bundled, and runs it with the arguments that follow its path.
import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { build } from 'vite';

const [script, ...args] = process.argv.slice(2);
const outDir = `node_modules/.cache/scripts/${basename(script)}`;
await build({ logLevel: 'error', build: { ssr: script, outDir } });
process.exitCode =
  spawnSync(process.execPath, [`${outDir}/facet-arcade.js`, ...args], { stdio: 'inherit' }).status ?? 1;
