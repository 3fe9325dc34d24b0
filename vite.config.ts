import { readFileSync } from 'node:fs';
import { runnerImport, type Plugin, type UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';
import { previewLinks } from './src/offline/link-preview.ts';
import { nameRelay } from './src/offline/named-relay.ts';
import { offline } from './src/offline/vite-plugin.ts';
import { projects } from './tests/projects.ts';
import { SlowFirst } from './tests/support/sequencer.ts';

/** The typeface comes in through CSS, which Vite's list of licences does not see. */
const shipFontLicence: Plugin = {
  name: 'ship-font-licence',
  generateBundle() {
    const source = readFileSync('node_modules/@fontsource-variable/outfit/LICENSE');
    this.emitFile({ type: 'asset', fileName: 'license-outfit.txt', source });
  },
};

/** three has Draco's decoder as a classic script and a binary. As one module it needs no worker, fetch or `eval`. */
const dracoModule: Plugin = {
  name: 'draco-module',
  resolveId: (id) => (id === 'virtual:draco' ? '\0draco' : null),
  load(id) {
    if (id !== '\0draco') return null;
    const folder = 'node_modules/three/examples/jsm/libs/draco/gltf';
    const script = readFileSync(`${folder}/draco_wasm_wrapper.js`, 'utf8');
    const binary = readFileSync(`${folder}/draco_decoder.wasm`, 'base64');
    // With these names hidden, the script does not take itself to be in Node.
    return `export default function start(process, require, module, exports, define) {
        ${script}
        return DracoDecoderModule({ wasmBinary: Uint8Array.from(atob('${binary}'), (byte) => byte.charCodeAt(0)) });
      }`;
  },
  generateBundle() {
    // three does not carry the licence's text, which is the same for every project under it.
    const licence = readFileSync('node_modules/typescript/LICENSE', 'utf8');
    const source = `Draco, copyright The Draco Authors: https://github.com/google/draco\n\n${licence}`;
    this.emitFile({ type: 'asset', fileName: 'license-draco.txt', source });
  },
};

const site: UserConfig = {
  publicDir: 'assets/public',
  build: {
    target: 'es2023',
    chunkSizeWarningLimit: 800,
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    // three is apart from our code, so that an update seldom fetches it again. Ours compresses better in one piece.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'three', test: /node_modules[\\/]three[\\/]build/ },
            // The service worker is an entry too, and must not run in the page.
            { name: 'hub', tags: ['$initial'], test: (id) => !id.endsWith('service-worker.ts') },
          ],
        },
      },
    },
  },
  plugins: [shipFontLicence, dracoModule, offline, nameRelay, previewLinks],
};

const command: UserConfig = {
  build: {
    outDir: 'dist/cli',
    license: { fileName: 'licenses.md' },
    rolldownOptions: { output: { entryFileNames: 'facet-arcade.js' } },
  },
  // An installed command can count on its `dependencies` alone.
  ssr: { noExternal: true, external: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies) },
};

/** `facet-arcade/vite`. A new project copies the library's folder alone, so this needs nothing outside it. */
const vitePlugin: UserConfig = {
  build: { outDir: 'dist/lib/vite', license: { fileName: 'licenses.md' } },
  ssr: { noExternal: true },
};

const library: UserConfig = {
  build: {
    target: 'es2023',
    outDir: 'dist/lib',
    minify: false,
    license: { fileName: 'licenses.md' },
    lib: { entry: { index: 'src/index.ts', sdk: 'src/sdk/index.ts' }, formats: ['es'], cssFileName: 'style' },
    rolldownOptions: {
      external: /^three($|\/)/,
      // Vite takes the styles out of a library's code, and leaves nothing that imports them.
      output: { postBanner: ({ fileName }) => (fileName === 'index.js' ? "import './style.css';" : '') },
    },
  },
  plugins: [shipFontLicence, dracoModule],
};

/** A configuration file cannot import the relay's sources itself, since they leave out their extensions. */
async function relay(): Promise<Plugin[]> {
  const { module } = await runnerImport<{ relay(): Plugin[] }>('./src/cli/relay/vite-plugin.ts');
  return module.relay();
}

export default defineConfig(({ command: task, isSsrBuild, mode }) => ({
  base: './',
  publicDir: false,
  worker: { format: 'es' as const },
  test: { projects, sequence: { sequencer: SlowFirst } },
  ...(isSsrBuild ? (mode === 'library' ? vitePlugin : command) : mode === 'library' ? library : site),
  ...(task === 'serve' && mode !== 'test' && { plugins: [...site.plugins!, relay()] }),
}));
