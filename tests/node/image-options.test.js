// preprocess() against Pillow, torchvision and OpenCV, and against itself on other forms of an image.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { preprocess } from '../../js/image/index.js';
import { scope } from '../../js/index.js';
import { cases } from '../support/common.js';
import { BYTES, formsOf, seededImage } from '../support/images.js';
import { digest } from '../support/random.js';

const CASES = cases('image_options');

function assertRecorded(result, { size, digest: expected, samples, ...source }) {
  const label = JSON.stringify(source);
  assert.deepEqual(result.shape.slice(0, 2), size.toReversed(), label);
  const { data } = result;
  if (expected) return assert.equal(digest(data), expected, label);
  Buffer.from(samples, 'base64').forEach((level, i, { length }) => {
    const actual = data[Math.floor((i * (data.length - 1)) / (length - 1))];
    assert.ok(Math.abs(actual - level) <= 1, `${actual} is not ${level} in ${label}`);
  });
}

for (const resampler of ['pillow', 'torchvision', 'opencv']) {
  test(`options in combination give the bytes of ${resampler}`, () => {
    const own = CASES.filter(({ options }) => (options.resampler ?? 'pillow') === resampler);
    assert.ok(own.length > 100);
    for (const item of own) {
      scope(() =>
        assertRecorded(preprocess(seededImage(item), { ...item.options, ...BYTES }), item),
      );
    }
  });
}

test('every form of the same pixels gives the same bytes', () => {
  for (const item of CASES.filter(({ width, height }) => width * height < 20000)) {
    scope(() => {
      for (const [form, pixels] of Object.entries(formsOf(seededImage(item), item.seed))) {
        assertRecorded(preprocess(pixels, { ...item.options, ...BYTES }), { ...item, form });
      }
    });
  }
});
