import { STEP_X, STEP_Y, type Direction } from '../core/grid';

const CONTROLS = 'button:not(:disabled), input:not([type=file]), select, a[href]';

function centre(element: Element): { x: number; y: number } {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** The part of the page that arrows and pads move about in. */
function scope(): Element | null {
  return document.querySelector('dialog[open]') ?? document.querySelector('.card, .menu');
}

/** The focused control, if it is one of those that `moveFocus` reaches. */
export function focusedControl(): HTMLElement | null {
  const active = document.activeElement;
  return active instanceof HTMLElement && active.matches(CONTROLS) && scope()?.contains(active) ? active : null;
}

/** Moves the focus to the nearest control that lies in a direction on screen. A slider takes left and right itself. */
export function moveFocus(direction: Direction): void {
  const from = focusedControl();
  if (from instanceof HTMLInputElement && from.type === 'range' && STEP_X[direction] !== 0) {
    from.stepUp(STEP_X[direction]);
    from.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  const controls = [...(scope()?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
  let best = from ?? scope()?.querySelector<HTMLElement>('.primary, .game') ?? controls[0];
  let shortest = Infinity;
  for (const control of from ? controls : []) {
    const [x, y] = [centre(control).x - centre(from!).x, centre(control).y - centre(from!).y];
    const ahead = x * STEP_X[direction] + y * STEP_Y[direction];
    const aside = Math.abs(x * STEP_Y[direction] + y * STEP_X[direction]);
    const distance = ahead + aside * (STEP_X[direction] === 0 ? 0.3 : 4);
    if (ahead > 4 && distance < shortest) [best, shortest] = [control, distance];
  }
  best?.focus({ focusVisible: true } as FocusOptions);
}
