/** Reads what tests/fixtures/record/processor_answers.py writes, and compares answers with it. */
import assert from 'node:assert/strict';
import { inflateSync } from 'node:zlib';
import { Tensor } from '../../js/index.js';
import { makeOutput } from './outputs.js';
import { checksum } from './processors.js';
import { samplesOf } from './random.js';

/** Where two scores are within a rounding error, a pixel may go either way. */
const SHARE_OF_TIES = 1e-4;

const unpack = ({ packed }) => new Uint8Array(inflateSync(Buffer.from(packed, 'base64')));

export function halvesOf(output) {
  if (!output.packed) return makeOutput(output);
  return Tensor.from(new Uint16Array(unpack(output).buffer))
    .bitcast('float16')
    .view(output.shape);
}

export function assertNear(actual, expected, tolerance) {
  assert.equal(actual.length, expected.length);
  const isNear = (value, i) => Math.abs(value - expected[i]) <= tolerance;
  assert.ok(actual.every(isNear), `${actual} is not ${expected}`);
}

function assertTensor(tensor, dtype, shape) {
  assert.deepEqual([tensor.dtype, tensor.shape], [dtype, shape]);
  assert.ok(tensor.isContiguous());
}

export function assertLabels(tensor, expected, dtype = 'int32') {
  assertTensor(tensor, dtype, expected.shape);
  const [ours, labels] = [tensor.toTypedArray(), new Int8Array(unpack(expected).buffer)];
  const differing = labels.filter((label, i) => label !== ours[i]).length;
  assert.ok(differing <= SHARE_OF_TIES * labels.length, `${differing} pixels differ`);
}

export function assertFloats(tensor, { shape, samples, sum }) {
  assertTensor(tensor, 'float32', shape);
  assertNear(samplesOf(tensor.data, samples.length), samples, 1e-4);
  const ours = checksum(tensor.data);
  assertNear([ours.sum], [sum], 1e-5 * ours.norm);
}
