/** The classes of models that answer for every pixel: with a label, a mask, a depth or a colour. */
import { BICUBIC, byBackend, when } from '../config.js';
import { rescaled } from '../encodings.js';
import { depthProFloats, zoeDepthFloats } from '../methods.js';
import * as old from '../old-keys.js';
import { pixelMask, resizedSizes, sourceSizes, stacked } from '../outputs.js';
import * as sizes from '../sizes.js';
import * as steps from '../steps.js';
import { stackedWithTrimaps, TRIMAPS } from '../trimaps.js';
import {
  IMAGENET_STATS,
  like,
  NO_RESIZE,
  NO_STATS,
  RGB,
  square,
  usualPad,
  usualResize,
  ViT,
} from './base.js';
import { Detr } from './detectors.js';

const { centerCrop, resize } = steps;
const originalSizes = sourceSizes('original_sizes');

const DPT = like(
  ViT,
  { ...square(384), ensure_multiple_of: 1, resample: BICUBIC },
  { steps: [resize(sizes.dptSize), byBackend(centerCrop), when('do_pad', steps.dptPad)] },
);
const MaskFormer = like(
  Detr,
  { size_divisor: 32 },
  {
    oldKeys: old.mask2FormerKeys,
    steps: [resize(sizes.mask2FormerSize), steps.padBatch],
    outputs: [stacked, pixelMask],
  },
);
const Sam3 = like(
  ViT,
  { ...square(1008), ...RGB },
  { outputs: [stacked, originalSizes], lacksPil: true },
);

export const PIXEL_MAPS = {
  CHMv2: like(
    DPT,
    {
      do_resize: false,
      keep_aspect_ratio: true,
      ensure_multiple_of: 16,
      do_pad: true,
      size_divisor: 16,
      image_mean: [0.42, 0.411, 0.296],
      image_std: [0.213, 0.156, 0.143],
    },
    { lacksPil: true },
  ),
  DepthPro: like(ViT, square(1536), {
    steps: [resize(sizes.usualSize, depthProFloats)],
    lacksPil: true,
  }),
  DPT,
  GLPN: like(
    ViT,
    { size_divisor: 32, ...NO_STATS },
    { steps: [resize(sizes.glpnSize)], lacksSize: true },
  ),
  Mask2Former: MaskFormer,
  MaskFormer,
  Sam: like(
    ViT,
    { size: { longest_edge: 1024 }, do_pad: true, pad_size: 1024, ...IMAGENET_STATS, ...RGB },
    {
      steps: [resize(sizes.samSize), centerCrop, usualPad],
      outputs: [stacked, originalSizes, resizedSizes('reshaped_input_sizes')],
    },
  ),
  Sam2: like(Sam3, { ...square(1024), ...IMAGENET_STATS }),
  Sam3,
  Segformer: like(ViT, { ...square(512), ...IMAGENET_STATS }, { steps: [usualResize] }),
  Swin2SR: like(
    ViT,
    { ...NO_RESIZE, do_pad: true, size_divisor: 8, ...NO_STATS },
    { oldKeys: old.swin2srKeys, steps: [when('do_pad', steps.swin2srPad)], encoding: rescaled },
  ),
  VitMatte: like(
    ViT,
    { ...NO_RESIZE, do_pad: true, size_divisor: 32 },
    {
      oldKeys: old.vitMatteKeys,
      extra: TRIMAPS,
      steps: [when('do_pad', steps.padToMultiples('start'))],
      outputs: [stackedWithTrimaps],
    },
  ),
  ZoeDepth: like(
    ViT,
    { size: [384, 512], keep_aspect_ratio: true, ensure_multiple_of: 1 / 32, do_pad: true },
    { steps: [when('do_pad', steps.zoeDepthPad), resize(sizes.zoeDepthSize, zoeDepthFloats)] },
  ),
};
