/**
 * Runs a suite's `measure(host)` in an engine of its own, so that no suite inherits another's heap.
 * In Node, `host.python` is the path of a Python with the reference libraries. In Chromium,
 * `host.modulesUrl` is where bench/node_modules is served; so are /build/bench/, /examples/photos/
 * and /tests/.
 */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { staticFiles } from '../examples/playground/static-files.js';
import { CHROMIUM_OPTIONS } from '../tests/support/programs.js';
import { inRepository } from './disk.js';

async function inNode(name) {
  const child = fork(inRepository('bench/child.js'), [name]);
  let result;
  child.on('message', (message) => (result = message));
  await once(child, 'close');
  if (result === undefined) throw new Error(`the suite ${name} failed`);
  return { engine: `Node ${process.versions.node}`, result };
}

async function inChromium(name) {
  await build({
    entryPoints: [inRepository(`bench/suites/${name}.js`)],
    outfile: inRepository('build/bench/suite.js'),
    bundle: true,
    format: 'esm',
    external: ['node:*', 'sharp'],
    logLevel: 'error',
  });
  const serveFile = staticFiles([
    'build/bench/',
    'bench/node_modules/',
    'examples/photos/',
    'tests/',
  ]);
  // Isolation gives the page a precise clock.
  const isolation = {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
    'Content-Type': 'text/html',
  };
  const server = createServer((request, response) =>
    request.url === '/' ? response.writeHead(200, isolation).end() : serveFile(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch(CHROMIUM_OPTIONS);
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const result = await page.evaluate(async () =>
      (await import('/build/bench/suite.js')).measure({ modulesUrl: '/bench/node_modules' }),
    );
    return { engine: `Chromium ${parseInt(browser.version())}`, result };
  } finally {
    await browser.close();
    server.close();
  }
}

export const ENGINES = { node: inNode, chromium: inChromium };
