declare const trustedTypes:
  { createPolicy(name: string, rules: { createScriptURL(url: string): string | null }): unknown } | undefined;

/** Under Trusted Types a worker starts only from an address that a policy has passed: here, any in the site's folder. */
export function allowOwnWorkers(): void {
  if (typeof trustedTypes === 'undefined') return;
  const folder = new URL('.', location.href).href;
  trustedTypes.createPolicy('default', {
    createScriptURL: (url) => (new URL(url, folder).href.startsWith(folder) ? url : null),
  });
}
