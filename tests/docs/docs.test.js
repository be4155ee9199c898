// Runs every `js` block of the README and docs/ as a program, and checks each `// => value` in it.
// A block that starts with `// page.js` runs in Chromium until it logs; `// worker.js` is its worker.
import assert from 'node:assert/strict';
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
import { NEEDS_CHROMIUM, openPage } from '../support/browser.js';
import { fixture, ROOT, run, scratchFolder } from '../support/common.js';
import { listen } from '../support/server.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const ORT = join(ROOT, 'tests/node_modules/onnxruntime-web');

/** A folder with what the examples speak of. The model negates its input. */
function makeProject(t) {
  const folder = scratchFolder(t);
  mkdirSync(join(folder, 'node_modules'));
  const links = {
    'node_modules/dlpack-wasm': ROOT,
    'node_modules/sharp': join(ROOT, 'node_modules/sharp'),
    'node_modules/onnxruntime-web': ORT,
    'ort-wasm-simd-threaded.jsep.wasm': join(ORT, 'dist/ort-wasm-simd-threaded.jsep.wasm'),
    'photo.jpg': join(ROOT, 'examples/photos/rocket.jpg'),
    'model.onnx': fixture('models/negate-float32.onnx'),
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
  return folder;
}

function runInNode(t, code) {
  const cwd = makeProject(t);
  const checked = code.replace(/^(.+); \/\/ => (.+)$/gm, 'assert.deepEqual($1, $2);');
  writeFileSync(join(cwd, 'example.mjs'), `import assert from 'node:assert/strict';\n${checked}`);
  run(process.execPath, ['example.mjs'], { cwd });
}

async function runInPage(t, code, worker = '') {
  const folder = makeProject(t);
  for (const [name, contents] of Object.entries({ 'page.js': code, 'worker.js': worker })) {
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
  const logged = page.waitForEvent('console', (message) => message.type() === 'log');
  await page.addScriptTag({ url: 'page.js', type: 'module' });
  assert.match((await logged).text(), /224/);
}

for (const name of PAGES) {
  const text = readFileSync(join(ROOT, name), 'utf8');
  const blocks = [...text.matchAll(/^```js\n([^]*?)^```/gm)].map(([, code]) => code);
  const worker = blocks.find((code) => code.startsWith('// worker.js'));
  for (const [i, code] of blocks.entries()) {
    const title = `${name}: example ${i + 1} runs`;
    if (code.startsWith('// page.js')) {
      test(title, NEEDS_CHROMIUM, (t) => runInPage(t, code, worker));
    } else if (code !== worker) test(title, (t) => runInNode(t, code));
  }

  test(`${name}: its links lead to files`, () => {
    const targets = [...text.matchAll(/\]\((?!https:|#)([^)#]+)/g)].map(([, target]) => target);
    assert.deepEqual(
      targets.filter((target) => !existsSync(join(ROOT, dirname(name), target))),
      [],
    );
  });
}
