/** The Content-Security-Policy of the built page. */
export const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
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
