// Runs the C programs that `make test` builds.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { needs, ROOT, run } from '../support/common.js';

const built = (name) => join(ROOT, 'build/tests', name);
const needing = (name) =>
  needs(existsSync(built(name)), 'needs the toolchain: install micromamba, then run make test');

test('the C tests pass natively, under ASan and UBSan', needing('native'), async (t) => {
  const output = run(built('native'), []);
  t.diagnostic(/\d+ passed, 0 failed/.exec(output)[0]);

  await t.test('each public function with a status refuses a bad argument in one of them', () => {
    const folder = join(ROOT, 'include/dlw');
    const headers = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
    const names = headers.join('').match(/(?<=\bdlw_status\s+)dlw_\w+(?=\()/g);
    assert.ok(names.includes('dlw_tensor_to'));
    assert.deepEqual(
      names.filter((name) => !output.includes(`refused by ${name}\n`)),
      [],
    );
  });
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
