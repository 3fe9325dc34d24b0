import { execSync } from 'node:child_process';
import { findBrowser } from './browser';

export default function setup() {
  // Vitest sets NODE_ENV to "test", which would give a development build.
  execSync('npm run build', { env: { ...process.env, NODE_ENV: 'production' } });
  findBrowser();
}
