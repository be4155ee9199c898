// Runs the C programs that `make test` builds.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { needs, ROOT, run } from '../support/common.js';

const built = (name) => join(ROOT, 'build/tests', name);
const needing = (name) =>
  needs(existsSync(built(name)), 'needs the toolchain: install micromamba, then run make test');

test('the C tests pass natively, under ASan and UBSan', needing('native'), (t) => {
  t.diagnostic(/\d+ passed, 0 failed/.exec(run(built('native'), []))[0]);
});

test('the C tests pass on the portable kernels, under ASan and UBSan', needing('portable'), () => {
  assert.match(run(built('portable'), []), /\d+ passed, 0 failed/);
});

test('the C tests pass on wasm32', needing('wasm32.cjs'), () => {
  assert.match(
    run(process.execPath, [built('wasm32.cjs')]),
    /^size_t has 32 bits[^]*\d+ passed, 0 failed/,
  );
});

test('the C tests pass on wasm32, under ASan and UBSan', needing('wasm32-sanitized.cjs'), () => {
  assert.match(run(process.execPath, [built('wasm32-sanitized.cjs')]), /\d+ passed, 0 failed/);
});

test('two threads preprocess at once, under TSan', needing('threads'), () => {
  assert.equal(run(built('threads'), []), '12 and 12 of 12 match, 0 storages live\n');
});

test('the C example runs', needing('example'), () => {
  assert.equal(run(built('example'), []), 'bfloat16[3, 2], element [0, 1] has the bits 4040\n');
});
