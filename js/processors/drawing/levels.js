/** Images as bytes, between one pass and the next. */
import { preprocess } from '../../image/preprocess.js';

/** @import { Pixels } from '../../image/pixels.js' */
/** @import { Encoding } from '../encodings.js' */
/** @import { Geometry } from '../plan.js' */

/** About how many pixels to take at a time, of an image that is never copied whole. */
export const BAND_PIXELS = 2 ** 17;

/**
 * @param {Pixels} pixels
 * @param {Geometry} geometry
 * @param {Encoding} encoding Whose `color` says whether the image is grey.
 * @returns A row-major `uint8 [height, width, channels]`.
 */
export function levelsOf(pixels, geometry, { color }) {
  const kept = color === 'L' ? color : 'RGB';
  return preprocess(pixels, { ...geometry, color: kept, layout: 'HWC', dtype: 'uint8' });
}
