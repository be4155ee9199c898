/** The classes of models that label an image, or embed it. */
import { BICUBIC, when } from '../config.js';
import * as encodings from '../encodings.js';
import { inFloats } from '../methods.js';
import { clipKeys } from '../old-keys.js';
import { siglip2Size } from '../patch-sizes.js';
import { siglip2Patches } from '../patches.js';
import * as sizes from '../sizes.js';
import { centerCrop, convNextCrop, resize } from '../steps.js';
import {
  CLIP_STATS,
  cropTo,
  IMAGENET_STATS,
  like,
  NEVER_PADS,
  RGB,
  shortest,
  square,
  usualPad,
  ViT,
} from './base.js';

const CROPS_224 = { ...shortest(224), ...cropTo(224), resample: BICUBIC };
const Bit = like(ViT, { ...CROPS_224, ...CLIP_STATS, ...RGB });
const MobileNetV1 = like(ViT, { ...shortest(256), ...cropTo(224) });

export const CLASSIFIERS = {
  Beit: like(ViT, { resample: BICUBIC, crop_size: 224 }, NEVER_PADS),
  Bit,
  ChineseCLIP: Bit,
  CLIP: like(Bit, {}, { oldKeys: clipKeys }),
  ConvNext: like(
    ViT,
    { ...shortest(384), crop_pct: 224 / 256, resample: BICUBIC },
    { steps: [resize(sizes.convNextSize), when('do_resize', convNextCrop), centerCrop] },
  ),
  DeiT: like(ViT, { ...square(256), ...cropTo(224), resample: BICUBIC }),
  DINOv3ViT: like(ViT, IMAGENET_STATS, {
    steps: [resize(sizes.usualSize, inFloats), centerCrop],
    encoding: encodings.rescaledFirst,
    lacksPil: true,
  }),
  EfficientNet: like(
    ViT,
    { ...square(346), crop_size: 289, resample: BICUBIC, include_top: true },
    { ...NEVER_PADS, encoding: encodings.efficientNetEncoding },
  ),
  Levit: like(
    ViT,
    { ...CROPS_224, ...IMAGENET_STATS },
    { steps: [resize(sizes.levitSize), centerCrop, usualPad] },
  ),
  MobileNetV1,
  MobileNetV2: like(MobileNetV1, {}, NEVER_PADS),
  MobileViT: like(
    ViT,
    { ...CROPS_224, crop_size: 256, do_flip_channel_order: true, do_normalize: false },
    { ...NEVER_PADS, encoding: encodings.mobileViTEncoding },
  ),
  PoolFormer: like(
    ViT,
    { ...CROPS_224, crop_pct: 0.9, ...IMAGENET_STATS },
    { steps: [resize(sizes.poolFormerSize), centerCrop, usualPad] },
  ),
  Pvt: like(ViT, { resample: BICUBIC, ...IMAGENET_STATS }),
  Siglip: like(ViT, { default_to_square: false, resample: BICUBIC, ...RGB }),
  Siglip2: like(
    ViT,
    { patch_size: 16, max_num_patches: 256 },
    { steps: [resize(siglip2Size)], outputs: [siglip2Patches], lacksSize: true },
  ),
  ViT,
};
