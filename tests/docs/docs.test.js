// Runs every `js` block of the README and docs/ as a program, and checks each `// => value` in it.
// A block that starts with `// page.js` runs in Chromium until each check has been reached, and
// `// worker.js` or `// worklet.js` is its other thread. A `c` block must print what its `// prints` comment says.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { staticFiles } from '../../examples/playground/static-files.js';
import { SILERO } from '../support/audio.js';
import { NEEDS_CHROMIUM, openPage } from '../support/browser.js';
import { needs, ROOT, run, scratchFolder } from '../support/common.js';
import { RELEASES } from '../support/released.js';
import { listen } from '../support/server.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const ORT = join(ROOT, 'tests/node_modules/onnxruntime-web');
const FILES = join(ROOT, 'tests/docs/files');
const LIBRARY = join(ROOT, 'build/native/libdlw.a');
const CHECK = /^( *)(.+); \/\/ => (.+)$/gm;

const isWorker = (code) => /^\/\/ work(er|let)\.js/.test(code);

/** A folder with what the examples speak of. model.onnx negates its input. */
function makeProject(t) {
  const folder = scratchFolder(t);
  mkdirSync(join(folder, 'node_modules'));
  const links = {
    'node_modules/dlpack-wasm': ROOT,
    'node_modules/sharp': join(ROOT, 'node_modules/sharp'),
    'node_modules/onnxruntime-web': ORT,
    'node_modules/audio-decode': join(ROOT, 'tests/node_modules/audio-decode'),
    'silero_vad.onnx': SILERO,
    'ort-wasm-simd-threaded.jsep.wasm': join(ORT, 'dist/ort-wasm-simd-threaded.jsep.wasm'),
    'node_modules/@gutenye': join(ROOT, 'tests/node_modules/@gutenye'),
    'node_modules/@huggingface': join(ROOT, 'tests/node_modules/@huggingface'),
  };
  for (const name of readdirSync(FILES)) links[name] = join(FILES, name);
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
  return folder;
}

function runInNode(t, code) {
  const cwd = makeProject(t);
  const checked = code.replace(CHECK, '$1assert.deepEqual($2, $3);');
  writeFileSync(join(cwd, 'example.mjs'), `import assert from 'node:assert/strict';\n${checked}`);
  run(process.execPath, ['example.mjs'], { cwd });
}

async function runInPage(t, code, worker = '') {
  let checks = 0;
  const checked = code.replace(
    CHECK,
    (_, indent, actual, expected) => `${indent}report(${checks++}, ${actual}, ${expected});`,
  );
  const folder = makeProject(t);
  const scripts = { 'page.js': checked, 'worker.js': worker, 'worklet.js': worker };
  for (const [name, contents] of Object.entries(scripts)) {
    await build({
      stdin: { contents, resolveDir: folder },
      outfile: join(folder, name),
      bundle: true,
      format: 'esm',
      logLevel: 'error',
    });
  }
  writeFileSync(join(folder, 'index.html'), '<!doctype html><video muted></video>');
  const page = await openPage(t, await listen(t, staticFiles([''], pathToFileURL(`${folder}/`))));
  await page.evaluate(() => {
    globalThis.reports = {};
    globalThis.report = (i, ...pair) => (globalThis.reports[i] ??= structuredClone(pair));
  });
  await page.addScriptTag({ url: 'page.js', type: 'module' });
  await page.waitForFunction((count) => Object.keys(globalThis.reports).length === count, checks);
  for (const [actual, expected] of Object.values(await page.evaluate(() => globalThis.reports))) {
    assert.deepEqual(actual, expected);
  }
}

function runInC(t, code) {
  const program = join(scratchFolder(t), 'example');
  const includes = ['-Iinclude', `-I${process.env.DLPACK_INCLUDE ?? 'build/dlpack'}`];
  run('cc', [...includes, '-Werror', '-xc', '-', '-xnone', LIBRARY, '-lm', '-o', program], {
    input: code,
  });
  assert.equal(run(program, []).trim(), /\/\/ prints (.+)/.exec(code)[1]);
}

function blocksOf(text, language) {
  return Array.from(
    text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm')),
    ([, code]) => code,
  );
}

/** Runs the `sh` block of docs/commands.md. */
function runCommands(t, text) {
  const cwd = makeProject(t);
  const [block] = blocksOf(text, 'sh');
  const outputs = block
    .trim()
    .split('\n')
    .map((line) =>
      run(
        process.execPath,
        [join(ROOT, 'js/cli/main.js'), ...line.replace(/ +#.*/, '').split(' ').slice(2)],
        { cwd },
      ),
    );
  assert.match(outputs[0], /^Q4_K +Q4_K +\[2, 256\]/m);
  assert.match(outputs[2], /^model.0.weight +bfloat16 +\[3, 4\]/);
}

/** A test for each example of a page. */
function testExamples(name, text) {
  const blocks = blocksOf(text, 'js');
  const worker = blocks.find(isWorker);
  for (const [i, code] of blocks.entries()) {
    const title = `${name}: example ${i + 1} runs`;
    if (code.startsWith('// page.js')) {
      test(title, NEEDS_CHROMIUM, (t) => runInPage(t, code, worker));
    } else if (code !== worker) test(title, (t) => runInNode(t, code));
  }
  for (const [i, code] of blocksOf(text, 'c').entries()) {
    test(
      `${name}: C example ${i + 1} runs`,
      needs(existsSync(LIBRARY), 'needs the toolchain: install micromamba, then run make test'),
      (t) => runInC(t, code),
    );
  }
  if (name.endsWith('docs/commands.md')) {
    test(`${name}: its commands run`, (t) => runCommands(t, text));
  }
}

const git = (...args) => spawnSync('git', args, { cwd: ROOT, encoding: 'utf8' }).stdout;

// Programs that were written from an earlier release's pages keep working.
for (const [version, commit] of Object.entries(RELEASES)) {
  const pages =
    git('ls-tree', '-r', '--name-only', commit)?.match(/^(README|docs\/.*)\.md$/gm) ?? [];
  const reason = `needs commit ${commit}: use a clone with its history (git fetch --unshallow)`;
  test(`the pages of ${version} are at hand`, needs(pages.length > 0, reason), () => {
    assert.ok(pages.length > 0, reason);
  });
  for (const name of pages) testExamples(`${version}'s ${name}`, git('show', `${commit}:${name}`));
}

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split('#');
  const path = join(ROOT, file ? join(dirname(page), file) : page);
  if (!existsSync(path)) return false;
  if (anchor === undefined) return true;
  const headings = readFileSync(path, 'utf8').match(/(?<=^#+ ).*/gm);
  return headings.some(
    (heading) =>
      anchor ===
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
  );
}

for (const name of PAGES) {
  const text = readFileSync(join(ROOT, name), 'utf8');
  testExamples(name, text);

  test(`${name}: each example checks a result`, () => {
    assert.deepEqual(
      blocksOf(text, 'js').filter((code) => !isWorker(code) && !code.match(CHECK)),
      [],
    );
  });

  test(`${name}: its links lead to files and headings`, () => {
    const links = [...text.matchAll(/\]\((?!https:)([^)]+)/g)].map(([, link]) => link);
    assert.deepEqual(
      links.filter((link) => !leadsSomewhere(name, link)),
      [],
    );
  });
}
