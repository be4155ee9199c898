/** From a tensor to pixels that a canvas can show. */
import { isList, toList, toOptions } from '../arguments.js';
import { failure, quote } from '../errors.js';
import { dlw_shading, show } from '../generated/image/display.js';
import { toDType } from '../runtime/dtype.js';
import { consume } from '../runtime/ownership.js';
import { shapeOf } from '../runtime/view.js';
import { fromBytes } from '../tensor/from-bytes.js';
import { viewOf } from '../tensor/tensor.js';
import { toTypedArray } from '../tensor/to-bytes.js';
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
 * @param {Tensor} tensor
 * @param {string} layout
 * @returns {View} `[height, width, channels]`.
 */
function oneImage(tensor, layout) {
  const { ndim, shape } = tensor;
  if (ndim === 2) return imageOf(tensor.unsqueeze(2), 'HWC', 0);
  if (ndim === 3 || (ndim === 4 && layout.length === 4 && shape[0] === 1)) {
    return imageOf(tensor, layout, 0);
  }
  throw failure('DLW_INVALID', `shape ${quote(shape)} is not one image in the layout ${layout}`);
}

/**
 * Shows one image, mask or map as RGBA. By default it is the inverse of `preprocess`, rounded and
 * clamped.
 * @param {Tensor} tensor `[height, width]`, or one image in the layout of `options`.
 * @param {ToPixelsOptions} [options]
 * @returns {{data: Uint8ClampedArray<ArrayBuffer>, width: number, height: number}}
 */
export function toPixels(tensor, options) {
  const { dtype } = viewOf(tensor, 'the first argument');
  const given = toOptions(options, [...KEYS, 'range', 'palette', 'sharp']);
  const { color: stated, palette } = given;
  const shading = readShading(given.range, palette);
  // Where nothing is rescaled, the colours and statistics of a model's input need not fit its mask.
  const rescales = dtype.isFloat && shading.shading === dlw_shading.normalized;
  const view = oneImage(tensor, toLayout(given.layout));
  const [height, width, found] = shapeOf(view);
  const { color, channels } = toColor(stated);
  const isGrey = found === 1 && (stated === undefined || tensor.ndim === 2 || !rescales);
  if (!isGrey && found !== channels) {
    throw failure(
      'DLW_INVALID',
      `shape ${quote(tensor.shape)} is not one image of ${channels} channels: is its layout another?`,
    );
  }
  const normalization = readNormalization(rescales ? given : {}, found);
  const display = { color, normalization, ...shading };
  const rgba =
    palette === undefined
      ? show({ tensor: view, display, palette: undefined }).out
      : consume(
          readPalette(palette),
          (colors) => show({ tensor: view, display, palette: colors }).out,
        );
  const { buffer } = consume(rgba, () => toTypedArray(rgba, rgba.dtype));
  return { data: new Uint8ClampedArray(buffer), width, height };
}
