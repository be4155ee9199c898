/** The classes of models that talk about images. */
import { BICUBIC, flagOf, LANCZOS, refuse, unless, when } from '../config.js';
import { ideficsEncoding, qwenEncoding } from '../encodings.js';
import { gemma4Bytes } from '../methods.js';
import { janusKeys, qwenKeys } from '../old-keys.js';
import * as outputs from '../outputs.js';
import * as patchSizes from '../patch-sizes.js';
import { gemma4Patches, lfmPatches, qwenPatches } from '../patches.js';
import * as sizes from '../sizes.js';
import * as steps from '../steps.js';
import * as tilings from '../tilings.js';
import {
  CLIP_STATS,
  cropTo,
  like,
  NEVER_PADS,
  RGB,
  shortest,
  square,
  usualResize,
  ViT,
} from './base.js';

const { counted, stacked } = outputs;
const { alwaysResize, centerCrop, resize } = steps;

const LIKE_CLIP = { resample: BICUBIC, ...CLIP_STATS, ...RGB };

/**
 * @param {number} side Of a tile.
 * @param {number[][]} grids Tiles down and across.
 */
function canvases(side, grids) {
  return { image_grid_pinpoints: grids.map((grid) => grid.map((count) => count * side)) };
}
const UP_TO_SIX = [1, 2, 3, 4, 5, 6];
const ONEVISION_GRIDS = UP_TO_SIX.flatMap((down) => UP_TO_SIX.map((across) => [down, across]));
// prettier-ignore
const LLAVA_NEXT_GRIDS = [[1, 2], [2, 1], [2, 2], [3, 1], [1, 3]];

/** @type {steps.Step} With pan and scan, the torchvision class ignores `do_resize`. */
function gemma3Resize(config) {
  const isForced = !config.isPil && flagOf(config, 'do_pan_and_scan');
  return (isForced ? alwaysResize : resize)(sizes.usualSize)(config);
}

/** @type {steps.Step} It ignores `do_resize`. Where it may split, its tiling resizes. */
function lfmResize(config) {
  return !tilings.lfmSplits(config) && alwaysResize(patchSizes.lfmSize)(config);
}

const Idefics3 = like(
  ViT,
  {
    size: { longest_edge: 4 * 364 },
    max_image_size: { longest_edge: 364 },
    do_image_splitting: true,
    do_pad: true,
    resample: LANCZOS,
    ...RGB,
  },
  {
    tiling: when('do_image_splitting', tilings.ideficsTiles),
    steps: [resize(sizes.ideficsSize), alwaysResize(sizes.ideficsTileSize)].map((step) =>
      unless('do_image_splitting', step),
    ),
    encoding: ideficsEncoding,
    outputs: [outputs.ideficsSample],
    prefersPil: true,
  },
);
const Llava = like(
  ViT,
  { ...shortest(224), ...cropTo(224), ...LIKE_CLIP },
  { steps: [when('do_pad', steps.llavaPad), usualResize, centerCrop] },
);
const LlavaNext = like(
  Llava,
  { ...canvases(336, LLAVA_NEXT_GRIDS), do_pad: true },
  {
    tiling: tilings.llavaNextTiles,
    ...NEVER_PADS,
    outputs: [outputs.stackedByImage, outputs.sourceSizes('image_sizes')],
  },
);
const Qwen2VL = like(
  ViT,
  {
    size: { shortest_edge: 56 * 56, longest_edge: 28 * 28 * 1280 },
    patch_size: 14,
    temporal_patch_size: 2,
    merge_size: 2,
    ...LIKE_CLIP,
  },
  {
    oldKeys: qwenKeys,
    steps: [resize(patchSizes.qwenSize)],
    encoding: qwenEncoding,
    outputs: [qwenPatches],
  },
);

export const VISION_LANGUAGE = {
  Blip: like(ViT, { ...square(384), ...LIKE_CLIP }),
  Gemma3: like(ViT, RGB, {
    tiling: when('do_pan_and_scan', tilings.panAndScan),
    steps: [gemma3Resize],
    outputs: [stacked, counted('num_crops', ({ tiles }) => tiles.length - 1)],
  }),
  Gemma4: like(
    ViT,
    {
      patch_size: 16,
      max_soft_tokens: 280,
      pooling_kernel_size: 3,
      resample: BICUBIC,
      do_normalize: false,
      image_mean: 0,
      image_std: 1,
      ...RGB,
    },
    {
      steps: [resize(patchSizes.gemma4Size, gemma4Bytes)],
      outputs: [gemma4Patches],
      lacksSize: true,
    },
  ),
  Glm46V: like(
    Qwen2VL,
    { size: { shortest_edge: 112 * 112, longest_edge: 28 * 28 * 15000 } },
    { oldKeys: undefined, steps: [resize(patchSizes.glmSize)] },
  ),
  Idefics3,
  Janus: like(
    ViT,
    { ...square(384), min_size: 14, do_pad: true, resample: BICUBIC, ...CLIP_STATS },
    { oldKeys: janusKeys, steps: [resize(sizes.janusSize), when('do_pad', steps.janusPad)] },
  ),
  Lfm2Vl: like(
    ViT,
    {
      do_image_splitting: true,
      tile_size: 512,
      min_tiles: 2,
      max_tiles: 10,
      use_thumbnail: true,
      encoder_patch_size: 16,
      downsample_factor: 2,
      min_image_tokens: 64,
      max_image_tokens: 256,
      max_pixels_tolerance: 2,
      do_pad: true,
    },
    {
      tiling: tilings.lfmTiles,
      steps: [lfmResize],
      outputs: [lfmPatches, outputs.lfmGrids],
      lacksPil: true,
    },
  ),
  Llava,
  LlavaNext,
  LlavaOnevision: like(
    LlavaNext,
    { ...square(384), ...canvases(384, ONEVISION_GRIDS), do_center_crop: false, crop_size: null },
    { outputs: [...LlavaNext.outputs, counted('batch_num_images', () => 1)] },
  ),
  // After a crop, its two classes report different sizes, and one pads by the wrong amount.
  Pixtral: like(
    ViT,
    { size: { longest_edge: 1024 }, patch_size: 16, ...LIKE_CLIP },
    {
      steps: [resize(patchSizes.pixtralSize), refuse('do_center_crop'), steps.padToLargest],
      outputs: [stacked, outputs.resizedSizes('image_sizes')],
    },
  ),
  Qwen2VL,
  SmolVLM: Idefics3,
};
