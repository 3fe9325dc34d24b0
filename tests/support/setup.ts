import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { findBrowser } from './browser';

/** The built site with a smaller sky: decoding the real one takes longer than all the rest of opening its game. */
async function copyWithSmallSky() {
  const folder = mkdtempSync(join(tmpdir(), 'facet-arcade-'));
  cpSync('dist', folder, { recursive: true });
  const sky = join(
    'assets',
    readdirSync('dist/assets').find((name) => name.startsWith('sky-')),
  );
  await sharp(join('dist', sky)).resize(1024).avif({ effort: 0 }).toFile(join(folder, sky));
  return folder;
}

/** Vitest calls this for each project in turn. The first call builds the site for them all. */
export default async function setup({ vitest }) {
  if (vitest.getProvidedContext().testSite) return;
  // Vitest sets NODE_ENV to "test", which would give a development build.
  execSync('npm run build', { env: { ...process.env, NODE_ENV: 'production' } });
  findBrowser();
  const folder = await copyWithSmallSky();
  vitest.provide('testSite', folder);
  return () => rmSync(folder, { recursive: true });
}
