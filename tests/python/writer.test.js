// The safetensors library reads what the writer and the convert command stream.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createSafetensorsWriter, openSafetensors } from '../../js/files/index.js';
import { command } from '../support/command.js';
import { fixture, needs, run, scratchFolder } from '../support/common.js';

const { PYTHON = '' } = process.env;
const HOW = 'needs the Python libraries: install micromamba, then run make test';
const ORIGINAL = fixture('files/torch.safetensors');

test(
  'safetensors reads a streamed copy, and a cast one',
  needs(existsSync(PYTHON), HOW),
  async (t) => {
    const path = join(scratchFolder(t), 'copy.safetensors');
    const assertSame = (...cast) =>
      assert.equal(
        run(PYTHON, ['tests/python/same_tensors.py', path, ORIGINAL, ...cast]),
        'the same\n',
      );
    const file = await openSafetensors(ORIGINAL);
    const writer = await createSafetensorsWriter(path, file.tensors);
    for (const name of writer.names) await writer.write(name, await file.read(name));
    await writer.close();
    assertSame();
    await command('convert', ORIGINAL, path, '--dtype', 'bf16', '--force');
    assertSame('bfloat16');
  },
);
