/** The Content-Security-Policy of the built page. */
export const POLICY = [
  "default-src 'none'",
  // The Draco and meshopt decoders are WebAssembly. This lets no text run as JavaScript.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  // lil-gui's style sheet holds its icon font.
  "font-src 'self' data:",
  "manifest-src 'self'",
  // As a header the policy also binds the service worker, which fetches the files.
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
  'trusted-types lit-html default',
].join('; ');

/** A page that names a relay may connect to that too. */
export const policyWith = (relay: URL | null): string =>
  relay ? POLICY.replace("connect-src 'self'", `$& ${relay.origin}`) : POLICY;
