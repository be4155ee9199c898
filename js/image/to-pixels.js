/** From a tensor to pixels that a canvas can show. */
import { isList, toFinite, toIndex, toList, toOptions } from '../arguments.js';
import { failure } from '../errors.js';
import { describe_tensor, draw, to_pixels } from '../generated/image/display.js';
import { consume } from '../runtime/ownership.js';
import { viewOf } from '../tensor/tensor.js';
import { toTypedArray } from '../tensor/to-bytes.js';
import { KEYS, readNormalization, toColor, toLayout } from './encoding.js';
import { toNumbers, toOptional, toRange } from './numbers.js';
import { readImage } from './pixels.js';

/** @import { View } from '../runtime/view.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { RgbaPixels } from './decode/reading.js' */
/** @import { PreprocessOptions } from './options.js' */
/** @import { Pixels } from './pixels.js' */

/**
 * @typedef {object} Shading
 * @property {ArrayLike<number> | 'auto'} [range] The low and high values, which show as 0 and 255.
 *   `'auto'` takes the least and the greatest that are finite.
 * @property {ArrayLike<ArrayLike<number>>} [colormap] The `[r, g, b]` of levels from low to high.
 * @property {ArrayLike<ArrayLike<number>>} [palette] The `[r, g, b]` or `[r, g, b, a]` of each integer.
 */
/** @typedef {PreprocessOptions & Shading} ToPixelsOptions Only the encoding and the shading count. */
/**
 * @template {Pixels} [Target=Pixels]
 * @typedef {object} Drawing
 * @property {Target} into RGBA pixels to draw on and return.
 * @property {number} [left] Where the tensor's corner goes.
 * @property {number} [top]
 * @property {number} [opacity] From 0 to 1.
 */

const OWN_KEYS = /** @type {const} */ ([
  'range',
  'colormap',
  'palette',
  'into',
  'left',
  'top',
  'opacity',
  'sharp',
]);

/**
 * @param {unknown} colors
 * @param {string} name
 * @returns {Uint8Array | undefined} RGBA.
 */
function readColors(colors, name) {
  if (colors === undefined) return undefined;
  const levels = Array.from(toList(colors, name), (row) =>
    isList(row) && row.length === 4
      ? toNumbers(row, 4, `a ${name}'s colour`)
      : [...toNumbers(row, 3, `a ${name}'s colour`), 255],
  ).flat();
  const odd = levels.find((level) => level < 0 || level > 255);
  if (odd === undefined) return Uint8Array.from(levels);
  throw failure('DLW_RANGE', `the ${name}'s level ${odd} is not in 0..255`);
}

/**
 * @param {View} tensor
 * @param {Partial<Record<string, unknown>>} given
 */
function readDisplay(tensor, given) {
  const { color, range } = given;
  const colormap = readColors(given.colormap, 'colormap');
  const palette = readColors(given.palette, 'palette');
  const options = {
    layout: toLayout(given.layout),
    color: toColor(color),
    has_color: color !== undefined,
    range: range === 'auto' ? undefined : toRange(range),
    auto_range: range === 'auto',
    colormap,
    palette,
    color_count: ((palette ?? colormap)?.length ?? 0) / 4,
  };
  const { width, height, channels } = describe_tensor({ tensor, options }).info;
  // Where nothing is rescaled, the statistics of a model's input need not fit its mask.
  const rescales = tensor.dtype.isFloat && range === undefined && !palette;
  const normalization = rescales ? readNormalization(given, channels) : undefined;
  return { width, height, display: { ...options, normalization } };
}

/**
 * Lays one image, mask or map over RGBA pixels, in place.
 * @template {Pixels} Target
 * @overload
 * @param {Tensor} tensor
 * @param {ToPixelsOptions & Drawing<Target>} options
 * @returns {Target}
 */
/**
 * Shows one image, mask or map as RGBA. By default it is the inverse of `preprocess`, rounded and
 * clamped.
 * @overload
 * @param {Tensor} tensor `[height, width]`, or one image in the layout of `options`.
 * @param {ToPixelsOptions} [options]
 * @returns {RgbaPixels}
 */
/**
 * @param {Tensor} tensor
 * @param {ToPixelsOptions & Partial<Drawing>} [options]
 * @returns {unknown}
 */
export function toPixels(tensor, options) {
  const view = viewOf(tensor, 'the first argument');
  const given = toOptions(options, [...KEYS, ...OWN_KEYS]);
  const { into, left, top, opacity } = given;
  const { width, height, display } = readDisplay(view, given);
  if (into !== undefined) {
    const drawing = {
      left: toOptional(left, 'left', toIndex),
      top: toOptional(top, 'top', toIndex),
      opacity: toOptional(opacity, 'opacity', toFinite),
      has_opacity: opacity !== undefined,
    };
    draw({ tensor: view, display, into: readImage(into), options: drawing });
    return into;
  }
  if ([left, top, opacity].some((value) => value !== undefined)) {
    throw failure('DLW_INVALID', 'left, top and opacity need into, the pixels to draw on');
  }
  const { out } = to_pixels({ tensor: view, options: display });
  const { buffer } = consume(out, () => toTypedArray(out, out.dtype));
  return { data: new Uint8ClampedArray(buffer), width, height };
}
