/** What a call takes beside RGB images: grey ones, trimaps and boxes. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { preprocess } from '../../js/image/index.js';
import { equals, memoryStats, scope, Tensor } from '../../js/index.js';
import { createProcessor } from '../../js/processors/index.js';
import { cases, refuses } from '../support/common.js';
import { configOf, extrasOf, imageOf } from '../support/processors.js';

const [COLOR, GREY] = [imageOf([90, 60, 3]), imageOf([90, 60, 1])];
const ONE_MEAN = { image_mean: [0.95], image_std: [0.25] };
const make = (name, settings, backend) => createProcessor(configOf(name, settings), { backend });

test('a grey image stays so under a mean of one number, unless the class makes it RGB', () => {
  const [{ convertsToRgb }] = cases('processor_models');
  for (const { name, settings } of cases('processor_keys')) {
    const count = (change) =>
      scope(() => {
        const processor = make(name, { ...settings, ...ONE_MEAN, ...change }, 'torchvision');
        return processor.process(GREY, extrasOf(name, [[90, 60]])).pixel_values.nbytes;
      });
    assert.equal(count({}), count({ do_convert_rgb: convertsToRgb[name] }), name);
    assert.ok(count({ do_convert_rgb: false }) < count({ do_convert_rgb: true }), name);
  }
});

test("color: 'L' makes any image grey first", () => {
  const grey = preprocess(COLOR, { color: 'L', layout: 'HWC', dtype: 'uint8' });
  const shrinks = { size: 20, crop_size: 20, do_pad: true };
  for (const name of ['ViT', 'Llava', 'Nougat', 'Owlv2', 'Siglip2']) {
    for (const settings of [shrinks, { ...shrinks, ...ONE_MEAN, do_convert_rgb: false }]) {
      const processor = make(name, settings, 'pil');
      const { pixel_values } = processor.process([COLOR, grey], { color: 'L' });
      assert.ok(equals(pixel_values, processor.process([grey, grey]).pixel_values), name);
    }
  }
  refuses('DLW_INVALID', () => make('ViT').process(COLOR, { color: 'BGR' }), /color/);
});

test('a grey model refuses what Python cannot stack or normalize', () => {
  refuses('DLW_INVALID', () => make('ViT', ONE_MEAN).process([GREY, COLOR]), /color: 'L'/);
  refuses('DLW_INVALID', () => make('ViT', ONE_MEAN, 'pil').process(COLOR), /color: 'L'/);
  refuses('DLW_INVALID', () => make('CLIP', ONE_MEAN, 'pil'), /image_mean/);
  refuses('DLW_INVALID', () => make('Pvt', { image_mean: [0.5] }).process(GREY), /image_std/);
});

test('VitMatte needs a trimap of one channel, and of its size, for each image', () => {
  const matte = make('VitMatte');
  const { pixel_values } = matte.process(COLOR, { trimaps: GREY });
  assert.ok(equals(pixel_values, matte.process([COLOR], { trimaps: [GREY] }).pixel_values));
  for (const [trimaps, message] of [
    [undefined, /needs the option trimaps/],
    [[GREY, GREY], /1 images, but 2 trimaps/],
    [COLOR, /one channel/],
    [imageOf([60, 90, 1]), /90x60, but its trimap 60x90/],
    ['trimap.png', /an image/],
  ]) {
    refuses('DLW_INVALID', () => matte.process(COLOR, { trimaps }), message);
  }
  refuses('DLW_INVALID', () => make('ViT').process(COLOR, { trimaps: GREY }), /unknown key/);
});

test('processFrom decodes trimaps too', async () => {
  const matte = make('VitMatte');
  const raw = { width: 90, height: 60, channels: 1 };
  const trimaps = await sharp(GREY.data, { raw }).png().toBuffer();
  const expected = matte.process(COLOR, { trimaps: GREY }).pixel_values;
  const before = memoryStats().liveBytes;
  const { pixel_values } = await matte.processFrom(COLOR, { trimaps, sharp });
  assert.ok(equals(pixel_values, expected));
  pixel_values.dispose();
  assert.ok(memoryStats().liveBytes <= before);
});

test('VitPose takes boxes for one image or for each, and there may be none', () => {
  const pose = make('VitPose', { size: [8, 6] });
  const box = [10, 5, 40, 30];
  const valuesOf = (pixels, boxes) => pose.process(pixels, { boxes }).pixel_values;
  const expected = valuesOf([COLOR], [[box]]);
  assert.ok(equals(valuesOf(COLOR, [Float32Array.from(box)]), expected));
  assert.ok(equals(valuesOf([GREY, COLOR], [[], [box]]), expected));
  assert.deepEqual(valuesOf(COLOR, []).shape, [0, 3, 8, 6]);
  const black = Tensor.zeros([60, 90, 3], 'uint8');
  assert.ok(equals(valuesOf(COLOR, [[500, 0, 9, 9]]), valuesOf(black, [box])));
  for (const boxes of [
    undefined,
    box,
    [[1, 2, 3]],
    [[0, 0, 0, 0]],
    [[0, 0, -1, 5]],
    [[NaN, 0, 1, 1]],
    [[box], [box]],
  ]) {
    refuses('DLW_INVALID', () => valuesOf(COLOR, boxes), /box/);
  }
});
