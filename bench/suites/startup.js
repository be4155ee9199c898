/** What a new process pays before its first tensor. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { inRepository } from '../disk.js';
import { median } from '../measure.js';
import { table } from '../report.js';

export const title = 'Import and a first tensor, in ms';
export const engines = ['node'];

const FIRST_USES = {
  ours: "import { Tensor } from '../js/index.js'; Tensor.zeros([2, 2]);",
  'ndarray with ndarray-ops':
    "import ndarray from 'ndarray'; import 'ndarray-ops'; ndarray(new Float32Array(4), [2, 2]);",
};

/** Writes a first use as a program that imports the sources, and as a bundle. Gives both files. */
async function writePrograms(contents, i) {
  const [loose, bundled] = ['loose', 'bundled'].map((kind) =>
    inRepository(`build/bench/${kind}-${i}.mjs`),
  );
  const resolve = (_, name) => `'${import.meta.resolve(name.replace(/^\./, '../.'))}';`;
  writeFileSync(loose, contents.replace(/'(.+?)';/g, resolve));
  await build({
    stdin: { contents, resolveDir: inRepository('bench') },
    outfile: bundled,
    bundle: true,
    minify: true,
    format: 'esm',
  });
  return [loose, bundled];
}

function timeImport(file) {
  const program = `const start = performance.now(); await import(${JSON.stringify(file)}); console.log(performance.now() - start)`;
  return parseFloat(execFileSync(process.execPath, ['--input-type=module', '--eval', program]));
}

export async function measure() {
  const programs = await Promise.all(Object.values(FIRST_USES).map(writePrograms));
  const rounds = Array.from({ length: 21 }, () => programs.map((files) => files.map(timeImport)));
  return Object.keys(FIRST_USES).map((name, i) => [
    name,
    ...[0, 1].map((kind) => median(rounds.map((round) => round[i][kind]))),
  ]);
}

export function describe(rows) {
  return table(['library', 'from its source files', 'bundled'], rows);
}
