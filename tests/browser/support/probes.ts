import { holdFrames } from '../../support/frame-clock';

/** Runs in the page before its scripts. three announces each scene to its developer tools, and so to `scenes()`. */
function watchScenes() {
  const seen = [];
  window.__THREE_DEVTOOLS__ = new EventTarget();
  __THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => detail.isScene && seen.push(new WeakRef(detail)));
  window.scenes = () => seen.flatMap((scene) => scene.deref() ?? []);
}

function addHelpers() {
  window.run = (frames, hertz) => {
    for (let frame = 0; frame < frames; frame++) display.frame(hertz);
  };
  window.key = (type, code) =>
    document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true, cancelable: true }));
  /** The picture that the next frame draws by itself, or null if it draws none. */
  window.nextPicture = (hertz) => {
    const { draws } = gl;
    gl.paints = true;
    display.frame(hertz);
    gl.paints = false;
    return gl.draws > draws ? document.querySelector('canvas').toDataURL() : null;
  };
}

/** Opens the site in a small window, with frames that come only from `site.run`. */
export async function visitHeld(visit, query, { before, ...options } = {}) {
  const site = await visit(`quality=low&${query}`, {
    viewport: { width: 320, height: 240 },
    ...options,
    async before(page) {
      for (const script of [holdFrames, watchScenes, addHelpers]) await page.addInitScript(script);
      await before?.(page);
    },
  });
  await site.page.evaluate(() => {
    // The page is laid out as ever, but no time goes on painting it.
    document.body.style.opacity = '0';
    display.take();
    display.frame();
  });
  return {
    ...site,
    run: (frames) => site.page.evaluate((count) => run(count), frames),
    tick: async () => (await site.status()).tick,
    nextPicture: () => site.page.evaluate(() => nextPicture()),
  };
}
