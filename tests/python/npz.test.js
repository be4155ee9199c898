import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { encodeNpz, openNpz } from '../../js/files/index.js';
import { needs, run, scratchFolder } from '../support/common.js';
import { savedPath } from '../support/saved.js';

const { PYTHON = '' } = process.env;
const HOW = 'needs the Python libraries: install micromamba, then run make test';

test('NumPy reads what encodeNpz writes', needs(existsSync(PYTHON), HOW), async (t) => {
  const path = join(scratchFolder(t), 'ours.npz');
  for (const original of ['zip64.npz', 'empty.npz'].map(savedPath)) {
    const file = await openNpz(original);
    const tensors = new Map();
    for (const name of file.tensors.keys()) tensors.set(name, (await file.read(name)).transpose());
    writeFileSync(path, encodeNpz(tensors));
    assert.equal(run(PYTHON, ['tests/python/same_arrays.py', path, original]), 'same\n');
  }
});
