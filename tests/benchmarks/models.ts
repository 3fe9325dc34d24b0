// Times `hub.lab.load` in the built site: 500,000 triangles in each format, and the refusals.
import { launchBrowser, serveSite } from '../support/browser';
import { watchGl } from '../support/gl-watch';

/** Runs in the page. A rippled grid of `side` × `side` squares. */
async function timeLoad([format, side]) {
  const [row, triangles] = [side + 1, 2 * side * side];
  const position = Float32Array.from({ length: 3 * row * row }, (_, at) => {
    const [x, z] = [Math.floor(at / 3) % row, Math.floor(at / 3 / row)];
    return [x, 9 * Math.sin(x / 20) * Math.cos(z / 20), z][at % 3];
  });
  const index = Uint32Array.from({ length: 3 * triangles }, (_, at) => {
    const square = Math.floor(at / 6);
    return square + Math.floor(square / side) + [0, row, 1, 1, row, row + 1][at % 6];
  });
  const lines = (list, start, print) =>
    Array.from(
      { length: list.length / 3 },
      (_, at) => `${start}${print(list[3 * at])} ${print(list[3 * at + 1])} ${print(list[3 * at + 2])}\n`,
    ).join('');
  const decimal = (value) => value.toFixed(5);
  const writers = {
    obj: () => [lines(position, 'v ', decimal), lines(index, 'f ', (vertex) => vertex + 1)],
    ply: () => [
      `ply\nformat ascii 1.0\nelement vertex ${row * row}\nproperty float x\nproperty float y\nproperty float z\n`,
      `element face ${triangles}\nproperty list uchar int vertex_indices\nend_header\n`,
      lines(position, '', decimal),
      lines(index, '3 ', String),
    ],
    stl() {
      const view = new DataView(new ArrayBuffer(84 + 50 * triangles));
      view.setUint32(80, triangles, true);
      index.forEach((vertex, at) => {
        const start = 96 + 50 * Math.floor(at / 3) + 12 * (at % 3);
        for (let axis = 0; axis < 3; axis++) view.setFloat32(start + 4 * axis, position[3 * vertex + axis], true);
      });
      return [view];
    },
    gltf: () => [
      JSON.stringify({
        asset: { version: '2.0' },
        buffers: [{ uri: 'grid.bin', byteLength: position.byteLength + index.byteLength }],
        bufferViews: [
          { buffer: 0, byteLength: position.byteLength },
          { buffer: 0, byteOffset: position.byteLength, byteLength: index.byteLength },
        ],
        accessors: [
          { bufferView: 0, type: 'VEC3', componentType: 5126, count: row * row, min: [0, -9, 0], max: [side, 9, side] },
          { bufferView: 1, type: 'SCALAR', componentType: 5125, count: index.length },
        ],
        meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1 }] }],
        nodes: [{ mesh: 0 }],
      }),
    ],
  };
  const files = [new File(writers[format](), `grid.${format}`), new File([position, index], 'grid.bin')];
  const start = performance.now();
  const result = await hub.lab.load(files).then(JSON.stringify, ({ message }) => message);
  const opened = performance.now();
  const context = document.querySelector('canvas').getContext('webgl2');
  context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
  return `${format}: ${Math.round(opened - start)} ms, ${Math.round(performance.now() - start)} ms with its frame: ${result}`;
}

const [browser, server] = await Promise.all([launchBrowser(), serveSite()]);
for (const run of [
  ['gltf', 500],
  ['obj', 500],
  ['ply', 500],
  ['stl', 500],
  ['gltf', 1600],
  ['stl', 1010],
]) {
  const page = await browser.newPage({ viewport: { width: 720, height: 450 }, serviceWorkers: 'block' });
  await page.addInitScript(watchGl, true);
  await page.goto(`${server.url}?lab=1&quality=low`);
  await page.locator('.run').waitFor({ state: 'attached' });
  console.log(await page.evaluate(timeLoad, run));
  await page.close();
}
await browser.close();
server.close();
