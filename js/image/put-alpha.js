/** From a model's mask to a cut-out. */
import { toOptions } from '../arguments.js';
import { put_alpha } from '../generated/image/display.js';
import { viewOf } from '../tensor/tensor.js';
import { toRange } from './numbers.js';
import { readImage } from './pixels.js';

/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Pixels } from './pixels.js' */

/**
 * Sets the alpha of RGBA pixels in place, from a mask that is stretched over them.
 * @template {Pixels} Target
 * @param {Target} pixels
 * @param {Tensor} mask `[height, width]`, after any axes of length 1.
 * @param {{range?: ArrayLike<number>}} [options] The values that are clear and opaque: 0 and 1.
 * @returns {Target} `pixels`.
 */
export function putAlpha(pixels, mask, options) {
  const range = toRange(toOptions(options, ['range']).range);
  put_alpha({ pixels: readImage(pixels), mask: viewOf(mask, 'the mask'), range });
  return pixels;
}
