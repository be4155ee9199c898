/** Calls into C's image code. */
import { dlw_image_request, dlw_pixel_layout } from '../generated/image.js';
import { MODULE } from '../generated/image-module.js';
import { check } from '../runtime/exchange.js';
import { isLinearMemory, lend, runtime } from '../runtime/module.js';
import { putRecord } from '../runtime/record.js';
import { exportsOf } from '../runtime/side-module.js';
import { subject } from '../runtime/view.js';

/** @import { View } from '../runtime/view.js' */

/** @typedef {import('../generated/image.js').dlw_image_request_values} Request */
/** @typedef {import('../generated/image.js').dlw_pixel_layout_values} PixelLayout */
/**
 * @typedef {object} ImageSource
 * @property {number} width Once it is upright.
 * @property {number} height
 * @property {{bytes: Uint8Array, layout: PixelLayout}} [stored] Without it, `view` is the image.
 * @property {View} [view] The tensor that the pixels are in, if that is known.
 */

/**
 * Makes `source` the one that the next call works on, and checks that its planes fit their bytes.
 * @param {ImageSource} source
 */
export function select({ stored, view }) {
  const image = exportsOf(MODULE);
  if (stored) {
    const { buffer, byteOffset, length } = stored.bytes;
    putRecord(dlw_pixel_layout, stored.layout);
    check(image.image_select_bytes(isLinearMemory(buffer) ? byteOffset : 0, length));
  } else {
    subject(/** @type {View} */ (view));
    check(image.image_select_tensor());
  }
  return image;
}

/**
 * @param {ImageSource} source
 * @param {View} view With data.
 */
export function sharesMemory(source, view) {
  if (source.view) return source.view.storage?.root === view.storage?.root;
  const image = select(source);
  subject(view);
  return image.image_overlaps() === 1;
}

/**
 * @param {{width: number, height: number}} size
 * @param {Request} request
 */
export function place(size, request) {
  putRecord(dlw_image_request, request);
  check(exportsOf(MODULE).image_place(size.width, size.height));
  const [width, height, scaleX, scaleY, offsetX, offsetY] = runtime().numbers;
  return { width, height, scaleX, scaleY, offsetX, offsetY };
}

/** @param {Request} request */
export function fixedSize(request) {
  putRecord(dlw_image_request, request);
  check(exportsOf(MODULE).image_fixed_size());
  const [width, height] = runtime().numbers;
  return { width, height };
}

/**
 * @param {ImageSource} source
 * @param {Request} request
 * @param {View} target `[height, width, channels]`.
 */
export function preprocessInto(source, request, target) {
  const image = select(source);
  putRecord(dlw_image_request, request);
  subject(target);
  check(lend(source.stored?.bytes, image.image_preprocess));
}
