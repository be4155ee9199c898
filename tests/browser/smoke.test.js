// Plain ES modules and bundles, in a page and in a worker, under script-src 'self' 'wasm-unsafe-eval'.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { staticFiles } from '../../examples/playground/static-files.js';
import { NEEDS_CHROMIUM, openPage } from '../support/browser.js';
import { cases, ROOT, scratchFolder } from '../support/common.js';
import { NEEDS_FIREFOX, openFirefox } from '../support/firefox.js';
import { listen } from '../support/server.js';
import { NEEDS_WEBKIT, openWebKit } from '../support/webkit.js';

const { digest } = cases('images').find(
  ({ photo, options }) => photo === 'chelsea.png' && options.resize.shortest,
);
const EXPECTED = {
  isolated: false,
  afterGrowth: 7,
  halves: [0x3800, 0x4800],
  digest,
  shape: [1, 3, 224, 224],
  isScaled: true,
};

const PAGES = 'tests/browser/pages';

/** Each puts the smoke test's scripts into a folder. */
const BUILDS = {
  'plain modules': (folder) => cpSync(join(ROOT, 'js'), join(folder, 'js'), { recursive: true }),
  'an esbuild bundle': (folder) =>
    esbuild.build({
      entryPoints: [join(ROOT, PAGES, 'smoke.js')],
      outdir: join(folder, PAGES),
      bundle: true,
      minify: true,
      format: 'esm',
    }),
  'a Vite bundle': (folder) =>
    vite.build({
      root: join(ROOT, PAGES),
      logLevel: 'error',
      build: {
        outDir: join(folder, PAGES),
        emptyOutDir: false,
        lib: { entry: 'smoke.js', formats: ['es'], fileName: () => 'smoke.js' },
      },
    }),
};

async function smokeTest(t, open, build) {
  const folder = scratchFolder(t);
  for (const part of [PAGES, 'examples/photos']) {
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  }
  await build(folder);
  const serveFile = staticFiles([''], pathToFileURL(`${folder}/`));
  let report;
  const reported = new Promise((resolve) => (report = resolve));
  const origin = await listen(t, (request, response) => {
    if (request.method === 'POST') report(json(request).finally(() => response.end()));
    else serveFile(request, response);
  });
  await open(t, `${origin}/${PAGES}/smoke.html`);
  assert.deepEqual(await Promise.race([reported, once(t.signal, 'abort')]), [EXPECTED, EXPECTED]);
}

const ENGINES = [
  ['Chromium', NEEDS_CHROMIUM, openPage],
  ['Firefox', NEEDS_FIREFOX, openFirefox],
  ['WebKit', NEEDS_WEBKIT, openWebKit],
];
for (const [engine, needs, open] of ENGINES) {
  for (const [form, build] of Object.entries(BUILDS)) {
    test(
      `${engine} gives Pillow's bytes for a photo, from ${form}`,
      { ...needs, timeout: 120000 },
      (t) => smokeTest(t, open, build),
    );
  }
}
