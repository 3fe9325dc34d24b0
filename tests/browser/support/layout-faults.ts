/** Runs in the page, and lists what is cut, covered, out of reach or too small for a finger. */
export function layoutFaults() {
  const faults = new Set();
  const scope = document.querySelector('dialog[open], :popover-open, .class-link') ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().height > 1;
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) =>
    `${element.localName}.${element.classList[0] ?? ''} "${(element.ariaLabel ?? element.textContent).trim().slice(0, 20)}"`;
  const windowBox = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const fitsAcross = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const fits = (inner, outer) =>
    fitsAcross(inner, outer) && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;

  const CONTROLS = 'button, select, summary, textarea, input:not([type=checkbox]), label:has([type=checkbox])';
  const WORDS = 'h1, h2, dt, dd, kbd, .caption > *, .menu img, .card p, .sheet p';
  for (const element of all(`${CONTROLS}, ${WORDS}`)) {
    const box = boxOf(element);
    // What a box scrolls to is in reach.
    let [scrolls, scrollsAcross] = [false, false];
    for (let outer = element.parentElement; outer !== document.body; outer = outer.parentElement) {
      const { overflowY, overflowX, position } = getComputedStyle(outer);
      scrolls ||= overflowY === 'auto';
      scrollsAcross ||= overflowX === 'scroll';
      if (overflowY !== 'visible' && !scrollsAcross && !(scrolls ? fitsAcross : fits)(box, boxOf(outer)))
        faults.add(`${nameOf(element)} is cut by ${nameOf(outer)}`);
      if (position === 'fixed') break;
    }
    if (!scrollsAcross && !(scrolls ? fitsAcross : fits)(box, windowBox))
      faults.add(`${nameOf(element)} is outside the window`);
    if (element.matches('h1, h2, dd, button:not(.game, .touch-pad *)') && element.scrollWidth > element.clientWidth + 1)
      faults.add(`${nameOf(element)} is too narrow for its words`);
    if (matchMedia('(pointer: coarse)').matches && element.matches(CONTROLS) && Math.min(box.width, box.height) < 43.5)
      faults.add(`${nameOf(element)} is under 44 px`);
  }

  const plates = all(
    `.place, .readouts, .tools, .hints, .banner, .side, .sidebar, .palette, .play-area, .class-bar, .lil-auto-place,
    .menu h1, .menu nav, .game`,
  );
  // Both lie over the picture on purpose: the one for a moment, the other in a corner of the menu.
  const mayOverlap = (a, b) =>
    (a.matches('.banner') && b.matches('.play-area')) || (a.matches('.lil-gui') && b.matches('.game'));
  for (const [at, a] of plates.entries()) {
    if (!fits(boxOf(a), windowBox)) faults.add(`${nameOf(a)} is outside the window`);
    for (const b of plates.slice(at + 1)) {
      const [one, other] = [boxOf(a), boxOf(b)];
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (Math.min(across, down) > 1 && !a.contains(b) && !mayOverlap(a, b) && !mayOverlap(b, a))
        faults.add(`${nameOf(a)} overlaps ${nameOf(b)}`);
    }
  }

  for (const main of all(':is(.card, .desk) > .primary'))
    if (!fits(boxOf(main), boxOf(main.parentElement))) faults.add(`${nameOf(main)} is below the fold`);
  for (const { width, height } of all('.play-area').map(boxOf))
    if (Math.min(width, height) < 150) faults.add(`the play area is only ${width | 0} by ${height | 0}`);
  return [...faults];
}
