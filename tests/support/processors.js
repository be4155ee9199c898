/** Replays a case of tests/fixtures/record/processors.py. */
import assert from 'node:assert/strict';
import { scope } from '../../js/index.js';
import { createProcessor } from '../../js/processors/index.js';
import { noise } from './random.js';

const bytesByShape = {};

export function imageOf(shape) {
  const [width, height, channels] = shape;
  bytesByShape[shape] ??= noise(`${width}x${height}`, width * height * channels);
  return { data: bytesByShape[shape], width, height };
}

/** The recorder's signed sum, and the root of the squares, which its rounding errors grow with. */
function checksum(values) {
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    const mixed = Math.imul(i + 1, 0x9e3779b1);
    const sign = (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >> 31) | 1;
    sum += sign * values[i];
    squares += values[i] * values[i];
  }
  return { sum, norm: Math.sqrt(squares) };
}

function assertSummary(tensor, [dtype, shape, expected], label) {
  assert.deepEqual([tensor.dtype, tensor.shape], [dtype, shape], label);
  assert.ok(tensor.isContiguous(), label);
  if (Array.isArray(expected)) {
    assert.deepEqual(tensor.to('int32').toArray(), expected, label);
    return;
  }
  const { sum, norm } = checksum(tensor.to('float32').data);
  // One wrong grey level moves the sum by more than this.
  const tolerance = dtype === 'float32' ? 2e-6 * (norm + 1) : 0;
  assert.ok(Math.abs(sum - expected) <= tolerance, `${label}: checksum ${sum}, not ${expected}`);
}

/** `expected` is null where Python raises. */
export function assertOutcome({ name, settings }, backend, batch, expected) {
  const label = `${name} ${JSON.stringify(settings)} ${backend} ${JSON.stringify(batch)}`;
  const config = { image_processor_type: `${name}ImageProcessor`, ...settings };
  const images = batch.map(imageOf);
  const process = () =>
    createProcessor(config, { backend }).process(images.length === 1 ? images[0] : images);
  scope(() => {
    if (!expected) {
      return assert.throws(process, { code: /^DLW_(INVALID|RANGE|UNSUPPORTED)$/ }, label);
    }
    const result = process();
    assert.deepEqual(Object.keys(result).sort(), Object.keys(expected).sort(), label);
    for (const key in expected) assertSummary(result[key], expected[key], `${label} ${key}`);
  });
}
