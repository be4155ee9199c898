/** From pixels to a model's input. */
import { failure } from '../errors.js';
import * as c from '../generated/image/preprocess.js';
import { viewOf, wrap } from '../tensor/tensor.js';
import { readOptions } from './options.js';
import { readImage, readSize } from './pixels.js';

/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { PreprocessOptions, Settings } from './options.js' */
/** @import { ImageSize, Pixels } from './pixels.js' */

/**
 * Where an image lies in a result of `width` and `height`: output = source * scale + offset.
 * @typedef {{width: number, height: number, scaleX: number, scaleY: number, offsetX: number, offsetY: number}} Placement
 */

/**
 * `preprocess`, with options that have been read already.
 * @param {Pixels | readonly Pixels[]} pixels
 * @param {Settings} settings
 * @returns {Tensor}
 */
export function preprocessWith(pixels, { regions, warps, options, out }) {
  const isList = Array.isArray(pixels);
  const lent = Array.from(isList ? pixels : [pixels], readImage);
  const target = out && viewOf(out, 'out');
  const root = target?.storage?.root;
  if (root && lent.some(({ view }) => view?.storage?.root === root)) {
    throw failure('DLW_INVALID', 'out must not share its storage with an input');
  }
  const parts = regions ?? warps;
  const batch = { image_count: lent.length, regions, warps, part_count: parts?.length };
  const made =
    isList || parts
      ? c.preprocess_batch({ lent, batch, options, target })
      : c.preprocess({ lent, options, target });
  return out ?? wrap(made.out);
}

/**
 * Makes a model's input in one pass: colour, region or warp, resize, crop, pad, normalize, layout.
 * Resizing gives the same bytes as Pillow, torchvision or OpenCV.
 * @param {Pixels | readonly Pixels[]} pixels One image, or a batch.
 * @param {PreprocessOptions} [options]
 * @returns {Tensor}
 */
export function preprocess(pixels, options) {
  return preprocessWith(pixels, readOptions(options));
}

/**
 * Where `preprocess` puts an image of this size. Source pixels are those of the upright image.
 * @param {ImageSize} size
 * @param {PreprocessOptions} [options] Those of `preprocessFrom` serve too.
 * @returns {Placement}
 */
export function placement(size, options) {
  const image = readSize(Object(size), 'size');
  const { regions, warps, options: steps } = readOptions(options, ['sharp']);
  if (regions) throw failure('DLW_INVALID', 'placement takes one region, not a list');
  if (warps) steps.warp = {}; // which C refuses, whatever it holds
  const { width, height, scale_x, scale_y, offset_x, offset_y } = c.get_placement({
    image,
    options: steps,
  }).placement;
  return { width, height, scaleX: scale_x, scaleY: scale_y, offsetX: offset_x, offsetY: offset_y };
}

/**
 * Checks an image, and gives its upright size. `channels` is 1 for grey and 3 for colour, and one
 * more with alpha.
 * @param {unknown} pixels
 */
export function describeImage(pixels) {
  return c.describe({ lent: readImage(pixels) }).info;
}
