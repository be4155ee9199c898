/** Replays a case of tests/fixtures/record/processors.py. */
import assert from 'node:assert/strict';
import { scope } from '../../js/index.js';
import { createProcessor } from '../../js/processors/index.js';
import { noise } from './random.js';

const bytesByShape = {};

const BOXES = [
  [10, 5, 40, 60],
  [-20.5, 30.25, 150, 20],
  [60.7, 41.3, 0, 7.9],
];

function levelsOf([width, height, channels, paper]) {
  const levels = noise(`${width}x${height}`, width * height * channels);
  if (paper === undefined) return levels;
  const isMiddle = (at, side) => at >= Math.floor(side / 3) && at < Math.floor((2 * side) / 3);
  return levels.map((level, index) => {
    const pixel = Math.floor(index / channels);
    const isPrint = isMiddle(pixel % width, width) && isMiddle(Math.floor(pixel / width), height);
    return isPrint ? level : paper + (level % (256 - paper));
  });
}

export function imageOf(shape) {
  const [width, height] = shape;
  bytesByShape[shape] ??= levelsOf(shape);
  return { data: bytesByShape[shape], width, height };
}

/** The recorder's signed sum, and the root of the squares, which its rounding errors grow with. */
export function checksum(values) {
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

function assertSummary(tensor, [dtype, shape, expected], label, share) {
  assert.deepEqual([tensor.dtype, tensor.shape], [dtype, shape], label);
  assert.ok(tensor.isContiguous(), label);
  if (Array.isArray(expected)) {
    assert.deepEqual(tensor.to('int32').toArray(), expected, label);
    return;
  }
  const { sum, norm } = checksum(tensor.to('float32').data);
  const tolerance = dtype === 'float32' ? share * (norm + 1) : 0;
  assert.ok(Math.abs(sum - expected) <= tolerance, `${label}: checksum ${sum}, not ${expected}`);
}

/** What a class takes beside a batch of these shapes. */
export function extrasOf(name, batch) {
  if (name === 'VitPose') return { boxes: batch.map((_, index) => BOXES.slice(index)) };
  if (name !== 'VitMatte') return {};
  return { trimaps: batch.map(([width, height]) => imageOf([width, height, 1])) };
}

export function configOf(name, settings) {
  return { image_processor_type: `${name}ImageProcessor`, ...settings };
}

/** `expected` is null where Python raises. One wrong grey level moves a sum by more than `share`. */
export function assertResult(process, expected, label, share = 2e-6) {
  scope(() => {
    if (!expected) {
      return assert.throws(process, { code: /^DLW_(INVALID|RANGE|UNSUPPORTED)$/ }, label);
    }
    const result = process();
    assert.deepEqual(Object.keys(result).sort(), Object.keys(expected).sort(), label);
    for (const key in expected) assertSummary(result[key], expected[key], `${label} ${key}`, share);
  });
}

export function assertOutcome({ name, settings }, backend, batch, expected) {
  const label = `${name} ${JSON.stringify(settings)} ${backend} ${JSON.stringify(batch)}`;
  const config = configOf(name, settings);
  const images = batch.map(imageOf);
  const process = () =>
    createProcessor(config, { backend }).process(
      images.length === 1 ? images[0] : images,
      extrasOf(name, batch),
    );
  // VitPose may have one wrong level in a thousand.
  assertResult(process, expected, label, name === 'VitPose' ? 5e-4 : undefined);
}
