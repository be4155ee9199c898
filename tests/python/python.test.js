// Against the real Python libraries.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { encodeNpy, encodeSafetensors, openNpy, openSafetensors } from '../../js/files/index.js';
import { IMAGENET, preprocess } from '../../js/image/index.js';
import { Tensor } from '../../js/index.js';
import { fixture, needs, run, scratchFolder } from '../support/common.js';
import { PREFIX } from '../support/native.js';
import { digest, noise } from '../support/random.js';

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
  'a NumPy image goes through the shared library into PyTorch, with the same bytes as in JS',
  needs(existsSync(PYTHON) && existsSync(LIBRARY), HOW),
  (t) => {
    const photo = Tensor.from(noise('photo', 300 * 451 * 3), { shape: [300, 451, 3] });
    const path = join(scratchFolder(t), 'photo.npy');
    writeFileSync(path, encodeNpy(photo));
    const jobs = [
      ['bilinear', 'pillow', 'float32', 224, 224],
      ['bicubic', 'pillow', 'float16', 500, 333],
      ['lanczos', 'pillow', 'bfloat16', 97, 61],
      ['bicubic', 'torchvision', 'float32', 224, 224],
      ['bilinear', 'opencv', 'float32', 320, 192],
    ].map(([filter, resampler, dtype, width, height]) => {
      const { mean, std } = IMAGENET;
      return { filter, resampler, dtype, resize: { width, height }, mean, std };
    });
    const views = [photo, photo.slice([null, null, -1], [5, -5])];
    assert.deepEqual(
      JSON.parse(run(PYTHON, ['tests/python/preprocess.py', LIBRARY, path, JSON.stringify(jobs)])),
      jobs.flatMap((job) =>
        views
          .map((view) => preprocess(view, job))
          .map((input) => [job.dtype, input.shape, digest(input.toBytes())]),
      ),
    );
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
