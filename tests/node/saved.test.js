import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openGguf, openNpz, openOnnx, openTensors, openTorch } from '../../js/files/index.js';
import { cases, coded, range } from '../support/common.js';
import { npy } from '../support/files.js';
import { join, onnx, proto, zip } from '../support/model-files.js';
import { listen } from '../support/server.js';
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

test('files of PyTorch and ONNX Runtime that are not read are named as what they are', async () => {
  for (const [bytes, message] of [
    [savedBytes('exported.pt2'), /but a \.pt2 archive of torch\.export/],
    [savedBytes('rank0.distcp'), /\.distcp/],
    [join('\x18\0\0\0ORTM\0\0\0\0'), /but a model in ONNX Runtime's ORT format/],
  ]) {
    for (const open of [openTensors, openTorch]) {
      await assert.rejects(open(bytes), coded('DLW_FORMAT', message));
    }
  }
});

test('a server that ignores ranges is not read from its start for each tensor', async (t) => {
  const names = range(60).map((i) => `w${i}`);
  const data = { hole: 1e5 };
  const array = [npy("{'descr': '|u1', 'fortran_order': False, 'shape': (100000,)}"), data];
  for (const parts of [
    onnx(names.map((name) => [name, [1e5], 2, proto(9, data)])),
    zip(names.map((name) => [`${name}.npy`, array])),
  ]) {
    const serve = t.mock.fn((_, response) => response.end(join(parts)));
    const file = await openTensors(`${await listen(t, serve)}/model`);
    assert.deepEqual([...file.tensors.keys()], names);
    assert.ok(serve.mock.callCount() < 10, `${serve.mock.callCount()} requests`);
  }
});
