import { STEP_X, type Direction } from '../core/grid';

const CONTROLS = 'button:not(:disabled), input:not([type=file]), select, a[href]';

/** How far one control is from another in a direction. One that is not in line counts as much further. */
function distance(from: DOMRect, to: DOMRect, direction: Direction): number {
  const ahead = [from.top - to.bottom, to.left - from.right, to.top - from.bottom, from.left - to.right][direction]!;
  const isAcross = STEP_X[direction] !== 0;
  const [start, end] = isAcross ? (['top', 'bottom'] as const) : (['left', 'right'] as const);
  const aside = Math.max(0, to[start] - from[end], from[start] - to[end]);
  return ahead < -2 ? Infinity : ahead + aside * (isAcross ? 8 : 2) + Math.abs(to[start] - from[start]) / 100;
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

/** Moves the focus to the nearest control that lies in a direction on screen. A slider or list takes left and right itself. */
export function moveFocus(direction: Direction): void {
  const from = focusedControl();
  if (from instanceof HTMLInputElement && from.type === 'range' && STEP_X[direction] !== 0) {
    from.stepUp(STEP_X[direction]);
    from.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  if (from instanceof HTMLSelectElement && STEP_X[direction] !== 0) {
    const index = from.selectedIndex + STEP_X[direction];
    // At either end the focus moves on instead.
    if (from.options[index]) {
      from.selectedIndex = index;
      return void from.dispatchEvent(new Event('change', { bubbles: true }));
    }
  }
  const controls = [...(scope()?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
  let best = from ?? scope()?.querySelector<HTMLElement>('.primary, .game') ?? controls[0];
  let shortest = Infinity;
  for (const control of from ? controls : []) {
    const way = distance(from!.getBoundingClientRect(), control.getBoundingClientRect(), direction);
    if (way < shortest) [best, shortest] = [control, way];
  }
  best?.focus({ focusVisible: true } as FocusOptions);
}
