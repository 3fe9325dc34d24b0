const inBrowser = {
  globalSetup: 'tests/support/setup.ts',
  // A page often waits for a frame or a timer, which a third one fills even on two cores.
  maxWorkers: 3,
  // Loading Playwright anew would cost each file seconds.
  isolate: false,
  sequence: { groupOrder: 1 },
  testTimeout: 300_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 30_000 } },
};

/**
 * Vitest reads an imported name through a getter at each use, and through one more for each re-export, which halves
 * the speed of the rules. No source files import each other in a circle, so each name can be read once.
 */
const bindImports = {
  name: 'bind-imports',
  enforce: 'post',
  transform(code, id) {
    if (!/\/src\/.*\.ts$/.test(id) || id.includes('node_modules')) return null;
    const bind = (_, names, from, at) =>
      `import * as module${at} from ${from}; const {${names.replaceAll(' as ', ': ')}} = module${at};`;
    return { code: code.replace(/^import \{([^}]*)\} from ("[^"]+");/gm, bind), map: null };
  },
};

/** Faults, installing, offline use, relays, screen sizes, warm-up and Firefox: slow, and seldom touched by a change. */
const SYSTEM = [
  'tests/browser/{fault-*,package,library,offline,engines,relay,online-*,layout,programs}.test.ts',
  'tests/relay/{redis,sockets}.test.ts',
];

/** The lecture tools, the lab and the editor. Most of these tests paint, which is slow in software. */
const PLUGINS = ['tests/browser/{lecture,classroom,lenses,tour,lessons,shaders,models,rays,lab-*,editor}.test.ts'];

/** Bots, stand-ins, fuzzers and replays that play whole games and matches. */
const PLAY = [
  'tests/{classroom,fuzz}/*.test.ts',
  'tests/*/{bot,balance,any-level}.test.ts',
  'tests/connect4/opponents.test.ts',
  'tests/hub/{challenge,days}.test.ts',
  'tests/medals/earning.test.ts',
  'tests/online/sync.test.ts',
  'tests/stage/{own-seat,flashes,following}.test.ts',
  'tests/replay/{size,playing-back,fixtures}.test.ts',
];

function inNode(name, include, exclude = []) {
  return {
    // For the Draco module.
    extends: true as const,
    plugins: [bindImports],
    test: {
      name,
      include,
      exclude,
      testTimeout: 60_000,
      // Loading the games anew for each file would take longer than most files' tests.
      isolate: false,
      setupFiles: 'tests/support/reset.ts',
      // Vitest would leave one core idle, which of two is half.
      maxWorkers: '100%',
      // Bots and searches make many short-lived objects, which a larger young generation collects less often.
      execArgv: ['--max-semi-space-size=64', '--min-semi-space-size=64'],
      experimental: { fsModuleCache: true },
    },
  };
}

export const projects = [
  inNode('unit', ['tests/**/*.test.ts'], ['tests/browser/**', ...PLAY, ...SYSTEM]),
  inNode('play', PLAY),
  {
    test: { name: 'browser', include: ['tests/browser/**/*.test.ts'], exclude: [...PLUGINS, ...SYSTEM], ...inBrowser },
  },
  { test: { name: 'plugins', include: PLUGINS, ...inBrowser } },
  { test: { name: 'system', include: SYSTEM, ...inBrowser } },
  { test: { name: 'gallery', include: ['tests/gallery/shoot.ts'], ...inBrowser } },
];
