/** Calls `advance` with the seconds since the frame before. Time spent in a hidden tab does not count. */
export function onEveryFrame(advance: (seconds: number) => void): void {
  let previous: number | undefined;
  document.addEventListener('visibilitychange', () => (previous = undefined));
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    const seconds = (now - (previous ?? now)) / 1000;
    previous = now;
    if (!document.hidden) advance(seconds);
  });
}
