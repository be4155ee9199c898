// Plain ES modules, in a page and in a worker, under script-src 'self' 'wasm-unsafe-eval'.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { staticFiles } from '../../examples/playground/static-files.js';
import { NEEDS_CHROMIUM, openPage } from '../support/browser.js';
import { cases } from '../support/common.js';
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

async function smokeTest(t, open) {
  const serveFile = staticFiles(['js/', 'examples/', 'tests/browser/pages/']);
  let report;
  const reported = new Promise((resolve) => (report = resolve));
  const origin = await listen(t, (request, response) => {
    if (request.method === 'POST') report(json(request).finally(() => response.end()));
    else serveFile(request, response);
  });
  await open(t, `${origin}/tests/browser/pages/smoke.html`);
  assert.deepEqual(await Promise.race([reported, once(t.signal, 'abort')]), [EXPECTED, EXPECTED]);
}

test("Chromium gives Pillow's bytes for a photo", { ...NEEDS_CHROMIUM, timeout: 120000 }, (t) =>
  smokeTest(t, openPage),
);

test("Firefox gives Pillow's bytes for a photo", { ...NEEDS_FIREFOX, timeout: 120000 }, (t) =>
  smokeTest(t, openFirefox),
);

test("WebKit gives Pillow's bytes for a photo", { ...NEEDS_WEBKIT, timeout: 120000 }, (t) =>
  smokeTest(t, openWebKit),
);
