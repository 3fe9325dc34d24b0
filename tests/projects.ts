const inBrowser = {
  globalSetup: 'tests/support/setup.ts',
  // A page often waits for a frame or a timer, which a third one fills even on two cores.
  maxWorkers: 3,
  sequence: { groupOrder: 1 },
  testTimeout: 300_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
};

export const projects = [
  {
    // For the Draco module.
    extends: true as const,
    test: {
      name: 'unit',
      include: ['tests/**/*.test.ts'],
      exclude: ['tests/browser/**'],
      testTimeout: 60_000,
      // Vitest would leave one core idle, which of two is half.
      maxWorkers: '100%',
    },
  },
  { test: { name: 'browser', include: ['tests/browser/**/*.test.ts'], ...inBrowser } },
  { test: { name: 'gallery', include: ['tests/gallery/shoot.ts'], ...inBrowser } },
];
