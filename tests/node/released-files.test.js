// Stored data keeps opening.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import { test } from 'node:test';
import { openTensors } from '../../js/files/index.js';
import { fixture } from '../support/common.js';
import { ALONE, IN_NUMPY, IN_SAFETENSORS, METADATA, RELEASES } from '../support/released.js';

for (const version of Object.keys(RELEASES)) {
  test(`the files that ${version} wrote read as what it was given`, async () => {
    const names = readdirSync(fixture(`released/${version}`));
    assert.ok(names.length > ALONE.length);
    for (const { base, name, ext } of names.map(parse)) {
      const file = await openTensors(fixture(`released/${version}/${base}`));
      const read = {};
      for (const key of file.tensors.keys()) {
        const tensor = await file.read(key);
        read[key] = { dtype: tensor.dtype, shape: tensor.shape, bytes: tensor.toBytes() };
      }
      const expected = {
        '.safetensors': [IN_SAFETENSORS, METADATA],
        '.npz': [IN_NUMPY, {}],
        '.npy': [{ array: IN_NUMPY[name] }, {}],
      };
      assert.deepEqual([read, { ...file.metadata }], expected[ext], base);
    }
  });
}
