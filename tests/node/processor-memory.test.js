/** A photo of 12 megapixels. The heap never shrinks, so this file has a process to itself. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { equals, memoryStats, scope } from '../../js/index.js';
import { preprocess } from '../../js/image/index.js';
import { createProcessor } from '../../js/processors/index.js';
import { configOf, imageOf } from '../support/processors.js';

const MB = 2 ** 20;
const PHOTO = imageOf([4000, 3000, 3]);

test('a class needs little memory beyond its result, and never a copy of the photo', () => {
  // By rising size of the result, since each finds the heap as large as the one before left it.
  for (const [name, settings, options] of [
    ['DINOv3ViT'],
    ['Llava', { do_pad: true }],
    ['VitPose', {}, { boxes: [[0, 0, 4000, 3000]] }],
    ['ZoeDepth'],
    ['Nougat'],
    ['Gemma4'],
    ['Owlv2'],
    ['RfDetr'],
    ['Lfm2Vl'],
    ['DepthPro'],
    ['Idefics3'],
    ['LlavaOnevision'],
    ['Glm46V'],
  ]) {
    scope(() => {
      const result = createProcessor(configOf(name, settings)).process(PHOTO, options);
      const nbytes = Object.values(result).reduce((sum, tensor) => sum + tensor.nbytes, 0);
      const beyond = memoryStats().heapBytes - nbytes;
      assert.ok(beyond < 16 * MB + nbytes / 4, `${name}: ${beyond / MB} MB`);
    });
  }
});

test('a large image is cut into patches in strips, with no seam', () => {
  const image = imageOf([1500, 1001, 3]);
  const resize = { width: 1584, height: 1056 };
  const settings = { max_num_patches: 99 * 66, do_normalize: false };
  const { pixel_values } = createProcessor(configOf('Siglip2', settings)).process(image);
  const whole = preprocess(image, { resize, resampler: 'torchvision', layout: 'HWC' });
  const patches = whole.view([66, 16, 99, 48]).transpose(1, 2);
  assert.ok(equals(pixel_values.view(patches.shape), patches));
});
