// Usage: node run.js [NAME,...]
// Names are suites, or `node` or `chromium` for one engine. A whole run also rewrites the figures in
// docs/performance.md and the chart.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { cpus } from 'node:os';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { staticFiles } from '../examples/playground/static-files.js';
import { scope } from '../js/index.js';
import { CHROMIUM, CHROMIUM_OPTIONS } from '../tests/support/programs.js';
import { chart } from './chart.js';
import { assertClose, median, race } from './measure.js';
import { report } from './report.js';
import { runSuites, SUITES } from './suites/index.js';
import * as NODE_SUITES from './suites/node.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const { PYTHON = '' } = process.env;

/** Takes turns with a Python process, which reports its own time. */
async function racePillow(job) {
  const data = job.input();
  const python = spawn(PYTHON, [path('pillow.py')], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
  const sum = scope(() => job.endToEnd(data).data.reduce((a, b) => a + b));
  const times = [];
  python.stdin.write(data);
  const { ours } = await race({
    ours: () => job.endToEnd(data).dispose(),
    async pillow() {
      python.stdin.write('\n');
      const [time, theirSum] = (await lines.next()).value.split(' ').map(Number);
      assertClose("Pillow's sum", [theirSum], [sum], 0.1);
      times.push(time);
    },
  });
  python.stdin.end();
  return { ours, peer: median(times) };
}

async function inNode(names) {
  const results = { engine: `Node ${process.versions.node}` };
  for (const name of names.filter((item) => item in NODE_SUITES)) {
    results[name] = await NODE_SUITES[name]();
  }
  const loadGraph = (name) => readFileSync(path(`../build/bench/${name}.onnx`));
  return { ...results, ...(await runSuites(names, { loadGraph, racePillow })) };
}

async function inChromium(names) {
  await build({
    entryPoints: [path('suites/index.js')],
    outfile: path('../build/bench/suites.js'),
    bundle: true,
    format: 'esm',
    external: ['node:*'],
    logLevel: 'error',
  });
  const serveFile = staticFiles(['build/bench/', 'bench/node_modules/']);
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
    const results = await page.evaluate(async (wanted) => {
      const loadGraph = async (name) => (await fetch(`/build/bench/${name}.onnx`)).bytes();
      return (await import('/build/bench/suites.js')).runSuites(wanted, {
        loadGraph,
        modulesUrl: '/bench/node_modules',
      });
    }, names);
    return { engine: `Chromium ${parseInt(browser.version())}`, ...results };
  } finally {
    await browser.close();
    server.close();
  }
}

const asked = process.argv[2]?.split(',') ?? [];
const ENGINES = { node: inNode, chromium: inChromium };
const allSuites = Object.keys({ ...NODE_SUITES, ...SUITES });
const unknown = asked.find((name) => !(name in ENGINES) && !allSuites.includes(name));
if (unknown) {
  throw new Error(
    `unknown name '${unknown}': use ${[...Object.keys(ENGINES), ...allSuites].join(', ')}`,
  );
}
if (!existsSync(PYTHON)) {
  throw new Error(
    'the benchmarks need Python with onnx and Pillow: install micromamba, or set PYTHON',
  );
}
const chosen = (all) =>
  all.some((name) => asked.includes(name)) ? all.filter((name) => asked.includes(name)) : all;

execFileSync(PYTHON, [path('graphs.py'), path('../build/bench')]);
const runs = [];
for (const engine of chosen(Object.keys(ENGINES))) {
  console.error(
    engine === 'chromium' && !CHROMIUM
      ? 'Skipping Chromium, which is not installed'
      : `Measuring in ${engine}...`,
  );
  if (engine === 'node' || CHROMIUM) runs.push(await ENGINES[engine](chosen(allSuites)));
}
writeFileSync(path('../build/bench/results.json'), JSON.stringify(runs));
const text = report(
  runs,
  `${cpus()[0].model.trim()}, ${cpus().length} cores, ${process.platform} ${process.arch}`,
);
console.log(text);

if (asked.length === 0 && runs.length === 2) {
  const page = path('../docs/performance.md');
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace(
      /(<!-- make bench.*-->)[^]*/,
      (_, marker) => `${marker}\n\n${text}`,
    ),
  );
  writeFileSync(path('../docs/speed.svg'), chart(runs[0]));
}
