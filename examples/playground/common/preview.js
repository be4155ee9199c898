/** Pictures of tensors of any size. A canvas has limits, and a screen has no use for more. */
import { toPixels } from 'dlpack-wasm/image';

/** @import { Tensor } from 'dlpack-wasm' */

const LONGEST_SIDE = 1024;

/**
 * As `toPixels`, but of a large image it takes only every so many pixels.
 * @param {Tensor} image Its last two axes are its height and its width.
 * @param {Parameters<typeof toPixels>[1]} [options]
 */
export function preview(image, options) {
  const step = Math.ceil(Math.max(image.size(-2), image.size(-1)) / LONGEST_SIDE);
  const specs = image.shape.map((_, axis) => (axis < image.ndim - 2 ? null : [null, null, step]));
  return toPixels(image.slice(...specs), { ...options, layout: 'CHW' });
}
