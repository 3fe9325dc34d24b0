function textArea(): HTMLTextAreaElement | null {
  return document.querySelector('.editor textarea');
}

/** Lines count from 0. One that shows already stays where it is. */
function scrollToLine(area: HTMLTextAreaElement, index: number): void {
  const pitch = parseFloat(getComputedStyle(area).lineHeight);
  const top = index * pitch;
  if (top >= area.scrollTop && top + 1.5 * pitch <= area.scrollTop + area.clientHeight) return;
  area.scrollTop = top + (pitch - area.clientHeight) / 2;
}

/** Selects a line, counted from 1. Without one, the caret goes to the end, where what is missing can be typed. */
export function selectLine(line: number | null): void {
  const area = textArea();
  if (!area) return;
  const lines = area.value.split('\n');
  const index = Math.min(line ?? Infinity, lines.length) - 1;
  const start = lines.slice(0, index).reduce((sum, { length }) => sum + length + 1, 0);
  const end = start + lines[index]!.length;
  area.focus();
  area.setSelectionRange(line === null ? end : start, end);
  scrollToLine(area, index);
}

/** Shows where the text first differs from an earlier one, and puts the caret there if the text has the focus. */
export function showChangeFrom(before: string): void {
  const area = textArea();
  if (!area || area.value === before) return;
  const now = area.value;
  let at = 0;
  while (now[at] === before[at]) at++;
  const caret = at + Math.max(0, now.length - before.length);
  if (document.activeElement === area) area.setSelectionRange(caret, caret);
  scrollToLine(area, now.slice(0, at).split('\n').length - 1);
}
