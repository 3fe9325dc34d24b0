// The graphics memory that built sites ask for at `high`, counted from outside: `npm run bench:memory -- OLD/dist dist`.
import { games } from '../../src/games';
import { rounded, withPages } from './product/tools';

const SCREENS = { '4K': { width: 1920, height: 1080 }, '5K': { width: 2560, height: 1440 } };

/** Runs in the page before its scripts: `graphicsBytes()` adds up every live buffer, texture and renderbuffer, and the canvas. */
function countBytes() {
  const { prototype } = WebGL2RenderingContext;
  const sizes = new Map();
  const texelBytes = (format) =>
    ({ [prototype.RGBA16F]: 8, [prototype.RG16F]: 4, [prototype.RGBA32F]: 16 })[format] ?? 4;
  const note = (method, binding, bytes) => {
    const original = prototype[method];
    prototype[method] = function (...args) {
      const name = binding(args[0]);
      if (name) sizes.set(this.getParameter(name), bytes(...args));
      original.apply(this, args);
    };
  };
  const texture = (target) => target === prototype.TEXTURE_2D && prototype.TEXTURE_BINDING_2D;
  const renderbuffer = () => prototype.RENDERBUFFER_BINDING;
  const buffer = (target) => target === prototype.ARRAY_BUFFER && prototype.ARRAY_BUFFER_BINDING;
  note('texStorage2D', texture, (_, levels, format, x, y) => x * y * texelBytes(format) * (levels > 1 ? 4 / 3 : 1));
  note('texImage2D', texture, (_, _level, format, x, y) => x * y * texelBytes(format));
  note('renderbufferStorage', renderbuffer, (_, format, x, y) => x * y * texelBytes(format));
  note(
    'renderbufferStorageMultisample',
    renderbuffer,
    (_, samples, format, x, y) => samples * x * y * texelBytes(format),
  );
  note('bufferData', buffer, (_, data) => data.byteLength ?? data);
  for (const kind of ['Texture', 'Renderbuffer', 'Buffer']) {
    const original = prototype[`delete${kind}`];
    prototype[`delete${kind}`] = function (gone) {
      sizes.delete(gone);
      original.call(this, gone);
    };
  }
  window.graphicsBytes = () => {
    const { width, height } = document.querySelector('canvas');
    return [...sizes.values()].reduce((sum, bytes) => sum + bytes, 4 * width * height);
  };
}

for (const folder of process.argv.slice(2)) {
  await withPages(folder, async (open) => {
    const page = await open('game=snake&quality=high', {
      deviceScaleFactor: 2,
      before: (each) => each.addInitScript(countBytes),
    });
    await page.waitForFunction(() => window.hub?.status().game, null, { polling: 50 });
    await page.evaluate(() => display.take());
    for (const [name, viewport] of Object.entries(SCREENS)) {
      await page.setViewportSize(viewport);
      const megabytes = {};
      for (const id of Object.keys(games)) {
        await page.evaluate((game) => hub.open(game, { autoplay: true, seed: 1, paused: true }), id);
        megabytes[id] = rounded((await page.evaluate(() => (hub.step(300), graphicsBytes()))) / 1e6);
      }
      console.log(folder, name, await page.evaluate(() => document.querySelector('canvas').width), megabytes);
    }
  });
}
