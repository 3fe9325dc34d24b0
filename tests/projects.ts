const inBrowser = {
  globalSetup: 'tests/support/setup.ts',
  // Without a GPU one page keeps most cores busy; a second fills the gaps while shaders compile.
  maxWorkers: 2,
  sequence: { groupOrder: 1 },
  testTimeout: 300_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000 } },
};

export const projects = [
  { test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: ['tests/browser/**'], testTimeout: 60_000 } },
  { test: { name: 'browser', include: ['tests/browser/**/*.test.ts'], ...inBrowser } },
  { test: { name: 'gallery', include: ['tests/gallery/shoot.ts'], ...inBrowser } },
];
