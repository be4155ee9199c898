// The C programs of earlier releases, against today's installed library. The examples in those
// releases' pages are run by tests/docs.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { needs, ROOT, run, scratchFolder } from '../support/common.js';
import { buildAndRun, NEEDS_LIBRARY } from '../support/native.js';
import { RELEASES } from '../support/released.js';

/** Writes a release's C files of one folder to `folder`, but for those that use private headers. */
function checkOut(commit, from, folder) {
  const paths = run('git', ['ls-tree', '--name-only', commit, `${from}/`]).match(/^.*\.[ch]$/gm);
  const sources = [];
  for (const path of paths) {
    const text = run('git', ['show', `${commit}:${path}`]);
    if (/^#include "(?!check\.h|dlw\/)/m.test(text)) continue;
    writeFileSync(join(folder, basename(path)), text);
    if (path.endsWith('.c')) sources.push(basename(path));
  }
  return sources;
}

for (const [version, commit] of Object.entries(RELEASES)) {
  const isAtHand = spawnSync('git', ['cat-file', '-e', commit], { cwd: ROOT }).status === 0;
  const options = NEEDS_LIBRARY.skip
    ? NEEDS_LIBRARY
    : needs(isAtHand, `needs commit ${commit}: use a clone with its history`);

  test(`the C example of ${version} runs`, options, (t) => {
    const folder = scratchFolder(t);
    assert.equal(
      buildAndRun(folder, ['-std=c11', ...checkOut(commit, 'examples/c', folder)]),
      'bfloat16[3, 2], element [0, 1] has the bits 4040\n',
    );
  });

  test(`the C tests of ${version} that use only dlw.h pass`, options, (t) => {
    const folder = scratchFolder(t);
    const sources = checkOut(commit, 'tests/c', folder);
    assert.deepEqual(sources, ['check.c', 'dlpack_test.c', 'tensor_test.c']);
    assert.match(buildAndRun(folder, ['-std=c11', ...sources, '-lm']), /\n1\d passed, 0 failed/);
  });
}
