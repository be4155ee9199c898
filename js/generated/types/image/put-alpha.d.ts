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
export function putAlpha<Target extends Pixels>(pixels: Target, mask: Tensor, options?: {
    range?: ArrayLike<number>;
}): Target;
import type { Pixels } from './pixels.js';
import type { Tensor } from '../tensor/tensor.js';
