// Usage: node run.js [NAME,...]
// Names are files of suites/, or `node` or `chromium` for one engine. A suite exports `title`,
// `engines`, `measure(host)` and `describe(result)`. A whole run rewrites the figures in the docs.
import { mkdirSync, writeFileSync } from 'node:fs';
import { CHROMIUM } from '../tests/support/programs.js';
import { ENGINES } from './engines.js';
import { publish, SUITES } from './publish.js';

const asked = process.argv[2]?.split(',') ?? [];
const names = [...Object.keys(ENGINES), ...SUITES];
const unknown = asked.find((name) => !names.includes(name));
if (unknown) throw new Error(`unknown name '${unknown}': use ${names.join(', ')}`);
const chosen = (all) =>
  all.some((name) => asked.includes(name)) ? all.filter((name) => asked.includes(name)) : all;
const engines = chosen(Object.keys(ENGINES)).filter((engine) => engine === 'node' || CHROMIUM);
if (!CHROMIUM) console.error('Skipping Chromium, which is not installed');

const folder = new URL('../build/bench/', import.meta.url);
mkdirSync(folder, { recursive: true });
const results = {};
for (const name of chosen(SUITES)) {
  const suite = await import(`./suites/${name}.js`);
  for (const key of suite.engines.filter((engine) => engines.includes(engine))) {
    const run = await ENGINES[key](name);
    results[name] = { ...results[name], [key]: run };
    console.log(`### ${suite.title}: ${run.engine}\n\n${suite.describe(run.result)}`);
  }
}
writeFileSync(new URL('results.json', folder), JSON.stringify(results));
if (asked.length === 0 && CHROMIUM) await publish(results);
