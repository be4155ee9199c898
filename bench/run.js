// Usage: node run.js [NAME,...]
// Names are files of suites/, or `node` or `chromium` for one engine. A suite exports `title`,
// `engines`, `measure(host)` and `describe(result)`. A whole run rewrites the figures in the docs.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { CHROMIUM } from '../tests/support/programs.js';
import { ENGINES } from './engines.js';

const url = (relative) => new URL(relative, import.meta.url);
const SUITES = readdirSync(url('suites')).map((file) => file.replace('.js', ''));

const asked = process.argv[2]?.split(',') ?? [];
const names = [...Object.keys(ENGINES), ...SUITES];
const unknown = asked.find((name) => !names.includes(name));
if (unknown) throw new Error(`unknown name '${unknown}': use ${names.join(', ')}`);
const chosen = (all) =>
  all.some((name) => asked.includes(name)) ? all.filter((name) => asked.includes(name)) : all;
const engines = chosen(Object.keys(ENGINES)).filter((engine) => engine === 'node' || CHROMIUM);
if (!CHROMIUM) console.error('Skipping Chromium, which is not installed');

mkdirSync(url('../build/bench'), { recursive: true });
for (const name of chosen(SUITES)) {
  const suite = await import(`./suites/${name}.js`);
  for (const key of engines.filter((engine) => suite.engines.includes(engine))) {
    const run = await ENGINES[key](name);
    writeFileSync(url(`../build/bench/${name}.${key}.json`), JSON.stringify(run));
    console.log(`### ${suite.title}: ${run.engine}\n\n${suite.describe(run.result)}`);
  }
}
