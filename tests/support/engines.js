/** One way to run functions in a page of Chromium, Firefox or WebKitGTK. */
import { EventEmitter, once } from 'node:events';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { staticFiles } from '../../examples/playground/static-files.js';
import { NEEDS_CHROMIUM, openPage } from './browser.js';
import { NEEDS_FIREFOX, openFirefox } from './firefox.js';
import { listen } from './server.js';
import { NEEDS_WEBKIT, openWebKit } from './webkit.js';

const ENGINES = {
  chromium: { needs: NEEDS_CHROMIUM, open: openPage },
  firefox: { needs: NEEDS_FIREFOX, open: openFirefox },
  webkit: { needs: NEEDS_WEBKIT, open: openWebKit },
};

/**
 * Opens a page for the length of a test, and gives `evaluate(fn, ...args)`, which calls `fn` there.
 * Arguments and results are JSON. The page imports each call as a module, so it needs no `eval`.
 * `preferences` are Firefox's.
 */
export async function openEngine(t, name, preferences) {
  const serveFile = staticFiles(['js/', 'examples/', 'tests/']);
  const page = new EventEmitter();
  let script;
  const origin = await listen(t, async (request, response) => {
    if (request.method === 'POST') page.emit('report', await json(request), response);
    else if (!request.url.startsWith('/call/')) serveFile(request, response);
    else response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(script);
  });
  const nextReport = () => once(page, 'report', { signal: t.signal });
  // The page waits for the answer to its last report, which tells it that a call is ready.
  let [[, waiting]] = await Promise.all([
    nextReport(),
    ENGINES[name].open(t, `${origin}/tests/browser/pages/calls.html`, preferences),
  ]);
  return async (fn, ...args) => {
    script = `export default () => (${fn})(...${JSON.stringify(args)});`;
    waiting.end();
    const [{ value, error }, response] = await nextReport();
    waiting = response;
    if (error) throw new Error(`in ${name}: ${error}`);
    return value;
  };
}

/** Runs each of `checks` in every engine. They get `evaluate`, the engine's name and their test. */
export function testInEngines(title, checks) {
  for (const [name, { needs }] of Object.entries(ENGINES)) {
    test(`${title} in ${name}`, { ...needs, timeout: 300000 }, async (t) => {
      const evaluate = await openEngine(t, name);
      for (const [behaviour, check] of Object.entries(checks)) {
        await t.test(behaviour, (subtest) => check(evaluate, name, subtest));
      }
    });
  }
}
