/** What a class is, and what the rows of the other files here are written with. */
import { CLIP, IMAGENET } from '../../image/index.js';
import { BILINEAR, when } from '../config.js';
import { normalized } from '../encodings.js';
import { stacked } from '../outputs.js';
import { usualSize } from '../sizes.js';
import { centerCrop, padBatch, resize } from '../steps.js';

/** @import { Keys } from '../config.js' */

/**
 * @typedef {object} ProcessorClass
 * @property {Keys} defaults
 * @property {import('../tilings.js').Tiling} [tiling] Without it, an image is one tile.
 * @property {import('../steps.js').Step[]} steps The geometry of each tile, in order.
 * @property {import('../encodings.js').Encoder} encoding
 * @property {import('../outputs.js').Output[]} outputs
 * @property {import('../batch.js').Extra} [extra]
 * @property {import('../old-keys.js').OldKeys} [oldKeys]
 * @property {boolean} [lacksPil] Python has no Pillow class of this name.
 * @property {boolean} [prefersPil] Python takes the Pillow class by default.
 * @property {boolean} [lacksSize] It resizes with no `size`, and `resample` may be null.
 */

export const usualResize = /* @__PURE__ */ resize(usualSize);
export const usualPad = /* @__PURE__ */ when('do_pad', padBatch);
export const NEVER_PADS = { steps: [usualResize, centerCrop] };

export const IMAGENET_STATS = { image_mean: IMAGENET.mean, image_std: IMAGENET.std };
export const CLIP_STATS = { image_mean: CLIP.mean, image_std: CLIP.std };
export const NO_STATS = { do_normalize: false, image_mean: null, image_std: null };
export const NO_RESIZE = { do_resize: false, size: null, resample: null };
/** A grey image then has three channels, even if `image_mean` has one. */
export const RGB = { do_convert_rgb: true };

/** @param {number} side */
export const square = (side) => ({ size: [side, side] });
/** @param {number} shortest_edge An integer `size` in a config then means this edge too. */
export const shortest = (shortest_edge) => ({ size: { shortest_edge }, default_to_square: false });
/** @param {number} crop_size */
export const cropTo = (crop_size) => ({ do_center_crop: true, crop_size });

/** @type {ProcessorClass} What the others differ from. */
export const ViT = {
  defaults: {
    do_resize: true,
    size: [224, 224],
    default_to_square: true,
    resample: BILINEAR,
    do_rescale: true,
    rescale_factor: 1 / 255,
    do_normalize: true,
    image_mean: 0.5,
    image_std: 0.5,
  },
  steps: [usualResize, centerCrop, usualPad],
  encoding: normalized,
  outputs: [stacked],
};

/**
 * @param {ProcessorClass} base
 * @param {Keys} defaults Those that differ.
 * @param {Partial<ProcessorClass>} [parts] Likewise.
 * @returns {ProcessorClass}
 */
export function like(base, defaults, parts) {
  return { ...base, ...parts, defaults: { ...base.defaults, ...defaults } };
}
