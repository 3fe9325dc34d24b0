/** Whether the page is in a frame of another, such as a slide. */
export function isFramed(): boolean {
  return globalThis.parent !== globalThis.self;
}
