import { afterAll, vi } from 'vitest';

// Test files share their modules and globals, so each leaves them as it found them.
afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});
