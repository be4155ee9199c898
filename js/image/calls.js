/** Calls into C's image code. */
import { toDType } from '../runtime/dtype.js';
import { check, INTEGERS, putInteger } from '../runtime/exchange.js';
import { lend, runtime } from '../runtime/module.js';
import { putOther, subject, takeOwner } from '../runtime/view.js';

/** @import { View } from '../runtime/view.js' */

/**
 * @typedef {object} ImageSource
 * @property {number} width
 * @property {number} height
 * @property {number} channels
 * @property {Uint8Array} [bytes] Row-major pixels. Without them, `view` is the image.
 * @property {View} [view] The tensor that the pixels are in.
 */

/** @typedef {{integers: number[], reals: number[]}} ImageOptions The fields of `dlw_image_options`. */

/** @param {ImageOptions} options */
function putOptions({ integers, reals }) {
  const { words, numbers } = runtime();
  integers.forEach((value, i) => putInteger(words, INTEGERS + 2 * i, value));
  numbers.set(reals);
}

/**
 * @param {number} sourceWidth
 * @param {number} sourceHeight
 * @param {ImageOptions} options
 */
export function place(sourceWidth, sourceHeight, options) {
  const { core, numbers } = runtime();
  putOptions(options);
  check(core.image_place(sourceWidth, sourceHeight));
  const [width, height, scaleX, scaleY, offsetX, offsetY] = numbers;
  return { width, height, scaleX, scaleY, offsetX, offsetY };
}

/**
 * @param {ImageSource} source
 * @param {ImageOptions} options
 * @param {View} target `[height, width, channels]`.
 */
export function preprocessInto({ width, height, channels, bytes, view }, options, target) {
  putOptions(options);
  if (!bytes) putOther(/** @type {View} */ (view));
  const core = subject(target);
  check(lend(bytes, () => core.image_preprocess(width, height, channels, bytes !== undefined)));
}

/**
 * @param {View} view `[height, width, channels]`.
 * @param {ImageOptions} options
 * @returns {View} An owner of RGBA pixels.
 */
export function restore(view, options) {
  const uint8 = toDType('uint8');
  putOptions(options);
  return takeOwner(subject(view).image_restore(), uint8);
}
