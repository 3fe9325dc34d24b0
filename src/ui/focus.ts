import { STEP_X, STEP_Y, type Direction } from '../core/grid';

const CONTROLS = ':is(button, input:not([type=file]), select, summary, a[href]):not(:disabled, [tabindex="-1"])';
/** What stands beside a game in play, and so has to be entered. */
export const ASIDES = '.sidebar, .sheet';
/** Of a scrolling box's height. */
const SCROLL_STEP = 0.6;

/** How far one control is from another in a direction. One that is not in line counts as much further. */
function distance(from: DOMRect, to: DOMRect, direction: Direction): number {
  const ahead = [from.top - to.bottom, to.left - from.right, to.top - from.bottom, from.left - to.right][direction]!;
  const isAcross = STEP_X[direction] !== 0;
  const [start, end] = isAcross ? (['top', 'bottom'] as const) : (['left', 'right'] as const);
  const aside = Math.max(0, to[start] - from[end], from[start] - to[end]);
  return ahead < -2 ? Infinity : ahead + aside * (isAcross ? 8 : 2) + Math.abs(to[start] - from[start]) / 100;
}

/** The parts of the page that arrows and pads move about in, the main one first. */
function scopes(): Element[] {
  const dialog = document.querySelector('dialog[open]');
  if (dialog) return [dialog];
  return ['.card, .menu', ASIDES, '.messages'].flatMap((selector) => [...document.querySelectorAll(selector)]);
}

function controlsIn(parts: readonly Element[]): HTMLElement[] {
  const controls = parts.flatMap((part) => [...part.querySelectorAll<HTMLElement>(CONTROLS)]);
  return controls.filter((control) => control.checkVisibility?.({ visibilityProperty: true }) ?? true);
}

function focus(control: HTMLElement | undefined): void {
  control?.focus({ focusVisible: true, preventScroll: true } as FocusOptions);
  control?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** The focused control, if it is one of those that `moveFocus` reaches. */
export function focusedControl(): HTMLElement | null {
  const active = document.activeElement;
  if (!(active instanceof HTMLElement) || !active.matches(CONTROLS)) return null;
  return scopes().some((part) => part.contains(active)) ? active : null;
}

export function focusAside(): void {
  focus(controlsIn([...document.querySelectorAll(ASIDES)]).find((control) => control.ariaDisabled !== 'true'));
}

function announce(control: HTMLElement): true {
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Steps a slider, a number or a list, and returns whether it changed. */
function adjust(control: HTMLElement, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    const options = [...control.options].filter(({ disabled, selected }) => selected || !disabled);
    const next = options[options.findIndex(({ selected }) => selected) + step];
    return next !== undefined && (next.selected = true) && announce(control);
  }
  if (!(control instanceof HTMLInputElement) || !['range', 'number'].includes(control.type)) return false;
  const { value, min, max } = control;
  if (control.step === 'any') control.valueAsNumber += (step * (Number(max) - Number(min) || 20)) / 20;
  else control.stepUp(step);
  return control.value !== value && announce(control);
}

/** A script cannot open a list, so a press takes its next choice, and after the last the first. */
export function pressFocused(): void {
  const control = focusedControl();
  if (!(control instanceof HTMLSelectElement)) control?.click();
  else if (!adjust(control, 1)) adjust(control, 1 - control.querySelectorAll('option:not(:disabled)').length);
}

/** The nearest box round an element that can scroll further up (-1) or down (1). */
function scrollerOf(element: Element | null | undefined, way: number): Element | undefined {
  if (!element) return undefined;
  const { scrollTop, scrollHeight, clientHeight } = element;
  const room = way < 0 ? scrollTop : scrollHeight - clientHeight - scrollTop;
  if (room > 1 && /auto|scroll/.test(getComputedStyle(element).overflowY)) return element;
  return element.matches('dialog') ? undefined : scrollerOf(element.parentElement, way);
}

/** Scrolls what is being read, and returns whether that is longer than its box. */
export function scrollScope(pixels: number): boolean {
  const from = focusedControl() ?? document.querySelector('dialog[open], .card, .menu');
  scrollerOf(from, Math.sign(pixels))?.scrollBy(0, pixels);
  return Boolean(scrollerOf(from, 1) ?? scrollerOf(from, -1));
}

/** Text between and after the controls is read on the way: the box scrolls until the next control is near. */
function scrollTowards(from: Element, to: Element | undefined, way: number): boolean {
  const scroller = scrollerOf(from, way);
  if (!scroller) return false;
  const [box, next] = [scroller.getBoundingClientRect(), to?.getBoundingClientRect()];
  const step = box.height * SCROLL_STEP;
  if (next && (way > 0 ? next.top - box.bottom : box.top - next.bottom) < step) return false;
  scroller.scrollBy(0, way * step);
  return true;
}

/** Moves the focus to the nearest control that lies in a direction on screen. A slider or list takes left and right itself. */
export function moveFocus(direction: Direction): void {
  const from = focusedControl();
  const controls = controlsIn(scopes());
  if (!from) {
    const main = controlsIn(scopes().slice(0, 1));
    return focus(main.find((control) => control.matches('.primary, .game')) ?? controls[0]);
  }
  // At either end of a list the focus moves on instead.
  if (STEP_X[direction] !== 0 && (adjust(from, STEP_X[direction]) || from.matches('[type=range]'))) return;
  let best: HTMLElement | undefined;
  let shortest = Infinity;
  for (const control of controls) {
    const way = distance(from.getBoundingClientRect(), control.getBoundingClientRect(), direction);
    if (way < shortest) [best, shortest] = [control, way];
  }
  if (STEP_Y[direction] === 0 || !scrollTowards(from, best, STEP_Y[direction])) focus(best);
}
