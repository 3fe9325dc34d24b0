import { defineConfig } from 'vitest/config';

const inBrowser = {
  globalSetup: 'tests/support/setup.ts',
  // Without a GPU one page keeps every core busy.
  fileParallelism: false,
  sequence: { groupOrder: 1 },
  testTimeout: 300_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  publicDir: isSsrBuild ? false : 'assets/public',
  build: isSsrBuild
    ? { outDir: 'dist/cli', rolldownOptions: { output: { entryFileNames: 'facet-arcade.js' } } }
    : { target: 'es2023', chunkSizeWarningLimit: 800, assetsInlineLimit: 0 },
  worker: { format: 'es' as const },
  test: {
    projects: [
      { test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: ['tests/browser/**'], testTimeout: 60_000 } },
      { test: { name: 'browser', include: ['tests/browser/**/*.test.ts'], ...inBrowser } },
      { test: { name: 'gallery', include: ['tests/gallery/shoot.ts'], ...inBrowser } },
    ],
  },
}));
