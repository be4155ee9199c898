// Plain ES modules, in a page and in a worker, under script-src 'self' 'wasm-unsafe-eval'.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { staticFiles } from '../../examples/playground/static-files.js';
import { NEEDS_CHROMIUM, openPage } from '../support/browser.js';
import { cases, needs, scratchFolder } from '../support/common.js';
import { FIREFOX } from '../support/programs.js';
import { listen } from '../support/server.js';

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

async function smokeTest(t, visit) {
  const serveFile = staticFiles(['js/', 'examples/', 'tests/browser/pages/']);
  let report;
  const reported = new Promise((resolve) => (report = resolve));
  const origin = await listen(t, (request, response) => {
    if (request.method === 'POST') report(json(request).finally(() => response.end()));
    else serveFile(request, response);
  });
  const stop = await visit(`${origin}/tests/browser/pages/smoke.html`);
  try {
    assert.deepEqual(await Promise.race([reported, once(t.signal, 'abort')]), [EXPECTED, EXPECTED]);
  } finally {
    await stop?.();
  }
}

test("Chromium gives Pillow's bytes for a photo", { ...NEEDS_CHROMIUM, timeout: 120000 }, (t) =>
  smokeTest(t, async (url) => void (await openPage(t, url))),
);

const NEEDS_FIREFOX = needs(
  FIREFOX,
  'needs Firefox: install it (apt-get install firefox-esr), or set FIREFOX to its path',
);
/** Keeps a new profile from calling any server but ours. */
const QUIET = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'datareporting.policy.dataSubmissionEnabled': false,
  'termsofuse.bypassNotification': true,
  'browser.preonboarding.enabled': false,
};

test("Firefox gives Pillow's bytes for a photo", { ...NEEDS_FIREFOX, timeout: 120000 }, (t) =>
  smokeTest(t, (url) => {
    const profile = scratchFolder(t);
    writeFileSync(
      join(profile, 'user.js'),
      Object.entries(QUIET)
        .map(([name, value]) => `user_pref("${name}", ${value});\n`)
        .join(''),
    );
    const firefox = spawn(FIREFOX, ['--headless', '--no-remote', '--profile', profile, url], {
      stdio: 'ignore',
      detached: true,
      env: { ...process.env, HOME: profile },
    });
    const exited = once(firefox, 'exit');
    return () => process.kill(-firefox.pid, 'SIGKILL') && exited;
  }),
);
