import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openGguf, openNpz, openOnnx, openTensors, openTorch } from '../../js/files/index.js';
import { cases, coded } from '../support/common.js';
import { assertContents, savedBytes, savedPath } from '../support/saved.js';

const OPENERS = { gguf: openGguf, npz: openNpz, torch: openTorch, onnx: openOnnx };

for (const [format, open] of Object.entries(OPENERS)) {
  test(`${format} files read as the library that wrote them reads them`, async () => {
    for (const item of cases(`saved_${format}`)) {
      for (const opener of [open, openTensors]) {
        const file = await opener(savedPath(item.file));
        assert.equal(file.format, format);
        await assertContents(file, item);
        for (const [name, reason] of file.skipped) {
          await assert.rejects(file.read(name), (error) => {
            assert.equal(error.code, 'DLW_UNSUPPORTED');
            return error.message.includes(reason);
          });
        }
        file.close();
      }
    }
  });

  test(`the opener for ${format} points to the one for another format`, async () => {
    for (const other of Object.keys(OPENERS).filter((name) => name !== format)) {
      const [{ file }] = cases(`saved_${other}`);
      await assert.rejects(open(savedBytes(file)), coded('DLW_FORMAT', /use open\w+\(\)/));
    }
    await assert.rejects(open(new Uint8Array()), coded('DLW_FORMAT', /is empty/));
  });
}
