import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { offline } from './src/offline/vite-plugin.ts';

/** The typeface comes in through CSS, which Vite's list of licences does not see. */
const shipFontLicence: Plugin = {
  name: 'ship-font-licence',
  generateBundle() {
    const source = readFileSync('node_modules/@fontsource-variable/outfit/LICENSE');
    this.emitFile({ type: 'asset', fileName: 'license-outfit.txt', source });
  },
};

const inBrowser = {
  globalSetup: 'tests/support/setup.ts',
  // Without a GPU one page keeps most cores busy; a second fills the gaps while shaders compile.
  maxWorkers: 2,
  sequence: { groupOrder: 1 },
  testTimeout: 300_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000 } },
};

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  publicDir: isSsrBuild ? false : 'assets/public',
  build: isSsrBuild
    ? { outDir: 'dist/cli', rolldownOptions: { output: { entryFileNames: 'facet-arcade.js' } } }
    : {
        target: 'es2023',
        chunkSizeWarningLimit: 800,
        assetsInlineLimit: 0,
        license: { fileName: 'licenses.md' },
        // Apart from our code, so that an update seldom fetches it again.
        rolldownOptions: {
          output: { codeSplitting: { groups: [{ name: 'three', test: /node_modules[\\/]three[\\/]build/ }] } },
        },
      },
  plugins: isSsrBuild ? [] : [shipFontLicence, offline],
  worker: { format: 'es' as const },
  test: {
    projects: [
      { test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: ['tests/browser/**'], testTimeout: 60_000 } },
      { test: { name: 'browser', include: ['tests/browser/**/*.test.ts'], ...inBrowser } },
      { test: { name: 'gallery', include: ['tests/gallery/shoot.ts'], ...inBrowser } },
    ],
  },
}));
