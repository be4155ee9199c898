/** The files that gguf, NumPy, PyTorch and onnx wrote, and what those libraries read from them. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { dtypeInfo, scope } from '../../js/index.js';
import { cases, fixture } from './common.js';
import { digest } from './random.js';

export const savedPath = (name) => fixture(`saved/${name}`);
export const savedBytes = (name) => readFileSync(savedPath(name));
export const savedFile = (name) => new File([savedBytes(name)], basename(name));
export const savedCase = (format, name) =>
  cases(`saved_${format}`).find(({ file }) => file === name);

function digestOf(tensor) {
  const isPacked = dtypeInfo(tensor.dtype).bits < 8;
  return scope(() => digest((isPacked ? tensor.to('float32') : tensor).toTypedArray()));
}

export async function assertContents(file, { file: label, tensors, skipped = [], metadata }) {
  assert.deepEqual([...file.tensors.keys()], Object.keys(tensors), label);
  assert.deepEqual([...file.skipped.keys()], skipped, label);
  if (metadata) assert.deepEqual(file.metadata, metadata, label);
  for (const [name, { dtype, shape, strides, digest: expected }] of Object.entries(tensors)) {
    const meta = file.tensors.get(name);
    assert.deepEqual([meta.dtype, meta.shape], [dtype, shape], `${name} in ${label}`);
    if (strides) assert.deepEqual(meta.strides, strides, `${name} in ${label}`);
    if (!expected) continue;
    const tensor = await file.read(name);
    assert.equal(digestOf(tensor), expected, `${name} in ${label}`);
    if (shape[0] > 1) {
      const part = await file.read(name, { slice: [[null, null, -2]] });
      assert.equal(digestOf(part), digestOf(tensor.slice([null, null, -2])), `${name} in ${label}`);
    }
  }
}
