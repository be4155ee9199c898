/** Calls into C's image code. */
import { dlw_image_options } from '../generated/image.js';
import { MODULE } from '../generated/image-module.js';
import { toDType } from '../runtime/dtype.js';
import { check } from '../runtime/exchange.js';
import { lend, runtime } from '../runtime/module.js';
import { putRecord } from '../runtime/record.js';
import { exportsOf } from '../runtime/side-module.js';
import { putOthers, subject, takeOwner } from '../runtime/view.js';

/** @import { View } from '../runtime/view.js' */

/**
 * @typedef {object} ImageSource
 * @property {number} width
 * @property {number} height
 * @property {number} channels
 * @property {Uint8Array} [bytes] Row-major pixels. Without them, `view` is the image.
 * @property {View} [view] The tensor that the pixels are in.
 */

/** @typedef {import('../generated/image.js').dlw_image_options_values} ImageOptions */

/**
 * @param {number} sourceWidth
 * @param {number} sourceHeight
 * @param {ImageOptions} options
 */
export function place(sourceWidth, sourceHeight, options) {
  const { numbers } = runtime();
  putRecord(dlw_image_options, options);
  check(exportsOf(MODULE).image_place(sourceWidth, sourceHeight));
  const [width, height, scaleX, scaleY, offsetX, offsetY] = numbers;
  return { width, height, scaleX, scaleY, offsetX, offsetY };
}

/**
 * @param {ImageSource} source
 * @param {ImageOptions} options
 * @param {View} target `[height, width, channels]`.
 */
export function preprocessInto({ width, height, channels, bytes, view }, options, target) {
  putRecord(dlw_image_options, options);
  if (!bytes) putOthers(/** @type {View} */ (view));
  subject(target);
  check(
    lend(bytes, () =>
      exportsOf(MODULE).image_preprocess(width, height, channels, bytes !== undefined),
    ),
  );
}

/**
 * @param {View} view `[height, width, channels]`.
 * @param {ImageOptions} options
 * @returns {View} An owner of RGBA pixels.
 */
export function restore(view, options) {
  const uint8 = toDType('uint8');
  putRecord(dlw_image_options, options);
  subject(view);
  return takeOwner(exportsOf(MODULE).image_restore(), uint8);
}
