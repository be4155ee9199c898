/** Pages in WebKitGTK, through its WebDriver, on a virtual display. */
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { needs } from './common.js';
import { startGroup } from './process-group.js';
import { findProgram } from './programs.js';
import { freePort } from './server.js';

const DRIVER = findProgram('WebKitWebDriver');
const XVFB_RUN = findProgram('xvfb-run');

export const NEEDS_WEBKIT = needs(
  DRIVER && XVFB_RUN,
  'needs WebKitGTK: install it (apt-get install webkit2gtk-driver xvfb xauth)',
);

/** A page for the length of a test. */
export async function openWebKit(t, url) {
  const port = await freePort();
  const driver = `http://127.0.0.1:${port}`;
  const send = async (path, body) => {
    const response = await fetch(driver + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  startGroup(t, () => [XVFB_RUN, '--auto-servernum', DRIVER, `--port=${port}`]);
  while (!(await fetch(`${driver}/status`).catch(() => false))) {
    await setTimeout(100, undefined, { signal: t.signal });
  }
  const capabilities = { alwaysMatch: { pageLoadStrategy: 'none' } };
  const { sessionId } = await send('/session', { capabilities });
  await send(`/session/${sessionId}/url`, { url });
}
