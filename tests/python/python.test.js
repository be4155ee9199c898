// Against the real Python libraries.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { encodeNpy, encodeSafetensors, openNpy, openSafetensors } from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import { fixture, needs, run, scratchFolder } from '../support/common.js';
import { PREFIX } from '../support/native.js';

const { PYTHON = '' } = process.env;
const LIBRARY = join(PREFIX, 'lib/libdlw.so');
const HOW = 'needs the Python libraries: install micromamba, then run make test';

test(
  'the native library and NumPy exchange strided tensors without a copy',
  needs(existsSync(PYTHON) && existsSync(LIBRARY), HOW),
  () => {
    assert.equal(run(PYTHON, ['tests/python/exchange.py', LIBRARY]), 'exchanged\n');
  },
);

test(
  'safetensors, PyTorch and NumPy read back the views that we write',
  needs(existsSync(PYTHON), HOW),
  async (t) => {
    const folder = scratchFolder(t);
    const file = await openSafetensors(fixture('files/torch.safetensors'));
    const flipped = new Map();
    for (const [name, { ndim }] of file.tensors) {
      flipped.set(name, ndim > 0 ? (await file.read(name)).flip(0) : await file.read(name));
    }
    writeFileSync(
      join(folder, 'flipped.safetensors'),
      encodeSafetensors(flipped, { ...file.metadata, note: 'é\n' }),
    );
    writeFileSync(
      join(folder, 'six-bit.safetensors'),
      encodeSafetensors({
        a: Tensor.zeros([4], 'float6_e2m3fn'),
        b: Tensor.zeros([2, 4], 'float6_e3m2fn'),
      }),
    );
    for (const name of readdirSync(fixture('files')).filter((item) => item.endsWith('.npy'))) {
      const tensor = await (await openNpy(fixture(`files/${name}`))).read();
      writeFileSync(join(folder, name), encodeNpy(tensor.transpose()));
    }
    assert.equal(
      run(PYTHON, ['tests/python/read_back.py', folder, fixture('files')]),
      'read back\n',
    );
  },
);
