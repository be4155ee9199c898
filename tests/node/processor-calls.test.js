/** What a processor does beyond Python's numbers: options, sources, placement, errors and memory. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { allClose, equals, memoryStats, scope, Tensor } from '../../js/index.js';
import { preprocess, readPixels } from '../../js/image/index.js';
import { createProcessor } from '../../js/processors/index.js';
import sharp from 'sharp';
import { cases, coded, refuses, ROOT } from '../support/common.js';
import { extrasOf, imageOf } from '../support/processors.js';
import { noise, seeded } from '../support/random.js';

const IMAGE = imageOf([90, 60, 3]);
const make = (name, settings, backend) =>
  createProcessor({ image_processor_type: `${name}ImageProcessor`, ...settings }, { backend });

const PAN_AND_SCAN = {
  do_pan_and_scan: true,
  pan_and_scan_min_crop_size: 9,
  pan_and_scan_max_num_crops: 3,
  pan_and_scan_min_ratio_to_activate: 1.2,
};

/** One small processor for each way of drawing and of packing. */
const KINDS = [
  make('CLIP', { size: 30, crop_size: 33 }),
  make('Detr', { size: 30, max_size: 40 }),
  make('DINOv3ViT', { size: 30, do_center_crop: true, crop_size: [20, 40] }),
  make('Donut', { size: [20, 30], do_align_long_axis: true }),
  make('Qwen2VL', { max_pixels: 4000 }),
  make('Sam', { size: { longest_edge: 30 }, pad_size: 30 }),
  make('Siglip2', { max_num_patches: 7 }),
  make('Swin2SR'),
  make('Gemma3', { size: 20, ...PAN_AND_SCAN }),
  make('Gemma4', { patch_size: 2 }),
  make('Idefics3', { size: { longest_edge: 50 }, max_image_size: { longest_edge: 20 } }),
  make('Llava', { size: 20, crop_size: 20, do_pad: true }),
  make('LlavaOnevision', { size: [20, 20], image_grid_pinpoints: [[40, 40]] }),
  make('Nougat', { size: [9, 12], do_resize: false }, 'pil'),
  make('Owlv2', { size: 20 }),
  make('ZoeDepth', { size: 20 }),
];

function assertSame(actual, expected) {
  assert.deepEqual(Object.keys(actual), Object.keys(expected));
  for (const key in expected) assert.ok(equals(actual[key], expected[key]), key);
}

test('a class may be named in each way that files name it', () => {
  const expected = make('CLIP').process(IMAGE);
  const type = 'CLIPImageProcessor';
  for (const [config, options] of [
    [{}, { type }],
    [{ image_processor_type: 'OtherImageProcessor' }, { type }],
    [{ image_processor_type: 'CLIPFeatureExtractor' }],
    [{ feature_extractor_type: `${type}Fast` }],
    [
      {
        image_processor: { image_processor_type: type },
        size: 7,
        processor_class: 'CLIPProcessor',
      },
    ],
    [{ image_processor_type: type, size: undefined }],
  ]) {
    assertSame(createProcessor(config, options).process(IMAGE), expected);
  }
});

test('a class or a setting that is not built is refused at creation, by name', () => {
  for (const [call, message] of [
    [() => createProcessor({ size: 224 }), /image_processor_type/],
    [() => make('Idefics2'), /Idefics2ImageProcessor/],
    [() => make('constructor'), /constructor/],
    [() => createProcessor({}, { type: 'ViT' }), /'ViT'/],
    [() => make('Sam2', {}, 'pil'), /Sam2.*pil/],
    [() => createProcessor({}, { type: 'DINOv3ViTImageProcessorPil' }), /DINOv3ViT.*pil/],
    [() => make('Nougat', { do_align_long_axis: true }), /do_align_long_axis.*torchvision/],
    [() => make('Pixtral', { do_center_crop: true, crop_size: 9 }), /do_center_crop/],
    [() => make('ViT', { resample: 4 }), /resample 4.*torchvision/],
    [() => make('ViT', { resample: 5 }, 'pil'), /resample 5/],
    [() => make('ViT', { input_data_format: 'channels_last' }), /input_data_format/],
    [() => make('LayoutLMv3', { do_center_crop: true, crop_size: 9 }, 'pil'), /do_center_crop/],
  ]) {
    refuses('DLW_UNSUPPORTED', call, message);
  }
});

test('a value of the wrong type is refused at creation, by name', () => {
  for (const [name, key, ...values] of [
    ['ViT', 'image_processor_type', 7],
    ['ViT', 'image_processor', 'ViTImageProcessor'],
    ['ViT', 'do_resize', 'true', NaN],
    ['ViT', 'do_convert_rgb', 'yes'],
    ['ViT', 'do_pad', []],
    ['ViT', 'size', '224', 22.5, 0, -1, [224], { height: '1', width: 1 }, { side: 1 }, {}, true],
    ['CLIP', 'crop_size', 'big', { shortest_edge: 3 }, [0, 0]],
    ['Sam', 'pad_size', 1.5, { longest_edge: 3 }],
    ['ViT', 'resample', 'bicubic', 6, -1, 2.5],
    ['ViT', 'rescale_factor', '1/255', NaN, [1]],
    ['ViT', 'image_mean', 'imagenet', [0, 0], [0, 0, '0'], [0, 0, Infinity], {}],
    ['ViT', 'image_std', 0, [1, 0, 1]],
    ['DPT', 'ensure_multiple_of', 0, '14', null],
    ['DPT', 'keep_aspect_ratio', 'no'],
    ['GLPN', 'size_divisor', 0, 1.5],
    ['Gemma3', 'do_pan_and_scan', 'no'],
    ['Gemma4', 'max_soft_tokens', 100],
    ['Idefics3', 'max_image_size', 364, null, { longest_edge: 0 }],
    ['Janus', 'image_mean', 0.5, [0, 0, 2]],
    ['Janus', 'size', [20, 30]],
    ['Lfm2Vl', 'max_tiles', 1e9],
    ['LlavaNext', 'image_grid_pinpoints', null, [], [336, 336], [[336]], [[0, 336]]],
    ['VitPose', 'size', 1, null],
    ['Mask2Former', 'max_size', '1333'],
    ['OwlViT', 'rescale', 'yes'],
    ['Qwen2VL', 'max_pixels', '1e6'],
    ['Qwen2VL', 'patch_size', [14, 14]],
    ['Siglip2', 'max_num_patches', 0],
    ['Swin2SR', 'pad_size', { height: 8, width: 8 }],
  ]) {
    for (const value of values) {
      refuses('DLW_INVALID', () => make(name, { [key]: value }), RegExp(key));
    }
  }
  for (const config of [undefined, null, '{}', [], Promise.resolve({})]) {
    refuses('DLW_INVALID', () => createProcessor(config), /config/);
  }
  refuses('DLW_INVALID', () => make('Gemma3', { do_pan_and_scan: true }), /pan_and_scan_min_crop/);
  refuses('DLW_INVALID', () => make('ViT', {}, 'pillow'), /backend/);
  refuses('DLW_INVALID', () => createProcessor({}, { size: 3 }), /unknown key 'size'/);
});

test('a damaged config gives a result or a coded error', () => {
  const { pick } = seeded(1);
  const recorded = cases('processor_keys');
  const values = [null, true, false, 0, -1, 1, 3, 0.5, 2 ** 53, 1e300, '', [], [2, 3], {}, [[]]];
  let results = 0;
  for (let i = 0; i < 2000; i++) {
    const { name, settings, changes } = pick(recorded);
    const keys = changes.flatMap(([change]) => Object.keys(change));
    const damaged = { ...settings, [pick(keys)]: pick(values), [pick(keys)]: pick(values) };
    try {
      const processor = make(name, damaged, pick(['pil', 'torchvision']));
      scope(() => void processor.process(IMAGE, extrasOf(name, [[90, 60]])));
      results++;
    } catch (error) {
      assert.match(String(error.code), /^DLW_/, `${name} ${JSON.stringify(damaged)}: ${error}`);
    }
  }
  assert.ok(results > 200);
});

test('a size that Python refuses is an error that names the image', () => {
  for (const [processor, shape, message] of [
    [make('Qwen2VL'), [201, 1, 3], /201x1 has an aspect ratio above 200/],
    [make('Qwen2VL', { do_resize: false }), [42, 28, 3], /42x28.*multiples of 28/],
    [make('GLPN'), [40, 31, 3], /40x31 would shrink to 32x0/],
    [make('Sam', { do_resize: false, pad_size: 8 }), [9, 4, 3], /9x4.*pad_size, 8x8/],
    [make('Swin2SR'), [3, 9, 3], /3x9 is too small/],
    [make('Idefics3', { max_image_size: { longest_edge: 2 } }), [9, 9, 3], /529984 tiles.*4096/],
  ]) {
    refuses('DLW_RANGE', () => processor.process(imageOf(shape)), message);
  }
  const mixed = [IMAGE, imageOf([40, 40, 1])];
  refuses('DLW_INVALID', () => make('GLPN').process(mixed), /64x32, but image 1 32x32/);
  for (const processor of KINDS) {
    for (const bad of [
      [],
      [IMAGE, null],
      Array(2 ** 30),
      'a.jpg',
      { data: new Uint8Array(), width: 0, height: 0 },
    ]) {
      refuses('DLW_INVALID', () => processor.process(bad));
    }
  }
});

test('the config is read once, and left as it was', () => {
  const config = { size: { min_pixels: 1, max_pixels: 2 }, min_pixels: 9, max_pixels: 4000 };
  Object.assign(config, { image_mean: [0, 0, 0], image_processor_type: 'Qwen2VLImageProcessor' });
  const before = structuredClone(config);
  const processor = createProcessor(config);
  const expected = processor.process(IMAGE);
  assert.deepEqual(config, before);
  config.image_mean[0] = config.max_pixels = 1;
  assertSame(processor.process(IMAGE), expected);
});

test('dtype applies to pixel_values alone', () => {
  for (const processor of KINDS) {
    const { pixel_values: wide, ...others } = processor.process(IMAGE);
    const { pixel_values: narrow, ...rest } = processor.process(IMAGE, { dtype: 'float16' });
    assert.equal(narrow.dtype, 'float16');
    assert.ok(allClose(narrow, wide, { rtol: 2 ** -10, atol: 1e-6 }));
    assertSame(rest, others);
    refuses('DLW_INVALID', () => processor.process(IMAGE, { dtype: 'uint8' }), /dtype/);
    refuses('DLW_INVALID', () => processor.process(IMAGE, { size: 3 }), /unknown key/);
  }
  for (const name of ['ViT', 'DINOv3ViT']) {
    const raw = make(name, { do_rescale: false, do_normalize: false });
    const bytes = raw.process(IMAGE).pixel_values;
    for (const dtype of ['float32', 'int32']) {
      assert.ok(equals(raw.process(IMAGE, { dtype }).pixel_values, bytes.to(dtype)), name + dtype);
    }
  }
});

test('every form of Pixels gives the tensors of its RGB image', () => {
  const frame = { data: noise(1, 40 * 26 * 1.5), width: 40, height: 26, format: 'I420' };
  const strided = Tensor.fromBytes(IMAGE.data, [60, 90, 3], 'uint8').transpose(0, 1).flip(0);
  for (const pixels of [frame, { ...frame, rotation: 90, flip: true }, strided]) {
    const rgb = preprocess(pixels, { layout: 'HWC', dtype: 'uint8' });
    for (const processor of KINDS) assertSame(processor.process(pixels), processor.process(rgb));
  }
});

test('processFrom decodes files, takes Pixels too, and belongs to no scope', async () => {
  const path = join(ROOT, 'examples/photos/rocket.jpg');
  const processor = make('Detr', { size: 30 });
  const expected = processor.process([await readPixels(path, { sharp }), IMAGE]);
  assertSame(await processor.processFrom([path, IMAGE], { sharp }), expected);
  const [pending] = scope(() => [processor.processFrom(IMAGE, { dtype: 'float16' })]);
  assertSame(await pending, processor.process(IMAGE, { dtype: 'float16' }));
  await assert.rejects(processor.processFrom(IMAGE, { size: 3 }), coded('DLW_INVALID', /size/));
});

/** The centre of brightness of a plane, in pixels from its corner. */
function centreOf(plane) {
  let [x, y, total] = [0, 0, 0];
  plane.toArray().forEach((row, top) =>
    row.forEach((value, left) => {
      [x, y, total] = [x + value * (left + 0.5), y + value * (top + 0.5), total + value];
    }),
  );
  return [x / total, y / total];
}

test('placement says where a white spot lands', () => {
  const image = Tensor.zeros([120, 200, 1], 'uint8');
  image.slice([44, 60], [100, 124]).fill(255);
  for (const [name, settings] of [
    ['CLIP', { size: 60, crop_size: [75, 50] }],
    ['ConvNext', { size: 80, do_center_crop: true, crop_size: 61 }],
    ['DINOv3ViT', { size: 90, do_center_crop: true, crop_size: [99, 70] }],
    ['Donut', { size: [90, 130], do_center_crop: true, crop_size: 70 }],
    ['DPT', { size: 70, do_pad: true, size_divisor: 32 }],
    ['Sam', { size: { longest_edge: 100 }, pad_size: 100 }],
    ['Swin2SR', {}],
    ['Janus', { size: 90, image_mean: [0, 0, 0] }],
    ['Llava', { size: 90, crop_size: 80, do_pad: true, image_mean: [0, 0, 0] }],
    ['Owlv2', { size: 100 }],
    ['Idefics3', { size: 150, max_image_size: { longest_edge: 99 }, do_image_splitting: false }],
  ]) {
    const processor = make(name, { ...settings, do_normalize: false });
    const plane = processor.process(image).pixel_values.flatten(0, -3).slice(0);
    const place = processor.placement({ width: 200, height: 120 });
    assert.deepEqual([place.height, place.width], plane.shape, name);
    const [x, y] = centreOf(plane);
    assert.ok(Math.abs(112 * place.scaleX + place.offsetX - x) < 0.1, name);
    assert.ok(Math.abs(52 * place.scaleY + place.offsetY - y) < 0.1, name);
  }
});

test('placement is of the resized image for patches, and refused where an image may turn or be cut', () => {
  const size = { width: 640, height: 480 };
  const at = (width, height) => ({ width, height, scaleX: width / 640, scaleY: height / 480 });
  const corner = { offsetX: 0, offsetY: 0 };
  assert.deepEqual(make('Qwen2VL').placement(size), { ...at(644, 476), ...corner });
  const siglip2 = make('Siglip2', { max_num_patches: 12 });
  assert.deepEqual(siglip2.placement(size), { ...at(64, 48), ...corner });
  const turning = make('Donut', { do_align_long_axis: true });
  refuses('DLW_UNSUPPORTED', () => turning.placement(size), /do_align_long_axis/);
  const cutters = ['Idefics3', 'Lfm2Vl', 'LlavaNext', 'Nougat', 'VitPose'].map((name) =>
    make(name),
  );
  cutters.push(make('Gemma3', PAN_AND_SCAN), make('GotOcr2', { crop_to_patches: true }));
  for (const cutter of cutters) refuses('DLW_UNSUPPORTED', () => cutter.placement(size), /cuts/);
  refuses('DLW_INVALID', () => siglip2.placement({ width: 0, height: 1 }));
});

test('a call keeps only its results, and nothing if it fails', () => {
  const meta = Tensor.meta([60, 90, 3], 'uint8');
  for (const processor of KINDS) {
    const before = memoryStats().liveBytes;
    const results = Object.values(processor.process([IMAGE, IMAGE]));
    assert.ok(memoryStats().liveBytes > before);
    for (const tensor of results) tensor.dispose();
    scope(() => void processor.process(IMAGE));
    refuses('DLW_NO_DATA', () => processor.process([IMAGE, meta]));
    assert.equal(memoryStats().liveBytes, before);
  }
});
