/** The image processors of transformers 5.17, each as its defaults and the parts that it is made of. */
import { CLIP, IMAGENET } from '../image/index.js';
import { BICUBIC, BILINEAR, when } from './config.js';
import { drawFloats, drawMirrored, drawPasses } from './draw.js';
import * as encodings from './encodings.js';
import * as old from './old-keys.js';
import * as outputs from './outputs.js';
import * as sizes from './sizes.js';
import * as steps from './steps.js';

/** @import { Keys } from './config.js' */

/**
 * @typedef {object} ProcessorClass
 * @property {Keys} defaults
 * @property {steps.Step[]} steps Its geometry, in order.
 * @property {encodings.Encoder} encoding
 * @property {import('./draw.js').Draw} draw
 * @property {outputs.Output[]} outputs
 * @property {old.OldKeys} [oldKeys]
 * @property {boolean} [lacksPil] Python has no Pillow class of this name.
 * @property {boolean} [lacksSize] It resizes with no `size`, and `resample` may be null.
 */

const { byBackend, centerCrop, padBatch, refuse, resize } = steps;
const { pixelMask, stacked } = outputs;
const usualResize = resize(sizes.usualSize);
const pad = when('do_pad', padBatch);

const IMAGENET_STATS = { image_mean: IMAGENET.mean, image_std: IMAGENET.std };
const CLIP_STATS = { image_mean: CLIP.mean, image_std: CLIP.std };
const NO_STATS = { do_normalize: false, image_mean: null, image_std: null };
const DETECTION_SIZE = { shortest_edge: 800, longest_edge: 1333 };

/** @param {number} side */
const square = (side) => ({ size: [side, side] });
/** @param {number} shortest_edge An integer `size` in a config then means this edge too. */
const shortest = (shortest_edge) => ({ size: { shortest_edge }, default_to_square: false });
/** @param {number} crop_size */
const cropTo = (crop_size) => ({ do_center_crop: true, crop_size });

/** @type {ProcessorClass} What the others differ from. */
const ViT = {
  defaults: {
    do_resize: true,
    ...square(224),
    default_to_square: true,
    resample: BILINEAR,
    do_rescale: true,
    rescale_factor: 1 / 255,
    do_normalize: true,
    image_mean: 0.5,
    image_std: 0.5,
  },
  steps: [usualResize, centerCrop, pad],
  encoding: encodings.normalized,
  draw: drawPasses,
  outputs: [stacked],
};

/**
 * @param {ProcessorClass} base
 * @param {Keys} defaults Those that differ.
 * @param {Partial<ProcessorClass>} [parts] Likewise.
 * @returns {ProcessorClass}
 */
function like(base, defaults, parts) {
  return { ...base, ...parts, defaults: { ...base.defaults, ...defaults } };
}

const NEVER_PADS = { steps: [usualResize, centerCrop] };
const Bit = like(ViT, { ...shortest(224), ...cropTo(224), resample: BICUBIC, ...CLIP_STATS });
const MobileNetV1 = like(ViT, { ...shortest(256), ...cropTo(224) });
const Detr = like(
  ViT,
  { size: DETECTION_SIZE, default_to_square: false, do_pad: true, ...IMAGENET_STATS },
  {
    oldKeys: old.detrKeys,
    steps: [resize(sizes.detrSize), pad],
    outputs: [stacked, when('do_pad', pixelMask)],
  },
);

/** @type {Record<string, ProcessorClass>} By name, without `ImageProcessor`. */
export const CLASSES = {
  Beit: like(ViT, { resample: BICUBIC, crop_size: 224 }, NEVER_PADS),
  Bit,
  Blip: like(ViT, { ...square(384), resample: BICUBIC, ...CLIP_STATS }),
  ChineseCLIP: Bit,
  CLIP: like(Bit, {}, { oldKeys: old.clipKeys }),
  ConvNext: like(
    ViT,
    { ...shortest(384), crop_pct: 224 / 256, resample: BICUBIC },
    { steps: [resize(sizes.convNextSize), when('do_resize', steps.convNextCrop), centerCrop] },
  ),
  DeiT: like(ViT, { ...square(256), ...cropTo(224), resample: BICUBIC }),
  Detr,
  DINOv3ViT: like(ViT, IMAGENET_STATS, {
    ...NEVER_PADS,
    encoding: encodings.dinoEncoding,
    draw: drawFloats,
    lacksPil: true,
  }),
  Donut: like(
    ViT,
    { size: { height: 2560, width: 1920 }, do_thumbnail: true, do_pad: true },
    {
      oldKeys: old.donutKeys,
      steps: [
        steps.alignLongAxis,
        resize(sizes.donutSize),
        when('do_thumbnail', steps.thumbnail),
        when('do_pad', steps.donutPad),
        centerCrop,
      ],
    },
  ),
  DPT: like(
    ViT,
    { ...square(384), ensure_multiple_of: 1, resample: BICUBIC },
    { steps: [resize(sizes.dptSize), byBackend(centerCrop), when('do_pad', steps.dptPad)] },
  ),
  EfficientNet: like(
    ViT,
    { ...square(346), crop_size: 289, resample: BICUBIC, include_top: true },
    { ...NEVER_PADS, encoding: encodings.efficientNetEncoding },
  ),
  Gemma3: like(
    ViT,
    {},
    { steps: [refuse('do_pan_and_scan'), usualResize], outputs: [stacked, outputs.noCrops] },
  ),
  GLPN: like(
    ViT,
    { size_divisor: 32, ...NO_STATS },
    { steps: [resize(sizes.glpnSize)], lacksSize: true },
  ),
  GroundingDino: Detr,
  // Its Pillow class fails when asked to crop.
  LayoutLMv3: like(
    ViT,
    {},
    { steps: [usualResize, byBackend(centerCrop, refuse('do_center_crop'))] },
  ),
  Mask2Former: like(
    ViT,
    { size: DETECTION_SIZE, size_divisor: 32, ...IMAGENET_STATS },
    {
      oldKeys: old.mask2FormerKeys,
      steps: [resize(sizes.mask2FormerSize), padBatch],
      outputs: [stacked, pixelMask],
    },
  ),
  MobileNetV1,
  MobileNetV2: like(MobileNetV1, {}, NEVER_PADS),
  MobileViT: like(
    ViT,
    {
      ...shortest(224),
      ...cropTo(256),
      resample: BICUBIC,
      do_flip_channel_order: true,
      do_normalize: false,
    },
    { ...NEVER_PADS, encoding: encodings.mobileViTEncoding },
  ),
  OwlViT: like(
    ViT,
    { ...square(768), crop_size: 768, resample: BICUBIC, ...CLIP_STATS },
    { oldKeys: old.owlViTKeys },
  ),
  Qwen2VL: like(
    ViT,
    {
      size: { shortest_edge: 56 * 56, longest_edge: 28 * 28 * 1280 },
      patch_size: 14,
      temporal_patch_size: 2,
      merge_size: 2,
      resample: BICUBIC,
      ...CLIP_STATS,
    },
    {
      oldKeys: old.qwenKeys,
      steps: [resize(sizes.qwenSize)],
      encoding: encodings.qwenEncoding,
      outputs: [outputs.qwenPatches],
    },
  ),
  RTDetr: like(
    Detr,
    { ...square(640), do_normalize: false, do_pad: false },
    { oldKeys: undefined },
  ),
  Sam: like(
    ViT,
    { size: { longest_edge: 1024 }, do_pad: true, pad_size: 1024, ...IMAGENET_STATS },
    {
      steps: [resize(sizes.samSize), centerCrop, pad],
      outputs: [stacked, outputs.originalSizes, outputs.reshapedSizes],
    },
  ),
  Sam2: like(
    ViT,
    { ...square(1024), ...IMAGENET_STATS },
    { outputs: [stacked, outputs.originalSizes], lacksPil: true },
  ),
  Segformer: like(ViT, { ...square(512), ...IMAGENET_STATS }, { steps: [usualResize] }),
  Siglip: like(ViT, { default_to_square: false, resample: BICUBIC }),
  Siglip2: like(
    ViT,
    { patch_size: 16, max_num_patches: 256 },
    { steps: [resize(sizes.siglip2Size)], outputs: [outputs.siglip2Patches], lacksSize: true },
  ),
  Swin2SR: like(
    ViT,
    { do_resize: false, size: null, resample: null, do_pad: true, size_divisor: 8, ...NO_STATS },
    {
      oldKeys: old.swin2srKeys,
      steps: [when('do_pad', steps.swin2srPad)],
      encoding: encodings.rescaled,
      draw: drawMirrored,
    },
  ),
  ViT,
  Yolos: like(Detr, {}, { steps: [resize(sizes.yolosSize), pad] }),
};
