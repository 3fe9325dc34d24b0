/** Real touches, through the browser's own input. A finger keeps its number from `down` to `up`. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const places = new Map();
  const points = () => [...places].map(([id, [x, y]]) => ({ id, x, y }));
  const send = (type, touchPoints = points()) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const fingers = {
    /** Takes places by finger, such as `{ 0: [x, y] }`. */
    async down(given) {
      for (const [id, at] of Object.entries(given)) places.set(Number(id), at);
      await send('touchStart');
    },
    async move(given) {
      for (const [id, at] of Object.entries(given)) places.set(Number(id), at);
      await send('touchMove');
      // The page gets a move with its next frame.
      await page.evaluate(() => new Promise(requestAnimationFrame));
    },
    async up(id) {
      const lifted = points().filter((point) => id === undefined || point.id === id);
      for (const point of lifted) places.delete(point.id);
      await send('touchEnd', lifted);
    },
    async tap(at, id = 9) {
      await fingers.down({ [id]: at });
      await fingers.up(id);
    },
  };
  return fingers;
}
