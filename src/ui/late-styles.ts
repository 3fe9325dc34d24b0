/**
 * Vite asks for the style sheet of a part that loads on demand only once, so a second try would bring the part without
 * it. This returns a function that asks again for every sheet that has failed, and rejects if one fails anew.
 */
export function watchStyleSheets(): () => Promise<unknown> {
  const failed = new Set<HTMLLinkElement>();
  document.head.addEventListener(
    'error',
    ({ target }) => target instanceof HTMLLinkElement && target.rel === 'stylesheet' && failed.add(target),
    true,
  );
  const askAgain = (link: HTMLLinkElement): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const again = link.cloneNode() as HTMLLinkElement;
      again.addEventListener('load', resolve);
      again.addEventListener('error', () => reject(new Error(`${link.href} could not be loaded`)));
      failed.delete(link);
      link.replaceWith(again);
    });
  return () => Promise.all([...failed].map(askAgain));
}
