// Where WebAssembly cannot start, the message names the cause.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { needs, ROOT, run } from '../support/common.js';

const program = (prelude) => `${prelude}; const { Tensor } = await import('dlpack-wasm');
  try { console.log(Tensor.from([7]).get(0)); } catch (error) { console.log(error.code, error.message); }`;
const start = (prelude) =>
  run(process.execPath, ['--input-type=module', '--eval', program(prelude)]);
const refusing = (message) =>
  `WebAssembly.Module = function () { throw new WebAssembly.CompileError("${message}"); }`;

test('each obstacle gets its own advice', () => {
  const obstacles = [
    [refusing('Wasm code generation disallowed by embedder'), /Cloudflare/],
    [refusing('invalid value type s128'), /SIMD/],
  ];
  for (const [prelude, advice] of obstacles) {
    const output = start(prelude);
    assert.match(output, /^DLW_UNSUPPORTED/);
    assert.match(output, advice);
    assert.doesNotMatch(output, /Content-Security-Policy/);
  }
  assert.match(start(refusing('call to WebAssembly.Module() blocked by CSP')), /wasm-unsafe-eval/);
});

test(
  'a limit on address space is named, with a flag that helps',
  needs(process.platform === 'linux', 'needs Linux'),
  () => {
    const limited = (flag) =>
      run('sh', [
        '-c',
        `ulimit -v 8000000; exec "$0" ${flag} --input-type=module --eval "$1"`,
        process.execPath,
        program(''),
      ]);
    // A newer Node gives up its guard regions by itself.
    assert.match(limited(''), /^7$|^DLW_UNSUPPORTED.*ulimit -v.*--disable-wasm-trap-handler/m);
    assert.equal(limited('--disable-wasm-trap-handler'), '7\n');
  },
);

test('no entry point but /files needs TextEncoder or TextDecoder', () => {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const entries = Object.keys(exports).filter((entry) => !/files|json/.test(entry));
  const imports = entries.map((entry) => `await import('dlpack-wasm${entry.slice(1)}')`);
  assert.equal(
    start(`delete globalThis.TextEncoder; delete globalThis.TextDecoder; ${imports.join('; ')}`),
    '7\n',
  );
});
