/** Writes a whole run into docs/performance.md, its chart, and the README. */
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { chart } from './chart.js';
import { headlines } from './headlines.js';

/** The suites, in the order of a user's path. */
export const SUITES = [
  'video',
  'letterbox',
  'resize',
  'pixels',
  'native',
  'processors',
  'audio',
  'math',
  'postprocess',
  'regions',
  'ocr',
  'yolo',
  'search',
  'tokens',
  'files',
  'convert',
  'formats',
  'quantize',
  'jobs',
  'scale',
  'sweep',
  'views',
  'startup',
];

/** A suite's tables for each engine, folded under its title. */
async function describeSuite(name, runs) {
  const { title, describe } = await import(`./suites/${name}.js`);
  const summary = title.replace(/`(.+?)`/g, '<code>$1</code>');
  const bodies = Object.values(runs).map(
    ({ engine, result }) => `**${engine}**\n\n${describe(result).trimEnd()}\n\n`,
  );
  return `<details>\n<summary>${summary}</summary>\n\n${bodies.join('')}</details>\n`;
}

/** @param {object} results `results[suite][engine]` is a run of that suite. */
export async function publish(results) {
  const machine = `${cpus()[0].model.trim()}, ${cpus().length} cores, ${process.platform} ${process.arch}`;
  const suites = await Promise.all(SUITES.map((name) => describeSuite(name, results[name])));
  const parts = {
    headlines: headlines(results),
    results: [`Measured on ${machine}.\n`, ...suites].join('\n'),
  };
  for (const path of ['../README.md', '../docs/performance.md']) {
    const page = new URL(path, import.meta.url);
    writeFileSync(
      page,
      readFileSync(page, 'utf8').replace(
        /(<!-- make bench: (\w+) -->)[^]*?(<!-- end -->)/g,
        (_, start, name, end) => `${start}\n\n${parts[name]}\n${end}`,
      ),
    );
  }
  writeFileSync(new URL('../docs/speed.svg', import.meta.url), chart(results.jobs.chromium));
}
