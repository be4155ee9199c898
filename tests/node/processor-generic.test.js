/** ImageFeatureExtractor against transformers.js, which alone has that class. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ImageFeatureExtractor, RawImage } from '@huggingface/transformers';
import { preprocess } from '../../js/image/index.js';
import { allClose, equals, Tensor } from '../../js/index.js';
import { createProcessor } from '../../js/processors/index.js';
import { refuses } from '../support/common.js';
import { imageOf } from '../support/processors.js';

const make = (settings, backend) =>
  createProcessor({ feature_extractor_type: 'ImageFeatureExtractor', ...settings }, { backend });
const STATS = { do_normalize: true, image_mean: [0.1, 0.2, 0.3], image_std: [0.5, 0.6, 0.7] };

async function theirs(settings, { data, width, height }) {
  const image = new RawImage(new Uint8ClampedArray(data), width, height, 3);
  return (await new ImageFeatureExtractor(settings)(image)).pixel_values;
}

test('its sizes are those of transformers.js', async () => {
  for (const settings of [
    { size: { shortest_edge: 512 }, size_divisibility: 32 }, // MODNet
    { size: { width: 64, height: 48 }, size_divisibility: 5, do_pad: false },
    { size: { shortest_edge: 50, longest_edge: 300 } },
    { size: { longest_edge: 70 }, size_divisor: 8, do_pad: true, pad_size: 'square' },
    { size: 50 },
    { image_size: 50, max_size: 61 },
    { size: 50, do_resize: false },
    { do_resize: true, size_divisibility: 16 },
    { size: { width: 50, height: 40 }, keep_aspect_ratio: true, ensure_multiple_of: 7 },
    { size: { width: 50, height: 40 }, ensure_multiple_of: 7 },
    { size: { width: 50, height: 50 }, do_thumbnail: true, do_pad: true },
  ]) {
    for (const shape of [
      [640, 427, 3],
      [75, 118, 3],
      [13, 13, 3],
    ]) {
      const { dims } = await theirs(settings, imageOf(shape));
      const label = JSON.stringify([settings, shape]);
      assert.deepEqual(make(settings).process(imageOf(shape)).pixel_values.shape, dims, label);
    }
  }
});

test('where nothing is resized, so are its values', async () => {
  const image = imageOf([31, 20, 3]);
  for (const settings of [
    {},
    { do_rescale: false },
    { do_rescale: null, rescale_factor: 2, image_mean: 9 },
    { do_normalize: true, mean: 0.5, std: [1, 2, 3] },
    { ...STATS, do_flip_channel_order: true, do_pad: true, size_divisibility: 8 },
    { ...STATS, do_pad: true, pad_size: { width: 33, height: 40 } },
    { ...STATS, do_center_crop: true, crop_size: 16 },
    { ...STATS, do_center_crop: true, crop_size: { width: 34, height: 25 } },
  ]) {
    const { data, dims } = await theirs(settings, image);
    const result = make(settings).process(image);
    assert.deepEqual(Object.keys(result), ['pixel_values']);
    const expected = Tensor.from(data).view(dims);
    assert.ok(allClose(result.pixel_values, expected, { atol: 1e-5 }), JSON.stringify(settings));
  }
});

test("its pixels are Pillow's on either backend", () => {
  const image = imageOf([90, 60, 3]);
  const size = { width: 41, height: 30 };
  const expected = preprocess(image, { resize: size, filter: 'lanczos', resampler: 'pillow' });
  for (const backend of ['torchvision', 'pil']) {
    assert.ok(equals(make({ size, resample: 1 }, backend).process(image).pixel_values, expected));
  }
});

test('what it cannot follow is refused by name', () => {
  refuses('DLW_UNSUPPORTED', () => make({ do_crop_margin: true }), /do_crop_margin/);
  refuses('DLW_INVALID', () => make({ do_resize: true }), /size/);
  refuses('DLW_INVALID', () => make({ do_thumbnail: true }), /size/);
  refuses('DLW_INVALID', () => make({ do_normalize: true }), /image_mean/);
});
