/** The classes of models that read pages. */
import { BICUBIC, byBackend, refuse, when } from '../config.js';
import { donutThumbnail, nougatThumbnail } from '../methods.js';
import { donutKeys } from '../old-keys.js';
import { counted, stacked } from '../outputs.js';
import { donutSize, thumbnailSize } from '../sizes.js';
import { alignLongAxis, alwaysResize, centerCrop, donutPad, resize } from '../steps.js';
import { cropMargins, gotOcrTiles } from '../tilings.js';
import { CLIP_STATS, IMAGENET_STATS, like, RGB, square, usualResize, ViT } from './base.js';

/** @param {import('../methods.js').Method} thumbnail */
const fitPage = (thumbnail) => [
  alignLongAxis,
  resize(donutSize),
  when('do_thumbnail', alwaysResize(thumbnailSize, thumbnail)),
  when('do_pad', donutPad),
];

export const DOCUMENTS = {
  Donut: like(
    ViT,
    { size: { height: 2560, width: 1920 }, do_thumbnail: true, do_pad: true },
    { oldKeys: donutKeys, steps: [...fitPage(donutThumbnail), centerCrop] },
  ),
  GotOcr2: like(
    ViT,
    { ...square(384), min_patches: 1, max_patches: 12, resample: BICUBIC, ...CLIP_STATS, ...RGB },
    {
      tiling: when('crop_to_patches', gotOcrTiles),
      steps: [usualResize],
      outputs: [stacked, counted('num_patches', ({ tiles }) => tiles.length)],
    },
  ),
  // Its Pillow class fails when asked to crop.
  LayoutLMv3: like(
    ViT,
    {},
    { steps: [usualResize, byBackend(centerCrop, refuse('do_center_crop'))] },
  ),
  // Its torchvision class turns the wrong axes.
  Nougat: like(
    ViT,
    { size: [896, 672], do_crop_margin: true, do_thumbnail: true, do_pad: true, ...IMAGENET_STATS },
    {
      tiling: when('do_crop_margin', cropMargins),
      steps: [byBackend(refuse('do_align_long_axis')), ...fitPage(nougatThumbnail)],
    },
  ),
};
