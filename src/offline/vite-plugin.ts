import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { PREVIEW_FOLDER } from './link-preview.ts';
import { namedRelay } from './named-relay.ts';
import { policyWith } from './policy.ts';
import type { Release } from './release.ts';

const [PAGE, WORKER] = ['index.html', 'sw.js'];
const CHARSET = '<meta charset="utf-8" />';
const UNSTAMPED = 'UNSTAMPED';

const digest = (content: string | Buffer, encoding: 'base64' | 'hex'): string =>
  createHash('sha256').update(content).digest(encoding);

function describeRelease(folder: string): Release {
  const digests = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => statSync(join(folder, path)).isFile() && !path.startsWith(PREVIEW_FOLDER))
    .sort()
    .map((path) => [path, `sha256-${digest(readFileSync(join(folder, path)), 'base64')}`] as const);
  return {
    id: digest(JSON.stringify(digests), 'hex').slice(0, 16),
    // Hosts keep files such as `.htaccess` and `_headers` to themselves.
    files: Object.fromEntries(digests.filter(([path]) => path !== PAGE && path !== WORKER && !/^[._]/.test(path))),
  };
}

/** Builds the service worker with the list of files, and gives the page its policy and the stamp of its release. */
export const offline: Plugin = {
  name: 'offline',
  apply: 'build',
  buildStart() {
    this.emitFile({ type: 'chunk', id: 'src/offline/service-worker.ts', fileName: WORKER });
  },
  transformIndexHtml: (page) =>
    page.replace(
      CHARSET,
      `${CHARSET}
    <meta http-equiv="Content-Security-Policy" content="${policyWith(namedRelay())}" />
    <meta name="release" content="${UNSTAMPED}" />`,
    ),
  writeBundle({ dir = '' }) {
    const release = describeRelease(dir);
    const rewrite = (path: string, change: (content: string) => string): void =>
      writeFileSync(join(dir, path), change(readFileSync(join(dir, path), 'utf8')));
    rewrite(PAGE, (page) => page.replace(UNSTAMPED, release.id));
    rewrite(WORKER, (code) => `const RELEASE = ${JSON.stringify(release)};\n${code}`);
  },
};
