/** The classes of models that find objects, or people's joints. */
import { BICUBIC, byBackend, refuse, when } from '../config.js';
import { rescaledFirst } from '../encodings.js';
import { inFloats, owlv2Floats } from '../methods.js';
import { detrKeys, owlViTKeys } from '../old-keys.js';
import { pixelMask, stacked } from '../outputs.js';
import { BOXES, poseStack, poseTiles } from '../poses.js';
import { detrSize, exactBox, yolosSize } from '../sizes.js';
import { owlv2Pad, resize } from '../steps.js';
import { CLIP_STATS, IMAGENET_STATS, like, NO_RESIZE, RGB, square, usualPad, ViT } from './base.js';

export const Detr = like(
  ViT,
  {
    size: { shortest_edge: 800, longest_edge: 1333 },
    default_to_square: false,
    do_pad: true,
    ...IMAGENET_STATS,
  },
  {
    oldKeys: detrKeys,
    steps: [resize(detrSize), usualPad],
    outputs: [stacked, when('do_pad', pixelMask)],
  },
);

export const DETECTORS = {
  ConditionalDetr: Detr,
  DeformableDetr: Detr,
  Detr,
  GroundingDino: Detr,
  Owlv2: like(
    ViT,
    { ...square(960), do_pad: true, ...CLIP_STATS, ...RGB },
    {
      oldKeys: owlViTKeys,
      steps: [
        when('do_pad', owlv2Pad),
        byBackend(refuse('do_resize', false)),
        resize(exactBox, owlv2Floats),
      ],
    },
  ),
  OwlViT: like(
    ViT,
    { ...square(768), crop_size: 768, resample: BICUBIC, ...CLIP_STATS, ...RGB },
    { oldKeys: owlViTKeys },
  ),
  RfDetr: like(
    Detr,
    {},
    { steps: [resize(detrSize, inFloats), usualPad], encoding: rescaledFirst, lacksPil: true },
  ),
  RTDetr: like(
    Detr,
    { ...square(640), do_normalize: false, do_pad: false },
    { oldKeys: undefined },
  ),
  VitPose: like(
    ViT,
    {
      ...NO_RESIZE,
      size: [256, 192],
      do_affine_transform: true,
      normalize_factor: 200,
      ...IMAGENET_STATS,
    },
    { extra: BOXES, tiling: poseTiles, steps: [], outputs: [poseStack] },
  ),
  Yolos: like(Detr, {}, { steps: [resize(yolosSize), usualPad] }),
};
