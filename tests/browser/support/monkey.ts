/** Runs in the page: makes `count` seeded moves, and returns how many it made. */
export async function monkey({ seed, count }) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const fire = (target, type) => target.dispatchEvent(new Event(type, { bubbles: true }));
  const PLAYING = 'ArrowUp ArrowDown ArrowLeft ArrowRight KeyW KeyA KeyS KeyD Space Enter KeyU KeyI KeyJ Numpad8'.split(
    ' ',
  );
  const OTHERS = 'KeyP KeyC KeyX KeyH KeyM KeyG KeyF Tab Backspace Delete Digit1 Digit3 KeyZ Home ShiftRight'.split(
    ' ',
  );
  const WORDS = ['', '0', '-1', '0.5', '7', '1e9', 'NaN', '#ff00aa', '<b>é', '0 1 2\n1 0', 'x'.repeat(300)];

  const press = (code) => {
    key('keydown', code);
    if (random() < 0.8) key('keyup', code);
  };
  const point = () => {
    const place = { clientX: random() * innerWidth, clientY: random() * innerHeight, pointerId: 1, bubbles: true };
    const canvas = document.querySelector('canvas');
    const send = (type, more) => canvas.dispatchEvent(new PointerEvent(type, { ...place, ...more }));
    send('pointermove');
    send('pointerdown', { buttons: 1, button: random() < 0.9 ? 0 : 2 });
    if (random() < 0.3) send('pointermove', { buttons: 1, clientX: random() * innerWidth });
    send(random() < 0.95 ? 'pointerup' : 'pointercancel');
    if (random() < 0.1) canvas.dispatchEvent(new WheelEvent('wheel', { ...place, deltaY: random() * 400 - 200 }));
  };
  const work = (control) => {
    if (!control) return;
    control.focus();
    if (control.matches('button, summary, [type=checkbox], [type=radio]')) return control.click();
    if (control.matches('select')) control.selectedIndex = Math.floor(random() * control.length);
    else if (control.type === 'range') control.value = +control.min + random() * (control.max - control.min);
    else control.value = control.type === 'color' ? '#22cc88' : pick(WORDS);
    fire(control, 'input');
    fire(control, 'change');
    control.blur();
  };
  const controls = (scope) => all(`${scope} :is(button, summary, select, textarea, input:not([type=file])):enabled`);
  const onScreen = () => controls(document.querySelector('dialog') ? 'dialog' : '#app');
  // Weights. Whatever may build a new scene is slow in software, and so is rare.
  const MOVES = [
    [650, () => press(pick(PLAYING))],
    [90, () => press(pick(OTHERS))],
    [180, point],
    [64, () => work(pick(controls('.lil-gui')))],
    [14, () => work(pick(onScreen()))],
    [2, () => press(pick(['Escape', 'KeyR', 'PageDown']))],
  ].flatMap(([weight, move]) => Array(weight).fill(move));

  let made = 0;
  while (made < count) {
    pick(MOVES)();
    if (++made % 10 === 0) display.frame(pick([30, 60, 144]));
    // Whatever was set loading goes on, and may arrive between any two moves.
    if (made % 25 === 0) await new Promise((resume) => setTimeout(resume));
  }
  return made;
}
