/** Calls into C's image code. */
import * as c from '../generated/image/preprocess.js';

/** @import { View } from '../runtime/view.js' */

/** @typedef {{cut: c.dlw_cut, options: c.dlw_image_options}} Request */
/** @typedef {c.dlw_pixel_layout} PixelLayout */
/**
 * @typedef {object} ImageSource
 * @property {number} width Once it is upright.
 * @property {number} height
 * @property {{bytes: Uint8Array, layout: PixelLayout}} [stored] Without it, `view` is the image.
 * @property {View} [view] The tensor that the pixels are in, if that is known.
 */

/** @param {ImageSource} source */
function imageOf({ stored, view }) {
  return stored ?? { tensor: view };
}

/**
 * Checks that the planes fit their bytes.
 * @param {ImageSource} source
 */
export function checkSource(source) {
  c.check_image({ image: imageOf(source) });
}

/**
 * @param {ImageSource} source
 * @param {View} tensor With data.
 */
export function sharesMemory({ view, stored }, tensor) {
  if (view) return view.storage?.root === tensor.storage?.root;
  return stored !== undefined && c.overlaps({ bytes: stored.bytes, tensor }).answer;
}

/**
 * @param {{width: number, height: number}} size
 * @param {Request} request
 */
export function place({ width, height }, { cut, options }) {
  const { x, y } = c.place({ size: [width, height], cut, options });
  return {
    width: x.size,
    height: y.size,
    scaleX: x.scale,
    scaleY: y.scale,
    offsetX: x.offset,
    offsetY: y.offset,
  };
}

/** @param {Request} request */
export function fixedSize({ options }) {
  return c.fixed_size({ options });
}

/**
 * @param {ImageSource} source
 * @param {Request} request
 * @param {View} target `[height, width, channels]`.
 */
export function preprocessInto(source, { cut, options }, target) {
  c.preprocess({ image: imageOf(source), cut, options, target });
}
