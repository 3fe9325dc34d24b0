import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { offline } from './src/offline/vite-plugin.ts';
import { projects } from './tests/projects.ts';

/** The typeface comes in through CSS, which Vite's list of licences does not see. */
const shipFontLicence: Plugin = {
  name: 'ship-font-licence',
  generateBundle() {
    const source = readFileSync('node_modules/@fontsource-variable/outfit/LICENSE');
    this.emitFile({ type: 'asset', fileName: 'license-outfit.txt', source });
  },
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
  test: { projects },
}));
