// npm's `prepare` step, which builds the package.
//
// To install from a git URL, npm first runs `npm install` in a temporary clone. Under `npm install -g` that inner call
// inherits `-g`: it installs no dependencies, and links the clone, which is soon deleted, where the package belongs.
import { execSync } from 'node:child_process';
import { lstatSync, mkdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { _PACOTE_NO_PREPARE_: gitUrl, npm_config_global: global, npm_config_location: location } = process.env;

if (gitUrl && (global === 'true' || location === 'global')) {
  const place = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), process.env.npm_package_name);
  if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) {
    unlinkSync(place);
    mkdirSync(place);
  }
  // npm runs this step again as it packs the clone, and that run builds.
  execSync('npm ci --global=false --location=project --prefix=. --include=dev --ignore-scripts', { stdio: 'inherit' });
} else {
  execSync('npm run build --global=false --location=project --prefix=.', { stdio: 'inherit' });
}
