/**
 * Runs in the page before its scripts: counts WebGL's objects, links and draws on `window.gl`, from outside the hub.
 * Drawing in software is slow, so a draw call is only counted, and not carried out, unless `gl.paints` is set.
 */
export function watchGl(paints) {
  const live = {};
  const watch = {
    paints,
    links: 0,
    draws: 0,
    live: () => Object.fromEntries(Object.entries(live).map(([kind, set]) => [kind, set.size])),
  };
  window.gl = watch;
  const after = (method, note) => {
    WebGL2RenderingContext.prototype[method] = new Proxy(WebGL2RenderingContext.prototype[method], {
      apply(original, context, args) {
        const result = Reflect.apply(original, context, args);
        note(result ?? args[0]);
        return result;
      },
    });
  };
  for (const kind of ['Buffer', 'Texture', 'Program', 'Framebuffer', 'Renderbuffer', 'VertexArray']) {
    live[kind] = new Set();
    after(`create${kind}`, (made) => live[kind].add(made));
    after(`delete${kind}`, (gone) => live[kind].delete(gone));
  }
  after('linkProgram', () => watch.links++);
  const draws = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];
  for (const method of [...draws, 'clear', 'blitFramebuffer']) {
    const count = Number(draws.includes(method));
    const original = WebGL2RenderingContext.prototype[method];
    WebGL2RenderingContext.prototype[method] = function (...args) {
      watch.draws += count;
      if (watch.paints) original.apply(this, args);
    };
  }
}
