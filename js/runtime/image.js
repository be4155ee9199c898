/** Calls into C's image code. `options` is the list that js/image/options.js makes. */
import { toDType } from './dtype.js';
import { check } from './exchange.js';
import { lend, runtime } from './module.js';
import { putOther, subject, takeOwner } from './view.js';

/** @import { View } from './view.js' */

/**
 * @typedef {object} ImageSource
 * @property {number} width
 * @property {number} height
 * @property {number} channels
 * @property {Uint8Array} [bytes] Row-major pixels. Without them, `view` is the image.
 * @property {View} [view] The tensor that the pixels are in.
 */

/**
 * @param {number} sourceWidth
 * @param {number} sourceHeight
 * @param {number[]} options
 */
export function place(sourceWidth, sourceHeight, options) {
  const { core, numbers } = runtime();
  numbers.set(options);
  check(core.image_place(sourceWidth, sourceHeight));
  const [width, height, scaleX, scaleY, offsetX, offsetY] = numbers;
  return { width, height, scaleX, scaleY, offsetX, offsetY };
}

/**
 * @param {View} view
 * @param {boolean} writable
 */
export function requireData(view, writable) {
  check(subject(view).require_data(writable));
}

/**
 * @param {ImageSource} source
 * @param {number[]} options
 * @param {View} target `[height, width, channels]`.
 */
export function preprocessInto({ width, height, channels, bytes, view }, options, target) {
  runtime().numbers.set(options);
  if (!bytes) putOther(/** @type {View} */ (view));
  const core = subject(target);
  check(lend(bytes, () => core.image_preprocess(width, height, channels, bytes !== undefined)));
}

/**
 * @param {View} view `[height, width, channels]`.
 * @param {number[]} options
 * @returns {View} An owner of RGBA pixels.
 */
export function restore(view, options) {
  const uint8 = toDType('uint8');
  runtime().numbers.set(options);
  return takeOwner(subject(view).image_restore(), uint8);
}
