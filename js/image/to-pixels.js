/** From a tensor to pixels that a canvas can show. */
import { isList, toList, toOptions } from '../arguments.js';
import { failure, quote } from '../errors.js';
import { dlw_shading } from '../generated/image.js';
import { copyOut, fromBytes } from '../runtime/bytes.js';
import { toDType } from '../runtime/dtype.js';
import { consume, shapeOf } from '../runtime/view.js';
import { viewOf } from '../tensor/tensor.js';
import { restore } from './calls.js';
import { toFinite, toNumbers } from './numbers.js';
import { KEYS, readNormalization, toColor, toLayout } from './options.js';
import { imageOf } from './preprocess.js';

/** @import { View } from '../runtime/view.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { PreprocessOptions } from './options.js' */

/**
 * @typedef {object} Shading
 * @property {ArrayLike<number> | 'auto'} [range] The low and high values, which show as 0 and 255.
 *   `'auto'` takes the least and the greatest that are finite.
 * @property {ArrayLike<ArrayLike<number>>} [palette] The `[r, g, b]` or `[r, g, b, a]` of each integer.
 */
/** @typedef {PreprocessOptions & Shading} ToPixelsOptions Only the encoding and the shading count. */

/**
 * @param {unknown} range
 * @param {unknown} palette
 */
function readShading(range, palette) {
  if (range === undefined) {
    return { shading: dlw_shading[palette === undefined ? 'normalized' : 'palette'], range: [] };
  }
  if (palette !== undefined) throw failure('DLW_INVALID', 'give range or palette, not both');
  if (range === 'auto') return { shading: dlw_shading.auto, range: [] };
  return { shading: dlw_shading.range, range: toNumbers(range, 2, 'range', toFinite) };
}

/**
 * @param {unknown} palette
 * @returns {View} An owner.
 */
function readPalette(palette) {
  const rows = Array.from(toList(palette, 'palette'), (row) =>
    isList(row) && row.length === 4
      ? toNumbers(row, 4, "a palette's colour")
      : [...toNumbers(row, 3, "a palette's colour"), 255],
  );
  return fromBytes(new Float64Array(rows.flat()), [rows.length, 4], toDType('float64'));
}

/**
 * Shows one image, mask or map as RGBA. By default it is the inverse of `preprocess`, rounded and
 * clamped.
 * @param {Tensor} tensor `[height, width]`, or one image in the layout of `options`.
 * @param {ToPixelsOptions} [options]
 * @returns {{data: Uint8ClampedArray<ArrayBuffer>, width: number, height: number}}
 */
export function toPixels(tensor, options) {
  viewOf(tensor, 'the first argument');
  const given = toOptions(options, [...KEYS, 'range', 'palette', 'sharp']);
  const { color: stated, palette } = given;
  const layout = toLayout(given.layout);
  const shading = readShading(given.range, palette);
  const isNormalized = shading.shading === dlw_shading.normalized;
  const channelAxis = layout.endsWith('C') ? -1 : -3;
  const image = tensor.ndim === 2 ? tensor.unsqueeze(channelAxis) : tensor;
  const found = image.shape.at(channelAxis);
  const asked = toColor(stated);
  const isGrey = found === 1 && (stated === undefined || tensor.ndim === 2 || !isNormalized);
  const { color, channels } = isGrey ? toColor('L') : asked;
  const isOneImage =
    image.ndim === 3 || (image.ndim === 4 && layout.length === 4 && image.shape[0] === 1);
  if (!isOneImage || found !== channels) {
    throw failure(
      'DLW_INVALID',
      `shape ${quote(tensor.shape)} is not one image of ${channels} channels in the layout ${layout}`,
    );
  }
  // Integers are not rescaled, so the statistics of a model's input need not fit its mask.
  const rescales = isNormalized && (viewOf(tensor, 'the tensor').dtype.isFloat || channels === 3);
  const normalization = readNormalization(rescales ? given : {}, channels);
  /** @param {View} [colors] */
  const show = (colors) =>
    restore(imageOf(image, layout, 0), { color, normalization, ...shading }, colors);
  return consume(palette === undefined ? show() : consume(readPalette(palette), show), (rgba) => ({
    data: new Uint8ClampedArray(copyOut(rgba)),
    width: shapeOf(rgba)[1],
    height: shapeOf(rgba)[0],
  }));
}
