/**
 * Runs in the page before its scripts, and takes the display's place once `display.take()` is called: from then on,
 * a frame comes only from `display.frame(hertz)`, which returns the milliseconds of script that it took.
 */
export function holdFrames() {
  const realFrame = requestAnimationFrame.bind(window);
  let [waiting, running] = [[], []];
  let isTaken = false;
  let now = 0;
  const run = () => {
    const due = waiting;
    waiting = running;
    running = due;
    for (let index = 0; index < due.length; index++) due[index](now);
    due.length = 0;
  };
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  realFrame(function follow(time) {
    if (isTaken) return;
    realFrame(follow);
    now = time;
    run();
  });
  window.display = {
    take: () => void (isTaken = true),
    frame(hertz = 60) {
      now += 1000 / hertz;
      const began = performance.now();
      run();
      return performance.now() - began;
    },
  };
}

/** Runs in the page before its scripts. Nobody watches it, so it gets twenty frames a second and no CSS animation. */
export function spareFrames() {
  const realFrame = requestAnimationFrame.bind(window);
  const waiting = [];
  const run = (time) => waiting.splice(0).forEach((callback) => callback(time));
  window.requestAnimationFrame = (callback) => {
    if (waiting.push(callback) === 1) setTimeout(() => realFrame(run), 40);
  };
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { animation-duration: 0s !important; animation-delay: 0s !important }');
  document.adoptedStyleSheets = [sheet];
}
